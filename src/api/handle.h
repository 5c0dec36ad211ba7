/* What a handle holds. Only api/ includes this; front ends have front_end.h. */
#ifndef HS_API_HANDLE_H
#define HS_API_HANDLE_H

#include "api/front_end.h"
#include "api/sources.h"
#include "choose/reading.h"
#include "note/alphabet.h"
#include "note/keyring.h"

typedef enum hs_choice { HS_UNSET, HS_OFF, HS_ON } hs_choice;

typedef struct hs_read_options {
    hs_peg_order order;
    uint32_t note; /* which of several notes, from 1; with 0, several are an error */
    bool join;     /* several notes are one */
} hs_read_options;

struct hstego {
    uint32_t disks; /* 0 until set */
    uint32_t repair;
    uint64_t towers;
    hs_alphabet alphabet;
    hs_question question;
    hs_choice compress;
    bool raw, check, partial;
    hs_keyring keys;
    hs_read_options read_options;
    hs_style style;
    char title[HS_TITLE_MAX + 1];
    hs_extras extras;

    hs_callbacks callbacks;
    hs_sources sources;
    const hs_reading *reading; /* of the note that is being decoded, unless that is long */
    hstego_origin origin;      /* of the note that was decoded last */
    const char *origin_name;
    hs_buffer result;
    hs_error error;
    hs_error setting_error; /* the first setting that failed */
};

/* Every call that takes a handle begins so. It fails if the handle is NULL. */
hstego_status hs_call_begin(hstego *handle);
/* A call that encodes or reads begins so. It also fails if a setting has. */
hstego_status hs_operation_begin(hstego *handle);

/* The setting that gave the handle its alphabet. */
static inline hs_setting_id hs_alphabet_setting(const hstego *handle)
{
    return handle->alphabet.own != NULL ? HS_SETTING_CHARACTERS : HS_SETTING_ALPHABET;
}

/* Refuses settings that exclude each other, whichever the direction. */
hstego_status hs_check_plain_kinds(const hstego *handle, bool keyed, hs_error *error);

#endif
