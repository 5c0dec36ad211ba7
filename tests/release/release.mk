# `make check-release` runs what is too slow for CI; `make check-NAME` runs NAME.sh alone.

SHIPPING_CHECKS := layers symbols manual completions install deb sources linker
PACKAGES_CROSS := qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu \
	libc6-dev-s390x-cross
PACKAGES_RELEASE = $(PACKAGES) $(PACKAGES_TEST) $(PACKAGES_DEB) $(PACKAGES_CROSS) $(PACKAGES_FUZZ) \
	$(PACKAGES_LINT) $(PACKAGES_PICTURES) git g++ binutils mandoc zsh fish

# check-fresh stands apart: it needs root, and downloads a whole system.
PACKAGES_FRESH := git debootstrap

CHECKS := $(addprefix check-,$(SHIPPING_CHECKS) fresh cross)
.PHONY: deps-release deps-fresh deps-cross check-release $(CHECKS)
deps-release:
	@sh src/setup/install-packages.sh $(PACKAGES_RELEASE)
deps-fresh:
	@sh src/setup/install-packages.sh $(PACKAGES_FRESH)
deps-cross:
	@sh src/setup/install-packages.sh $(PACKAGES_CROSS)

check-release: $(SHIPPING_CHECKS:%=check-%) check-cross strict
	@$(MAKE) --no-print-directory THOROUGH=1 lint test test-pictures test-fuzz test-longest-pdf
	@$(MAKE) --no-print-directory test-sanitize ONLY='$(SLOW_SANITIZED)'

check-layers check-symbols check-manual check-completions check-install: all
check-deb: deb
check-sources: dist
# Each of these installs, which rewrites hstego.pc.
ifneq ($(filter check-release,$(MAKECMDGOALS)),)
check-install: check-deb
endif

$(CHECKS): check-%:
	@BUILD='$(BUILD)' VERSION='$(VERSION)' MAKE='$(MAKE)' CC='$(CC)' CXX='$(CXX)' \
		OBJECTS='$(call objects,$(LIBRARY_SOURCES) $(PROGRAM_SOURCES))' \
		sh tests/release/$*.sh
