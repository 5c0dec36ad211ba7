/* cmocka, and what most tests share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/stream.h"

/* Defines a cmocka test that needs no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_ok(status) assert_int_equal(status, HSTEGO_OK)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* A seeded generator: the same state gives the same numbers everywhere. */
uint64_t random_next(uint64_t *state);
size_t random_below(uint64_t *state, size_t bound);
void random_fill(uint64_t *state, uint8_t *bytes, size_t size);

/* The file's bytes, followed by a NUL that the size leaves out. */
hs_buffer read_file(const char *path);
void write_file(const char *path, const void *bytes, size_t size);

#endif
