/*
 * hstego: messages as Tower of Hanoi positions.
 *
 * Make a handle, change its settings, then run hstego_encode, hstego_decode or hstego_convert as
 * often as you like. A handle serves one thread at a time; separate handles share nothing. The
 * library never prints and never exits. Strings are UTF-8, and no pointer may be NULL unless its
 * function says so.
 */
#ifndef HSTEGO_H
#define HSTEGO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define HSTEGO_API __attribute__((visibility("default")))
#else
#define HSTEGO_API
#endif

#define HSTEGO_VERSION "2.0.0"

#define HSTEGO_MAX_DISKS 65536
#define HSTEGO_ALL_DISKS UINT32_MAX /* the whole note in one tower */
#define HSTEGO_SECRET_KEY_SIZE 75   /* "AGE-SECRET-KEY-1...", with its NUL */
#define HSTEGO_PUBLIC_KEY_SIZE 63   /* "age1...", with its NUL */

/* The numbers of every enumeration are fixed. Later versions may add members. */
typedef enum hstego_status {
    HSTEGO_OK = 0,
    HSTEGO_DAMAGED = 1,     /* the input is not a whole, valid note */
    HSTEGO_AMBIGUOUS = 2,   /* the input holds several notes, or can be read in two ways */
    HSTEGO_NEEDS_KEY = 3,   /* the note may be sealed, and no key was given */
    HSTEGO_WRONG_KEY = 4,   /* the key does not open it, or the note was changed */
    HSTEGO_UNSUPPORTED = 5, /* a later version made the note, or this build lacks a part */
    HSTEGO_LIMIT = 6,       /* the input is past a documented limit */
    HSTEGO_MISUSE = 7,      /* a bad setting, or settings that exclude each other */
    HSTEGO_NO_MEMORY = 8,
    HSTEGO_IO = 9,        /* a read, write or page callback failed */
    HSTEGO_CANCELLED = 10 /* the progress callback asked to stop */
} hstego_status;

typedef enum hstego_format {
    HSTEGO_RODS = 0, /* [4, 3] [1] [2] */
    HSTEGO_PEGS = 1, /* (A:43, B:1, C:2) */
    HSTEGO_WORD = 2, /* AACB */
    HSTEGO_JSON = 3, /* [[4,3],[1],[2]], in an array */
    HSTEGO_ART = 4,  /* a drawing in ASCII */
    HSTEGO_SVG = 5
} hstego_format;

/* One character to a tower, with nothing added. An alphabet sets the number of disks. */
typedef enum hstego_alphabet {
    HSTEGO_NO_ALPHABET = 0,
    HSTEGO_DIGITS = 4,
    HSTEGO_LETTERS = 5,
    HSTEGO_ALNUM = 6,
    HSTEGO_ASCII = 7
} hstego_alphabet;

/* What the towers pass for. Cards and the exercise need a note with a check, a seal or repair. */
typedef enum hstego_cover {
    HSTEGO_DEFAULT_COVER = 0, /* none in text; in a picture, cards if they may be, or a worksheet */
    HSTEGO_WORKSHEET = 1,
    HSTEGO_CARDS = 2,   /* a game to cut out: pictures only */
    HSTEGO_EXERCISE = 3 /* a programming exercise with its input: text only */
} hstego_cover;

typedef enum hstego_paper { HSTEGO_A4 = 0, HSTEGO_LETTER = 1 } hstego_paper;

/* All are off until set, except that sealed notes are compressed. */
typedef enum hstego_switch {
    HSTEGO_RAW = 0,      /* bytes are move counts, with no kind of note around them */
    HSTEGO_CHECK = 1,    /* encode: refuse settings that leave out the check */
    HSTEGO_COMPRESS = 2, /* encode: compress the message where that shortens it */
    HSTEGO_NUMBERED = 3, /* encode, convert: number the towers */
    HSTEGO_SHEET = 4,    /* encode, convert: the cover HSTEGO_WORKSHEET */
    HSTEGO_JOIN = 5,     /* decode, convert: read several notes as one */
    HSTEGO_PARTIAL = 6,  /* decode: write the text that a damaged note holds, then fail */
    HSTEGO_UNMARKED = 7  /* encode, convert: refuse a picture that would need marks */
} hstego_switch;

