/*
 * Runs the ```console blocks of a Markdown file, one after another in one folder.
 *
 * A line that begins with "$ " is a command, and the lines under it are what it prints, errors
 * included. "..." at a line's end stands for the rest of that line, and alone for any lines. A
 * command that fails is followed by "[exit N]". One that prompts is given a passphrase.
 */
#ifndef TESTS_SUPPORT_TRANSCRIPT_H
#define TESTS_SUPPORT_TRANSCRIPT_H

#include <glob.h>

#include "support/shell.h"

/* Replays each file in a new folder with a copy of samples/. They must hold so many commands. */
void assert_transcripts(const glob_t *files, size_t at_least);

#endif
