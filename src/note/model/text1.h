/* The trained table of text model 1. It must never change: old notes could not be read. */
#ifndef HS_NOTE_MODEL_TEXT1_H
#define HS_NOTE_MODEL_TEXT1_H

#include <stddef.h>
#include <stdint.h>

extern const uint8_t hs_text1[];
extern const size_t hs_text1_size;

#endif
