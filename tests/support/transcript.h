/*
 * Runs the ```console blocks of a Markdown file, one after another in the current folder.
 *
 * A line that begins with "$ " is a command, and the lines under it are what it prints, errors
 * included. "..." at a line's end stands for the rest of that line, and alone for any lines. A
 * command that fails is followed by "[exit N]". One that prompts is given a passphrase.
 */
#ifndef TESTS_SUPPORT_TRANSCRIPT_H
#define TESTS_SUPPORT_TRANSCRIPT_H

#include "support/shell.h"

/* Prints each difference, adds the commands run to `*commands`, and returns how many differed. */
size_t replay_transcript(const char *path, size_t *commands);

#endif
