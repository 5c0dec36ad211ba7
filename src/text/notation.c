#include "text/notation.h"

#include "base/error.h"

/* [4, 3] [1] [2] */
static const hs_punctuation rods = {{"[", "] [", "] ["}, "]", ", ", ", ", ""};
/* (A:43, B:1, C:2) */
static const hs_punctuation pegs = {{"(A:", ", B:", ", C:"}, ")", " ", "", "-"};
/* [[4,3],[1],[2]] */
static const hs_punctuation json = {{"[[", "],[", "],["}, "]]", ",", ",", ""};

static const hs_notation notations[] = {
    [HSTEGO_RODS] = {.name = "rods", .lists = &rods},
    [HSTEGO_PEGS] = {.name = "pegs", .lists = &pegs},
    [HSTEGO_WORD] = {.name = "word"},
    [HSTEGO_JSON] = {.name = "json", .lists = &json, .in_array = true},
    [HSTEGO_ART] = {.name = "art", .drawn = true},
};

const hs_notation *hs_notation_of(hstego_format format)
{
    return (size_t)format < HS_COUNT(notations) ? &notations[format] : NULL;
}
