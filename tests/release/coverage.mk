# `make coverage` runs the tests, and gives the share of the library's lines that they reach.

COVERAGE := $(BUILD)/coverage
COVERAGE_LEAST := 95

.PHONY: coverage
coverage:
	@[ ! -d $(COVERAGE) ] || find $(COVERAGE) -name '*.gcda' -delete
	@$(MAKE) --no-print-directory BUILD=$(COVERAGE) CC=gcc CFLAGS='-Og --coverage' test
	@sh tests/release/coverage.sh $(COVERAGE) $(COVERAGE_LEAST) $(LIBRARY_SOURCES)
