/* What the reader finds in text: a legal position, prose, or a scrap that may be either. */
#ifndef HS_TEXT_FIND_H
#define HS_TEXT_FIND_H

#include "base/bits.h"
#include "hanoi/towers.h"

typedef enum hs_form {
    HS_SHAPELESS, /* only scraps */
    HS_AS_PROSE,
    HS_AS_LISTS,  /* [4, 3] [1] [2] */
    HS_AS_LABELS, /* A: 43, B: 1, C: 2 */
    HS_AS_CELLS,  /* 43/1/2 */
    HS_AS_WORD,   /* AACB */
    HS_AS_DRAWING
} hs_form;

typedef enum hs_fault_kind {
    HS_SOUND,
    HS_OFF_THE_GAME,
    /* From here on, there is no legal position. */
    HS_GARBLED,
    HS_CUT_OFF,
    HS_UNCLOSED,
    HS_NO_DISKS,
    HS_FOURTH_PEG,
    HS_COLUMNS_LOST,
    HS_OTHER_NOTATION,
    HS_PEG_COUNT,  /* `value` pegs */
    HS_NOT_A_DISK, /* the character `value` */
    HS_NOT_A_PEG,  /* the same */
    HS_NO_SUCH_DISK,
    HS_DISK_TWICE,
    HS_DISK_MISSING,
    HS_DISK_ON_SMALLER,
    HS_DISK_ADRIFT,
    HS_WRONG_SIZE,  /* `value` disks */
    HS_MISNUMBERED, /* as `value` */
    HS_UNNUMBERED,
    HS_TWO_VERSIONS,
    /* These are no damaged towers, and have no wording. */
    HS_MISSING,
    HS_TOO_MANY_DISKS
} hs_fault_kind;

typedef struct hs_fault {
    hs_fault_kind kind;
    uint32_t value; /* the disk, unless the kind says otherwise */
} hs_fault;

/* What prose or a scrap is made of. */
typedef struct hs_tally {
    uint64_t small_numbers; /* bit 0 for 1, up to 64 */
    uint32_t small_digits;  /* the same for single digits */
    uint32_t numbers, digits, years;
    uint32_t opened[2], closed[2]; /* brackets: others, and square ones */
    uint32_t empty_lists;
    bool just_opened;
    uint32_t labels, dividers;
    uint32_t letters, peg_letters;
    uint32_t words, hash; /* of prose */
} hs_tally;

/* How a tower is written. */
typedef struct hs_manner {
    hs_form form;
    int32_t rise;    /* how often a disk follows a smaller one on its peg; negative for larger */
    uint32_t larger; /* of the last such pair */
    bool compact;    /* disks are digits, run together */
    bool square;     /* the brackets of its lists */
    uint8_t letters; /* HS_UPPER, HS_LOWER or both */
} hs_manner;

typedef enum hs_numbering {
    HS_NO_NUMBER,
    HS_BARE_NUMBER,  /* "3" or "[3]": its place, its move count, or the end of a cut tower */
    HS_PAREN_NUMBER, /* "3)": the same */
    HS_SOME_NUMBER,  /* "3:" or "Tower 3": its place or its move count */
    HS_DOTTED        /* "3.", as hstego numbers towers */
} hs_numbering;

typedef struct hs_find {
    hs_manner manner;
    hs_fault fault;
    uint32_t disks;      /* of a legal position; a scrap's is a guess */
    uint32_t count;      /* 1, but for a batch of clean lines or a run of missing towers */
    const uint8_t *data; /* its move counts if it is sound, else its pegs */
    hs_tally tally;
    hs_numbering numbering;
    uint32_t number;

    uint64_t line;
    uint32_t source;
    uint32_t line_ends;  /* since the find before it */
    uint32_t depth;      /* of quoting */
    bool introduced;     /* a colon comes before it */
    bool numbered_above; /* its number is on an earlier line */
    bool stopped;        /* a full stop or the like comes after it */
} hs_find;

/* Takes finds one by one. They last only for the call. */
typedef struct hs_taker {
    hstego_status (*take)(void *context, const hs_find *find, hs_error *error);
    void *context;
} hs_taker;

static inline bool hs_is_sound(const hs_find *find)
{
    return find->fault.kind == HS_SOUND;
}

static inline bool hs_is_legal(const hs_find *find)
{
    return find->fault.kind <= HS_OFF_THE_GAME;
}

static inline bool hs_is_position(const hs_find *find, hs_form form, uint32_t disks)
{
    return hs_is_legal(find) && find->manner.form == form && find->disks == disks;
}

static inline size_t hs_data_size(const hs_find *find)
{
    return hs_is_sound(find)   ? hs_bytes_for((size_t)find->count * find->disks)
           : hs_is_legal(find) ? find->disks
                               : 0;
}

static inline bool hs_is_prose(const hs_find *find)
{
    return find->manner.form == HS_AS_PROSE;
}

static inline hstego_status hs_take(hs_taker taker, const hs_find *find, hs_error *error)
{
    return taker.take(taker.context, find, error);
}

/* One damaged tower in the place of `find`. */
hs_find hs_damaged(const hs_find *find, hs_fault fault);

enum { HS_FAULT_SIZE = 96 };

/* Puts a fault past HS_OFF_THE_GAME in plain words. `disks` is the note's. */
void hs_describe_fault(hs_fault fault, uint32_t disks, char text[HS_FAULT_SIZE]);
/* The disk that the fault is about, or 0. */
uint32_t hs_disk_at_fault(hs_fault fault);

#endif
