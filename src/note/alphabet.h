/* Alphabets: one character to a tower, for puzzles that are solved by hand. */
#ifndef HS_NOTE_ALPHABET_H
#define HS_NOTE_ALPHABET_H

#include "hstego.h"

enum { HS_LABEL_SIZE = 6 };

/* An alphabet's number is its towers' number of disks. */
static inline uint32_t hs_alphabet_disks(hstego_alphabet alphabet)
{
    return (uint32_t)alphabet;
}

/* HSTEGO_NO_ALPHABET if there is none of that size or name. */
hstego_alphabet hs_alphabet_of_disks(uint32_t disks);
hstego_alphabet hs_alphabet_named(const char *name);
const char *hs_alphabet_name(hstego_alphabet alphabet);

/* The character for a move count, or -1 if there is none. */
int hs_alphabet_character(hstego_alphabet alphabet, uint64_t count);
/* The move count for a character, or -1 if there is none. */
int hs_alphabet_count(hstego_alphabet alphabet, uint32_t character);

/* How to show a move count's character to a person: "A", "space", "LF", or "" for none. */
void hs_alphabet_label(hstego_alphabet alphabet, uint64_t count, char label[HS_LABEL_SIZE]);

#endif