typedef enum hstego_event {
    HSTEGO_TOWER_DAMAGED = 0,
    HSTEGO_TOWER_MISSING = 1, /* one report stands for a run of missing towers */
    HSTEGO_TOWER_MENDED = 2,
    HSTEGO_HINT = 3 /* the run succeeded, but the input can also be read in another way */
} hstego_event;

/* What vouches for a note that has been decoded. */
typedef enum hstego_origin {
    HSTEGO_UNCHECKED = 0, /* nothing: a lost tower may go unseen */
    HSTEGO_CHECKED = 1,   /* it is whole, but anyone could have written it */
    HSTEGO_BY_PASSPHRASE = 2,
    HSTEGO_FROM_KEY = 3, /* the holder of the public key sealed it for that of the secret key */
    HSTEGO_TO_KEY = 4,   /* the other way round, which only a candidate opens */
    HSTEGO_ANONYMOUS = 5 /* it is sealed for the secret key, by anyone at all */
} hstego_origin;

typedef struct hstego hstego;
typedef struct hstego_report hstego_report;

/* Callbacks return 0 to go on. Anything else fails the run. */

/* Stores up to `capacity` bytes, and their number in `*size`: 0 at the end of the input. */
typedef int hstego_read_fn(void *context, void *buffer, size_t capacity, size_t *size);
/* Takes all `size` bytes. */
typedef int hstego_write_fn(void *context, const void *bytes, size_t size);
/* Announces that what is written next is a file of its own. `page` counts from 1. */
typedef int hstego_page_fn(void *context, uint32_t page, uint32_t pages);
typedef int hstego_progress_fn(void *context, uint64_t bytes_read);
/* May set a passphrase or keys on `handle`, or add candidates, and nothing else. */
typedef void hstego_key_fn(void *context, hstego *handle);
/* The report lasts until the callback returns. */
typedef void hstego_report_fn(void *context, hstego_event event, const hstego_report *report);

/* Follows each note's message. The report has the note's place, and its faults if it failed. */
typedef int hstego_note_fn(void *context, hstego_status status, const hstego_report *report);

/* The version of the library that is running. */
HSTEGO_API const char *hstego_version(void);

/* Returns NULL without memory. Every function that takes a handle accepts that NULL, and fails. */
HSTEGO_API hstego *hstego_new(void);
/* Wipes the keys and messages that the handle holds. */
HSTEGO_API void hstego_free(hstego *handle);

/*
 * Settings. They copy their arguments and last until set again. Once one has failed, every later
 * run of that handle fails too, so an unchecked mistake can't send a message unsealed.
 */

/* 1 to HSTEGO_MAX_DISKS, or HSTEGO_ALL_DISKS. 8 until set. */
HSTEGO_API hstego_status hstego_set_disks(hstego *handle, uint32_t disks);
HSTEGO_API hstego_status hstego_set_switch(hstego *handle, hstego_switch which, bool on);
HSTEGO_API hstego_status hstego_set_alphabet(hstego *handle, hstego_alphabet alphabet);
/*
 * One's own alphabet, in place of any other: up to 1,024 different characters. The k-th, from 0, is
 * k moves, and towers have the fewest disks that hold them all. If more disks are set, up to 32,
 * the characters are spread over that game, and reading needs the same number. HSTEGO_NO_ALPHABET
 * undoes it.
 */
