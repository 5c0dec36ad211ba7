/*
 * Makes one call fail. The linker sends the project's calls of calloc, read, write, fsync and close
 * through failing.c; see faults.mk.
 *
 * In the program hstego-failing, FAIL_AT=N chooses the call, and a last line on standard error
 * gives the tally: "tally: 57 calls, 0 blocks".
 */
#ifndef TESTS_FAULTS_FAILING_H
#define TESTS_FAULTS_FAILING_H

#include <stdbool.h>

typedef struct tally {
    long calls;  /* that could have failed */
    long blocks; /* allocated and not freed */
} tally;

/* Starts a new tally, in which this call fails. They count from 1; with 0, none fails. */
void fail_at(long call);
/* Counts a call, and says whether it is the one. */
bool must_fail(void);
/* Returns the tally. No later call fails. */
tally stop_failing(void);

#endif
