/* Alphabets: one character to a tower, for puzzles that are solved by hand. */
#ifndef HS_NOTE_ALPHABET_H
#define HS_NOTE_ALPHABET_H

#include "base/stream.h"
#include "hanoi/glyphs.h"

enum { HS_ALPHABET_MAX = 1024, HS_ALPHABET_MAX_DISKS = 32 };

/*
 * All zeros is no alphabet. The k-th character, from 0, stands for k moves, unless `disks` is more
 * than the fewest that hold them all: then they are spread evenly over the whole game.
 */
typedef struct hs_alphabet {
    size_t size;
    uint32_t disks;
    hstego_alphabet built_in; /* HSTEGO_NO_ALPHABET for one's own */
    char (*own)[HS_CHARACTER_SIZE];
} hs_alphabet;

/* A built-in alphabet's number is its towers' number of disks. HSTEGO_NO_ALPHABET if none fits. */
hstego_alphabet hs_alphabet_of_disks(uint32_t disks);
const char *hs_alphabet_name(hstego_alphabet which);

/* It needs no freeing. */
hs_alphabet hs_built_in_alphabet(hstego_alphabet which);
/* Makes one's own alphabet, with the fewest disks. HSTEGO_MISUSE if a character comes twice. */
hstego_status hs_own_alphabet(const char *characters, hs_alphabet *alphabet, hs_error *error);
void hs_alphabet_free(hs_alphabet *alphabet);

/* Gives it `disks` disks if it is one's own and that many will do, and otherwise the fewest. */
void hs_alphabet_spread(hs_alphabet *alphabet, uint32_t disks);
/* Fails with HSTEGO_MISUSE unless `disks` is 0 or the alphabet's number. */
hstego_status hs_alphabet_check_disks(const hs_alphabet *alphabet, uint32_t disks, hs_error *error);

/* The fewest disks whose game has a position for each of `size` characters. */
uint32_t hs_fewest_disks(size_t size);

/* The next four speak of a character by its index, and of none by the alphabet's size. */
hs_span hs_alphabet_character(const hs_alphabet *alphabet, size_t index);
uint64_t hs_alphabet_moves(const hs_alphabet *alphabet, size_t index);
size_t hs_alphabet_find_moves(const hs_alphabet *alphabet, uint64_t moves);
size_t hs_alphabet_find_character(const hs_alphabet *alphabet, hs_span character);

/* How a character is shown: as itself, or by a name such as "space", "LF" or "U+00A0". */
hs_glyph hs_character_glyph(hs_span character);
hs_glyph hs_alphabet_glyph(const hs_alphabet *alphabet, uint64_t moves);
/* The same for a writer. The alphabet must last as long as the result. */
hs_glyphs hs_alphabet_glyphs(const hs_alphabet *alphabet);
/* For towers of 8 disks that are the bytes of a message. */
hs_glyphs hs_ascii_glyphs(void);

#endif
