/* Reads training text, one sample a line, and splits it by line number into three parts. */
#ifndef HS_TRAINER_LINES_H
#define HS_TRAINER_LINES_H

#include <stddef.h>

#include "trainer/support.h"

typedef enum {
    HS_PART_TRAINING,    /* trains the network */
    HS_PART_CALIBRATION, /* sets how far the mixer trusts the network on new text */
    HS_PART_HELD_OUT,    /* for the benchmark alone */
    HS_PARTS
} hs_part;

typedef struct {
    hs_bytes text;
    hs_span *lines[HS_PARTS];
    size_t count[HS_PARTS];
} hs_lines;

/* Reads a file of the corpus. Of every 40 lines, two are held out and one is for calibration. */
hs_lines hs_lines_read_corpus(const char *directory, const char *name);

/*
 * Reads one of the project's own files, where "\n" stands for a line break. None is held out, and
 * one line in 16 is for calibration.
 */
hs_lines hs_lines_read_own(const char *directory, const char *name);

void hs_lines_free(hs_lines *lines);

/* Returns a line with each "\n" turned into a line break. The line must lie in text. */
hs_span hs_lines_unescape(hs_bytes *text, hs_span line);

#endif
