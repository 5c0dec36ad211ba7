/* The words of an answer key. None of these writes a line end after its last line. */
#ifndef HS_PUZZLE_KEY_H
#define HS_PUZZLE_KEY_H

#include "puzzle/puzzle.h"
#include "sheet/language.h"

/* The message, with a name in angle brackets for each character that would not show. */
hstego_status hs_write_answer(const hs_puzzle *puzzle, const hs_sink *out, hs_error *error);
/* The command that reads the sheet, on one line and quoted for a shell. */
hstego_status hs_write_check_command(const hs_puzzle *puzzle, const hs_sink *out, hs_error *error);

/*
 * The `cells` of a class's key, row after row from its head, each with a NUL. The `footer` has the
 * command that reads most of the sheets, and only those that need other flags show theirs.
 */
hstego_status hs_write_class_key(const hs_puzzle *puzzles, size_t count, hs_language language,
                                 const hs_sink *cells, const hs_sink *footer, hs_error *error);

#endif
