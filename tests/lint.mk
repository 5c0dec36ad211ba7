# The linters, over all code or over FILES="...", and the strict compile of the source.

# The linters read the tests and benchmarks too, so they need every header that those include.
PACKAGES_LINT = clang clang-format clang-tidy cppcheck shellcheck \
	$(PACKAGES) $(PACKAGES_TEST) $(PACKAGES_COMPRESSORS)
# C that only builds with other flags is linted by its own *.mk file, which lists it in FOREIGN.
FILES ?= $(sort $(shell find include src tests samples -name node_modules -prune -o \
	-name '*.[ch]' -print))
LINTED = $(filter-out $(FOREIGN),$(filter %.c,$(FILES)))
LINT_CPPFLAGS = $(HS_CPPFLAGS) $(TEST_CPPFLAGS) $(LINT_EXTRA_CPPFLAGS)

.PHONY: deps-lint format lint strict
deps-lint:
	@sh src/setup/install-packages.sh $(PACKAGES_LINT)

format:
	@clang-format -i $(FILES)

lint: $(EMBEDDED)
	@echo clang-format; clang-format --dry-run --Werror $(FILES)
	@echo clang-tidy; echo $(LINTED) | \
		xargs -P2 -n1 sh -c 'clang-tidy --quiet "$$0" -- -std=c11 $(LINT_CPPFLAGS) 2>/dev/null'
	@echo cppcheck; cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr -j2 \
		--enable=warning,style,performance,portability -Iinclude -Isrc -Itests $(LINTED)
	@echo shellcheck; shellcheck $(wildcard .ci/run) \
		$(shell find src tests -name node_modules -prune -o -name '*.sh' -print)

strict:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O2 -Werror' all
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/strict-clang CC=clang CFLAGS='-O2 -Werror' all
