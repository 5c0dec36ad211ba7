/* What the fuzzers share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "hstego.h"

/* No secret: its bytes count up from 0. */
#define COUNTING_SECRET "AGE-SECRET-KEY-1QQQSYQCYQ5RQWZQFPG9SCRGWPUGPZYSNZS23V9CCRYDPK8QARC0SWRYDWG"
#define COUNTING_PUBLIC "age13aqvttdk3ujkyjh9kg2w5an6dmy5mq5a84a4uxk3hfhnugfc9p0sy5p2wh"

/* A claim that must hold whatever the input is. */
#define REQUIRE(claim) require(claim, #claim, __FILE__, __LINE__)

static inline void require(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: not true: %s\n", file, line, claim);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
