/* Towers drawn in characters, side by side. */
#ifndef HS_TEXT_WRITE_ART_H
#define HS_TEXT_WRITE_ART_H

#include "text/write/writer.h"

/* A row that is not full waits for hs_write_art_row. */
hstego_status hs_write_art(hs_writer *writer, const hs_towers *towers, hs_error *error);
hstego_status hs_write_art_row(hs_writer *writer, hs_error *error);

#endif
