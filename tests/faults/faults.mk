# test_faults, and the twin of the program that it runs, make their calls through failing.c.

FAILING := $(call objects,tests/faults/failing.c)
WRAPS := $(foreach name,calloc free read write fsync close,-Wl,--wrap=$(name))

$(BUILD)/tests/test_faults: $(FAILING)
$(BUILD)/tests/test_faults: TEST_LIBS += $(WRAPS)
test-faults: $(BUILD)/hstego-failing

$(BUILD)/hstego-failing: $(call objects,$(PROGRAM_SOURCES)) $(FAILING) $(BUILD)/libhstego.a
	@$(LINK) $(WRAPS) -o $@ $^ $(PROGRAM_LIBS) $(LIBRARY_LIBS) $(LDLIBS)
