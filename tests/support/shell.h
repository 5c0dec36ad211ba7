/* Runs the program as its users do: from a shell, in an empty folder, perhaps on a terminal. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include "support/testing.h"

/* Its texts last until the next command. */
typedef struct outcome {
    int status; /* as the shell gives it: 128 + N after signal N */
    const char *out, *err;
    bool echo; /* the terminal's, afterwards */
} outcome;

/* Fixtures. In between, the current folder and $HOME are new and empty, and $TOP names the tree. */
int enter_scratch(void **state);
int leave_scratch(void **state);
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

/* Runs a command with no input and no terminal. */
outcome shell(const char *format, ...) HS_PRINTF(1, 2);

/*
 * Runs a command on a new terminal, and types the next of `replies` at each prompt for a
 * passphrase. They end with NULL. All that was sent to the screen is in `out`.
 */
outcome on_terminal(const char *command, const char *const *replies);

#define assert_shell(...) check_shell(shell(__VA_ARGS__), __FILE__, __LINE__)
void check_shell(outcome result, const char *file, int line);

/* The command exits with `status`, and its errors hold `reason`. */
void assert_fails(const char *command, int status, const char *reason);

#endif
