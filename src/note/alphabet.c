#include "note/alphabet.h"

#include <stdio.h>
#include <string.h>

typedef struct alphabet_entry {
    const char *name;
    const char *characters; /* by move count; NULL where the count is the character */
} alphabet_entry;

static const alphabet_entry alphabets[] = {
    [HSTEGO_DIGITS] = {"digits", "0123456789 .,-:/"},
    [HSTEGO_LETTERS] = {"letters", " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!'"},
    [HSTEGO_ALNUM] = {"alnum", " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789."},
    [HSTEGO_ASCII] = {"ascii", NULL},
};

static const char blank_names[][HS_LABEL_SIZE] = {
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS",  "TAB", "LF",
    "VT",  "FF",  "CR",  "SO",  "SI",  "DLE", "DC1", "DC2", "DC3", "DC4", "NAK",
    "SYN", "ETB", "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US",  "space"};

hstego_alphabet hs_alphabet_of_disks(uint32_t disks)
{
    return disks >= HSTEGO_DIGITS && disks <= HSTEGO_ASCII ? (hstego_alphabet)disks
                                                           : HSTEGO_NO_ALPHABET;
}

hstego_alphabet hs_alphabet_named(const char *name)
{
    for (uint32_t disks = HSTEGO_DIGITS; disks <= HSTEGO_ASCII; disks++) {
        if (strcmp(name, alphabets[disks].name) == 0)
            return (hstego_alphabet)disks;
    }
    return HSTEGO_NO_ALPHABET;
}

const char *hs_alphabet_name(hstego_alphabet alphabet)
{
    return alphabets[alphabet].name;
}

int hs_alphabet_character(hstego_alphabet alphabet, uint64_t count)
{
    if (alphabet == HSTEGO_NO_ALPHABET || count >> hs_alphabet_disks(alphabet) != 0)
        return -1;
    return alphabet == HSTEGO_ASCII ? (int)count : (uint8_t)alphabets[alphabet].characters[count];
}

int hs_alphabet_count(hstego_alphabet alphabet, uint32_t character)
{
    if (alphabet == HSTEGO_NO_ALPHABET || character > 0x7F)
        return -1;
    if (alphabet == HSTEGO_ASCII)
        return (int)character;
    if (alphabet == HSTEGO_LETTERS && character >= 'a' && character <= 'z')
        character -= 'a' - 'A';

    const char *const characters = alphabets[alphabet].characters;
    const char *const found = character == 0 ? NULL : strchr(characters, (int)character);
    return found == NULL ? -1 : (int)(found - characters);
}

void hs_alphabet_label(hstego_alphabet alphabet, uint64_t count, char label[HS_LABEL_SIZE])
{
    const int character = hs_alphabet_character(alphabet, count);

    if (character < 0)
        label[0] = '\0';
    else if (character <= ' ')
        memcpy(label, blank_names[character], HS_LABEL_SIZE);
    else if (character == 0x7F)
        memcpy(label, "DEL", sizeof "DEL");
    else
        (void)snprintf(label, HS_LABEL_SIZE, "%c", character);
}
