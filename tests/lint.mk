# The linters, over all code or over FILES="...", and the strict compile of the source.

# The linters read the tests and benchmarks too, so they need every header that those include.
PACKAGES_LINT = clang clang-format clang-tidy cppcheck shellcheck gettext \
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

# Each linter, and clang-tidy on each file, is a target, so that `make -j` runs them side by side.
TIDIED := $(addprefix tidy/,$(filter %.c,$(FILES)))
.PHONY: lint-format lint-cppcheck lint-shell $(TIDIED)
lint: lint-format lint-cppcheck lint-shell $(TIDIED)

# So that `make format lint` lints what has been formatted.
lint-format lint-cppcheck $(TIDIED): $(filter format,$(MAKECMDGOALS))

lint-format:
	@clang-format --dry-run --Werror $(FILES)

# It is not shown the generated tables, which take it too long, so it misses what they use.
lint-cppcheck:
	@[ -z '$(LINTED)' ] || cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr \
		--enable=warning,style,performance,portability -Iinclude -Isrc -Itests \
		'-DG_DEFINE_AUTOPTR_CLEANUP_FUNC(type,function)=' \
		--suppress=unusedStructMember:src/sheet/language.c $(LINTED)

lint-shell:
	@shellcheck .ci/run $(shell find src tests -name node_modules -prune -o -name '*.sh' -print)

# The analyser's usual search of each function takes five minutes in all, and this one a quarter.
ANALYSER_BUDGET := $(if $(THOROUGH),,-Xclang -analyzer-config -Xclang max-nodes=20000)
# This gives clang's own warnings for the source too, which saves a build with clang.
tidy/src/%: LINT_WARNINGS := $(WARNINGS)
$(TIDIED): tidy/%: $(EMBEDDED)
	@$(if $(filter $*,$(LINTED)),clang-tidy --quiet $* -- -std=c11 $(LINT_CPPFLAGS) $(LINT_WARNINGS) \
		$(ANALYSER_BUDGET) 2>/dev/null)

# Debian has no actionlint, so this is run by hand.
.PHONY: lint-workflow
lint-workflow:
	actionlint

strict:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O2 -Werror' all
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/strict-clang CC=clang CFLAGS='-O2 -Werror' all
