/* Messages in an alphabet: a character to a tower, and back. */
#ifndef HS_API_CHARACTERS_H
#define HS_API_CHARACTERS_H

#include "base/stream.h"
#include "hanoi/towers.h"

/* Reads the message to its end, and hands its towers to `towers` without finishing it. */
hstego_status hs_characters_encode(hstego_alphabet alphabet, const hs_source *message,
                                   hs_tower_sink *towers, hs_error *error);

/* Takes towers and writes their characters, with U+FFFD for a flaw. */
typedef struct hs_character_decoder {
    hs_tower_sink towers;
    hstego_alphabet alphabet;
    hs_sink message;
} hs_character_decoder;

hs_character_decoder hs_character_decoder_of(hstego_alphabet alphabet, hs_sink message);

#endif
