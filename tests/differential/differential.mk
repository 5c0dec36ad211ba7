# `make test-differential [CASES=100000]` reads seeded wrappings and slips, and compares each result
# with the message.

DIFFERENTIAL := $(BUILD)/differential
CASES ?= 100000

.PHONY: test-differential
test-differential: $(BUILD)/$(SONAME)
	@rm -rf $(DIFFERENTIAL) && mkdir -p $(DIFFERENTIAL)
	python3 -B tests/differential/outcomes.py $< $(CASES) $(DIFFERENTIAL)
