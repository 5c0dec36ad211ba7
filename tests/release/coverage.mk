# `make coverage` runs the tests, and gives the share of the library's lines that they reach.

COVERAGE := $(BUILD)/coverage
COVERAGE_LEAST := 95

# One test caps the size of files, and gcov must not complain into its transcript.
.PHONY: coverage
coverage:
	@[ ! -d $(COVERAGE) ] || find $(COVERAGE) -name '*.gcda' -delete
	@GCOV_ERROR_FILE=/dev/null $(MAKE) --no-print-directory BUILD=$(COVERAGE) CC=gcc \
		CFLAGS='-Og --coverage' test
	@sh tests/release/coverage.sh $(COVERAGE) $(COVERAGE_LEAST) $(LIBRARY_SOURCES)
