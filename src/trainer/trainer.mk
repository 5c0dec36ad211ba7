# `make model CORPUS=dir` trains text model 1 into build/text1.bin, and compares it with the table
# in use. That one is part of the format, so it is never overwritten. See docs/compression.md.

TRAINER_SOURCES := $(call sources,src/trainer) \
	$(filter-out %/text1.c %/range.c,$(wildcard src/note/model/*.c))
# Only speed depends on TRAINER_CFLAGS. Fused or reordered arithmetic would change the table.
TRAINER_CFLAGS ?= -O3 -march=native -flto
TRAINER_EXACT := -ffp-contract=off -fno-math-errno -fno-trapping-math

.PHONY: model
model: $(BUILD)/trainer
	$(if $(CORPUS),,$(error name the training text with CORPUS=dir))
	$(BUILD)/trainer '$(CORPUS)' src/trainer/text $(BUILD)/text1.bin
	cmp $(BUILD)/text1.bin src/note/model/text1.bin

$(BUILD)/trainer: $(TRAINER_SOURCES) $(wildcard src/trainer/*.h src/note/model/*.h)
	@mkdir -p $(@D)
	$(CC) $(HS_CPPFLAGS) -std=c11 $(WARNINGS) $(TRAINER_CFLAGS) $(TRAINER_EXACT) -o $@ \
		$(TRAINER_SOURCES) -lm
