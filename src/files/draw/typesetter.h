/* Text for the cairo canvas. Pango shapes it, orders it, wraps it and finds fonts for it. */
#ifndef HS_FILES_DRAW_TYPESETTER_H
#define HS_FILES_DRAW_TYPESETTER_H

#include <pango/pangocairo.h>

#include "picture/canvas.h"

typedef struct hs_typesetter {
    PangoContext *context;
    GHashTable *layouts; /* of the texts so far, since pages repeat most of theirs */
} hs_typesetter;

/* Like all of GLib, these end the program if memory runs out. */
hs_typesetter hs_typesetter_open(void);
void hs_typesetter_close(hs_typesetter *typesetter);

hs_text_extent hs_typesetter_measure(hs_typesetter *typesetter, const hs_text *text);
/* Draws in cairo's current colour. */
void hs_typesetter_draw(hs_typesetter *typesetter, cairo_t *cairo, const hs_text *text,
                        bool as_paths);

/* The first character of `text` that no font has, or 0. */
uint32_t hs_typesetter_missing_glyph(const char *text);

#endif