HSTEGO_API hstego_status hstego_set_characters(hstego *handle, const char *characters);
/* Adds enough parity that any `towers` towers may be wrong or lost. 0 for none. */
HSTEGO_API hstego_status hstego_set_repair(hstego *handle, uint32_t towers);
/* Pads a sealed note to exactly `towers` towers. 0 lets the library choose. */
HSTEGO_API hstego_status hstego_set_towers(hstego *handle, uint64_t towers);
HSTEGO_API hstego_status hstego_set_format(hstego *handle, hstego_format format);
HSTEGO_API hstego_status hstego_set_cover(hstego *handle, hstego_cover cover);
/* The language of a cover's words, by its code, such as "de". NULL for English. */
HSTEGO_API hstego_status hstego_set_language(hstego *handle, const char *code);
/* The codes of the languages, counted from 0, and NULL past the last. */
HSTEGO_API const char *hstego_language(size_t index);
/* The heading of a cover or picture: one line. NULL for the default. */
HSTEGO_API hstego_status hstego_set_title(hstego *handle, const char *title);
HSTEGO_API hstego_status hstego_set_paper(hstego *handle, hstego_paper paper);
/* Reads the `note`-th of several notes, from 1. With 0, several notes are an error. */
HSTEGO_API hstego_status hstego_set_note(hstego *handle, uint32_t note);
/* The order in which the input lists its pegs, such as "CBA". "ABC" until set. */
HSTEGO_API hstego_status hstego_set_pegs(hstego *handle, const char *order);
/* Seals and opens with a passphrase, in place of any keys. Each run then takes 256 MiB. */
HSTEGO_API hstego_status hstego_set_passphrase(hstego *handle, const char *passphrase);
/*
 * Seals and opens with key pairs, in place of any passphrase. Give your own secret key and the
 * other side's public one, each as the key itself or as the text of a key file.
 */
HSTEGO_API hstego_status hstego_set_keys(hstego *handle, const char *secret_key,
                                         const char *public_key);

/*
 * Seals without a key of one's own if `key` is the reader's public key, and opens such notes if it
 * is the reader's secret key. It takes the place of any passphrase or keys.
 */
HSTEGO_API hstego_status hstego_set_anonymous(hstego *handle, const char *key);
/*
 * Adds keys for hstego_decode to try in both directions, before a key is asked for. They seal
 * nothing, and notes that are not sealed still open. With `public_key` NULL, the candidate opens
 * anonymous notes. `name` is for hstego_note_origin, and may be NULL.
 */
HSTEGO_API hstego_status hstego_add_candidate(hstego *handle, const char *name,
                                              const char *secret_key, const char *public_key);

/* Each of these callbacks may be NULL, as it is until set. */

/* Asked at most once in a run, when a note may be sealed and no key is set. */
HSTEGO_API void hstego_on_key_needed(hstego *handle, hstego_key_fn *callback, void *context);
HSTEGO_API void hstego_on_report(hstego *handle, hstego_report_fn *callback, void *context);
HSTEGO_API void hstego_on_progress(hstego *handle, hstego_progress_fn *callback, void *context);
/* Without it, a picture of more than one page is refused. */
HSTEGO_API void hstego_on_page(hstego *handle, hstego_page_fn *callback, void *context);
/* With it, hstego_decode reads every note of its input in turn, and fails only if none opens. */
HSTEGO_API void hstego_on_note(hstego *handle, hstego_note_fn *callback, void *context);

/*
 * Sources for the next hstego_decode or hstego_convert, which uses them up. If one is refused, that
 * run fails too, unless it is only a picture without towers and others have some. `name` appears in
 * reports and may be NULL.
 */

/* Text in any notation, or an SVG that hstego drew. It is read during the run. */
HSTEGO_API hstego_status hstego_add_text(hstego *handle, const char *name, hstego_read_fn *read,
                                         void *context);
/* A picture of one page: a byte of grey to a pixel, row after row. It is read at once. */
HSTEGO_API hstego_status hstego_add_pixels(hstego *handle, const char *name, const uint8_t *grey,
                                           uint32_t width, uint32_t height);

