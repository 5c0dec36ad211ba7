# `make bench-compress CORPUS=dir [TEXTS="files"]`. See docs/performance.md.

BENCHES += bench-compress
PACKAGES_COMPRESSORS := zlib1g-dev libbrotli-dev libzstd-dev
PACKAGES_BENCH += $(PACKAGES_COMPRESSORS)
TEXTS ?= $(sort $(wildcard tests/bench/compress.notes/*.txt))

.PHONY: deps-bench bench-compress
deps-bench:
	@sh src/setup/install-packages.sh $(PACKAGES_BENCH)

bench-compress: $(if $(CORPUS),$(BUILD)/bench-compress)
	@$(if $(CORPUS),$< '$(CORPUS)' $(TEXTS),echo 'bench-compress: skipped; it needs CORPUS=dir')

$(BUILD)/bench-compress: $(call objects,tests/bench/compress.c tests/support/testing.c) \
		$(BUILD)/libhstego.a
	$(LINK) -o $@ $^ $(call probe,--libs,zlib libbrotlienc libzstd,-lz -lbrotlienc -lzstd) \
		$(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS)
