# Each tests/unit/test_NAME.c is a cmocka program, run from the top of the tree.

TEST_NAMES := $(patsubst tests/unit/test_%.c,%,$(sort $(wildcard tests/unit/test_*.c)))
TEST_SUPPORT := $(call objects,$(call sources,tests/support))
TEST_LIBS := $(call probe,--libs,cmocka,-lcmocka) -pthread
TEST_CPPFLAGS := -Itests $(call probe,--cflags,cmocka)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test test-unit test-sanitize test-races bench $(TEST_NAMES:%=test-%)
test: test-unit
test-unit: $(TEST_NAMES:%=test-%)

# Tests find the programs under test on their PATH.
$(TEST_NAMES:%=test-%): test-%: $(BUILD)/tests/test_% $(BUILD)/hstego
	PATH="$(abspath $(BUILD)):$(abspath $(BUILD))/samples:$$PATH" $<

$(BUILD)/obj/tests/%.o: HS_CPPFLAGS += $(TEST_CPPFLAGS)
$(TEST_NAMES:%=$(BUILD)/tests/test_%): $(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o \
		$(TEST_SUPPORT) $(BUILD)/libhstego.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $(filter %.o,$^) $(BUILD)/libhstego.a $(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS)

# `make test-sanitize ONLY=seal` runs one program. These two are too slow to sanitize in CI, so
# check-release does that. test_faults counts leaks even without a sanitizer.
SLOW_SANITIZED := faults limits
test-sanitize: export LSAN_OPTIONS := suppressions=$(abspath tests/support/leaks.txt):print_suppressions=0
test-sanitize:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' HARDEN_CFLAGS= \
		$(addprefix test-,$(or $(ONLY),$(filter-out $(SLOW_SANITIZED),$(TEST_NAMES))))

# The test of threads, under ThreadSanitizer. Its runtime can't cope with the widest layouts of
# memory that Linux picks, so setarch turns that randomness off where it is allowed to.
RACES := $(BUILD)/races
test-races:
	@$(MAKE) --no-print-directory BUILD=$(RACES) CFLAGS='-O1 -g -fsanitize=thread' HARDEN_CFLAGS= \
		$(RACES)/tests/test_threads
	TSAN_OPTIONS=halt_on_error=1 $$(setarch -R true 2>/dev/null && echo setarch -R) \
		$(RACES)/tests/test_threads

# The *.mk files add to BENCHES. One runs at a time, so that they don't disturb each other.
bench:
	@$(MAKE) --no-print-directory -j1 $(BENCHES)