/*
 * Runs. They stream in bounded memory. The first 64 KiB of output are held back until success is
 * known; discard longer output if the run fails.
 */

/* Message to towers. */
HSTEGO_API hstego_status hstego_encode(hstego *handle, hstego_read_fn *read, void *read_context,
                                       hstego_write_fn *write, void *write_context);
/* The added sources to their message. */
HSTEGO_API hstego_status hstego_decode(hstego *handle, hstego_write_fn *write, void *context);
/* The added sources to the same towers in the handle's format. Needs no key. */
HSTEGO_API hstego_status hstego_convert(hstego *handle, hstego_write_fn *write, void *context);

/*
 * The same for buffers. The result is followed by a NUL that its size leaves out. It belongs to the
 * handle and lasts until the handle's next run ends, which may take it as input. After a failure it
 * is empty, except under HSTEGO_PARTIAL.
 */
HSTEGO_API hstego_status hstego_encode_buffer(hstego *handle, const void *message, size_t size,
                                              const char **towers, size_t *towers_size);
HSTEGO_API hstego_status hstego_decode_buffer(hstego *handle, const void *towers, size_t size,
                                              const char **message, size_t *message_size);

/*
 * What vouches for the note that was just decoded: after the run, or in the note callback. Unless
 * `name` is NULL, `*name` becomes that of the candidate that opened it, or NULL.
 */
HSTEGO_API hstego_origin hstego_note_origin(const hstego *handle, const char **name);

/* Why the handle's last call failed. Never NULL; it lasts until the handle's next call. */
HSTEGO_API const hstego_report *hstego_error(const hstego *handle);
/* "NAME:LINE: what is wrong", a line for each of the first few faults. The wording may change. */
HSTEGO_API const char *hstego_report_text(const hstego_report *report);
/* What to do about it, or "". It names settings as the program's flags do. */
HSTEGO_API const char *hstego_report_advice(const hstego_report *report);
/*
 * The same as data: the name of a setting to change, or NULL past the last remedy. `index` counts
 * from 0. `*value` becomes what to set it to, "" to turn a switch on, or NULL to leave it unset.
 * Names and values are those of the program's long flags, such as "pegs" and "CBA", and "key".
 */
HSTEGO_API const char *hstego_report_remedy(const hstego_report *report, size_t index,
                                            const char **value);
/* The place of the first fault: a name and numbers from 1, or "" and 0 where there is none. */
HSTEGO_API const char *hstego_report_source(const hstego_report *report);
HSTEGO_API uint64_t hstego_report_line(const hstego_report *report);
HSTEGO_API uint64_t hstego_report_tower(const hstego_report *report);

/* Makes a key pair, spelled as age spells them. The handle only carries the error. */
HSTEGO_API hstego_status hstego_keygen(hstego *handle, char secret_key[HSTEGO_SECRET_KEY_SIZE],
                                       char public_key[HSTEGO_PUBLIC_KEY_SIZE]);
/* Derives the public key from a secret key, or from the text of its file. */
HSTEGO_API hstego_status hstego_public_key(hstego *handle, const char *secret_key,
                                           char public_key[HSTEGO_PUBLIC_KEY_SIZE]);

/*
 * The game itself. `count` is a move count of `size` bytes, high byte first. `word` is a string
 * that gives each disk's peg, largest disk first: after 2 moves with 4 disks, "AACB".
 */

/* `word` needs room for disks + 1 bytes. HSTEGO_LIMIT if the count is past the end of the game. */
HSTEGO_API hstego_status hstego_position(uint32_t disks, const uint8_t *count, size_t size,
                                         char *word);
/* HSTEGO_DAMAGED if `word` is not on the shortest game, HSTEGO_LIMIT if `size` is too small. */
HSTEGO_API hstego_status hstego_index(const char *word, uint8_t *count, size_t size);

#ifdef __cplusplus
}
#endif

#endif
