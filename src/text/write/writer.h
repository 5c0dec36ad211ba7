/* What the layouts of written text share. */
#ifndef HS_TEXT_WRITE_WRITER_H
#define HS_TEXT_WRITE_WRITER_H

#include "base/stream.h"
#include "sheet/sheet.h"
#include "text/formatter.h"

enum { HS_ART_DISKS = 64, HS_ART_ABREAST = 8 };

/* A form feed makes a printer begin a new page. */
#define HS_PAGE_BREAK "\f\n"

typedef struct hs_sketch {
    uint8_t bits[HS_ART_DISKS / 8];
    uint8_t pegs[HS_ART_DISKS];
    uint32_t disks;
} hs_sketch;

typedef struct hs_writer {
    hs_sheet_writer sheets;
    const hs_sheet *sheet; /* the one that was begun last */
    const hs_notation *notation;
    hs_sink out;
    hs_buffer text;   /* not yet written */
    hs_buffer answer; /* a move count in decimal */
    uint64_t towers;  /* so far on this sheet */

    hs_formatter formatter;
    size_t count_width; /* of a table's move counts */

    hs_sketch row[HS_ART_ABREAST]; /* drawings that wait for their neighbours */
    size_t row_size;
    size_t page_lines; /* written since the last page break, if towers are drawn */
} hs_writer;

hstego_status hs_writer_flush(hs_writer *writer, hs_error *error);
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

#endif
