# The sample programs, which test_docs.c runs with every other command that the docs show.

SAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard samples/*.c))
PACKAGES_TEST += age

.PHONY: samples
samples: $(SAMPLES)

$(SAMPLES): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libhstego.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $(LDLIBS)

test-docs: $(SAMPLES)
