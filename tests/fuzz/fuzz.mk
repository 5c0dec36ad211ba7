# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, run under ASan and UBSan.
#
#   make fuzz [ONLY="note keys"] [FUZZ_SECONDS=300]   search, keeping a corpus in build/fuzz/corpus
#   make test-fuzz [ONLY=...]                         a short pass with a fixed seed
#
# A target starts from what seeds.sh makes for it and from tests/fuzz/seeds/NAME/, where findings
# are kept. It uses tests/fuzz/NAME.dict if there is one. A new finding is left in build/fuzz/.

PACKAGES_FUZZ := clang libclang-rt-dev
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_CHOSEN = $(or $(ONLY),$(FUZZ_NAMES))
FUZZ_SECONDS ?= 300
FUZZ_RUNS ?= 3000
FUZZ := $(BUILD)/fuzz
# Tracing each comparison in the inner loops would cost more speed than it finds paths.
FUZZ_CFLAGS = $(SANITIZE) -fsanitize=fuzzer-no-link -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION \
	-fsanitize-coverage-ignorelist=tests/fuzz/untraced.txt

.PHONY: deps-fuzz fuzzers fuzz test-fuzz
deps-fuzz:
	@sh src/setup/install-packages.sh $(PACKAGES_FUZZ)

$(FUZZ_NAMES:%=$(BUILD)/fuzz_%): $(BUILD)/%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/libhstego.a
	@$(LINK) -fsanitize=fuzzer -o $@ $(filter %.o,$^) $(BUILD)/libhstego.a $(LIBRARY_LIBS) $(LDLIBS)

fuzzers: $(BUILD)/hstego
	@$(MAKE) --no-print-directory BUILD=$(FUZZ) CC=clang CFLAGS='$(FUZZ_CFLAGS)' HARDEN_CFLAGS= \
		$(FUZZ_CHOSEN:%=$(FUZZ)/fuzz_%)
	@sh tests/fuzz/seeds.sh $(BUILD)/hstego $(FUZZ)/seeds

fuzz: fuzzers
	@sh tests/fuzz/run.sh $(FUZZ) corpus '-max_total_time=$(FUZZ_SECONDS)' $(FUZZ_CHOSEN)

test-fuzz: fuzzers
	@rm -rf $(FUZZ)/fresh
	@sh tests/fuzz/run.sh $(FUZZ) fresh '-seed=1 -runs=$(FUZZ_RUNS) -max_total_time=15' $(FUZZ_CHOSEN)
