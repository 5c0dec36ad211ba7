/* What the layouts of written text share. */
#ifndef HS_TEXT_WRITE_WRITER_H
#define HS_TEXT_WRITE_WRITER_H

#include "text/formatter.h"
#include "text/write/write.h"

enum { HS_ART_DISKS = 64, HS_ART_ABREAST = 8 };

typedef struct hs_sketch {
    uint8_t bits[HS_ART_DISKS / 8];
    uint8_t pegs[HS_ART_DISKS];
    uint32_t disks;
} hs_sketch;

typedef struct hs_writer {
    hs_tower_sink sink;
    hs_style style;
    const hs_notation *notation;
    bool checks_title;
    hs_sink out;
    hs_buffer text;   /* not yet written */
    hs_buffer answer; /* a move count in decimal */
    uint64_t towers;  /* so far */

    hs_formatter formatter;
    size_t count_width; /* of a table's move counts */

    hs_sketch row[HS_ART_ABREAST]; /* drawings that wait for their neighbours */
    size_t row_size;
} hs_writer;

/* Makes room for `size` more bytes of text, writing out what is there if that is a lot. */
hstego_status hs_writer_room(hs_writer *writer, size_t size, hs_error *error);
hstego_status hs_writer_add(hs_writer *writer, const char *text, hs_error *error);
/* Puts a tower's move count in `answer`. */
hstego_status hs_writer_count(hs_writer *writer, const uint8_t *bits, size_t at, uint32_t disks,
                              hs_error *error);

/* Adds " -- " and the tower's character, if it has one. */
hstego_status hs_writer_add_glyph(hs_writer *writer, const uint8_t *bits, size_t at, uint32_t disks,
                                  hs_error *error);
/* Adds "moves: " and then the blanks of a sheet, or else the tower's count and character. */
hstego_status hs_writer_add_answer(hs_writer *writer, const uint8_t *bits, size_t at,
                                   uint32_t disks, hs_error *error);

/* A tower to a line. */
hstego_status hs_write_lines(hs_writer *writer, const hs_towers *towers, hs_error *error);
/* Drawings side by side. A row that is not full waits for hs_write_art_row. */
hstego_status hs_write_art(hs_writer *writer, const hs_towers *towers, hs_error *error);
hstego_status hs_write_art_row(hs_writer *writer, hs_error *error);

/* Fails with HSTEGO_MISUSE if a reader would take any of the style's title for part of a note. */
hstego_status hs_check_title(const hs_style *style, uint32_t disks, hs_error *error);
/* hs_text_writer_open without the checks. */
hstego_status hs_writer_new(const hs_style *style, hs_sink out, hs_tower_sink **sink,
                            hs_error *error);

#endif
