/* The setters, and the rules for what goes together. */
#include <string.h>

#include "api/handle.h"
#include "base/utf8.h"

/* Remembers a failure, so that nothing is encoded or read after it. */
static hstego_status remember(hstego *handle, hstego_status status)
{
    if (status != HSTEGO_OK && handle->setting_error.status == HSTEGO_OK)
        handle->setting_error = handle->error;
    return status;
}

/* Begins a setter whose argument must be `valid`. */
static hstego_status require(hstego *handle, bool valid, const char *rule)
{
    HS_TRY(hs_call_begin(handle));
    if (valid)
        return HSTEGO_OK;
    remember(handle, hs_fail(&handle->error, HSTEGO_MISUSE, "%s", rule));
    return HSTEGO_MISUSE;
}

hstego_status hstego_set_disks(hstego *handle, uint32_t disks)
{
    HS_TRY(require(handle, (disks >= 1 && disks <= HSTEGO_MAX_DISKS) || disks == HSTEGO_ALL_DISKS,
                   "a tower has from 1 to 65,536 disks"));
    handle->disks = disks;
    hs_alphabet_spread(&handle->alphabet, disks);
    return HSTEGO_OK;
}

hstego_status hstego_set_switch(hstego *handle, hstego_switch which, bool on)
{
    HS_TRY(require(handle, (unsigned)which <= HSTEGO_UNMARKED, "there is no such switch"));
    switch (which) {
    case HSTEGO_RAW:
        handle->raw = on;
        break;
    case HSTEGO_CHECK:
        handle->check = on;
        break;
    case HSTEGO_COMPRESS:
        handle->compress = on ? HS_ON : HS_OFF;
        break;
    case HSTEGO_NUMBERED:
        handle->style.numbered = on;
        break;
    case HSTEGO_SHEET:
        return hstego_set_cover(handle, on ? HSTEGO_WORKSHEET : HSTEGO_DEFAULT_COVER);
    case HSTEGO_JOIN:
        handle->read_options.join = on;
        break;
    case HSTEGO_PARTIAL:
        handle->partial = on;
        break;
    case HSTEGO_UNMARKED:
        handle->style.unmarked = on;
        break;
    }
    return HSTEGO_OK;
}

static hstego_status replace_alphabet(hstego *handle, hs_alphabet alphabet)
{
    hs_alphabet_free(&handle->alphabet);
    handle->alphabet = alphabet;
    hs_alphabet_spread(&handle->alphabet, handle->disks);
    handle->style.glyphs = hs_alphabet_glyphs(&handle->alphabet);
    return HSTEGO_OK;
}

hstego_status hstego_set_alphabet(hstego *handle, hstego_alphabet alphabet)
{
    HS_TRY(require(handle, hs_alphabet_of_disks((uint32_t)alphabet) == alphabet,
                   "there is no such alphabet"));
    return replace_alphabet(handle, hs_built_in_alphabet(alphabet));
}

hstego_status hstego_set_characters(hstego *handle, const char *characters)
{
    hs_alphabet alphabet;

    HS_TRY(require(handle, characters != NULL, "the characters are missing"));
    HS_TRY(remember(handle, hs_own_alphabet(characters, &alphabet, &handle->error)));
    return replace_alphabet(handle, alphabet);
}

void hs_set_question(hstego *handle, hs_question question)
{
    handle->question = handle->style.question = question;
}

hstego_status hstego_set_repair(hstego *handle, uint32_t towers)
{
    HS_TRY(hs_call_begin(handle));
    handle->repair = towers;
    return HSTEGO_OK;
}

hstego_status hstego_set_towers(hstego *handle, uint64_t towers)
{
    HS_TRY(require(handle, towers <= HS_TOWERS_MAX, "a note can be padded to at most 2^47 towers"));
    handle->towers = towers;
    return HSTEGO_OK;
}

hstego_status hstego_set_format(hstego *handle, hstego_format format)
{
    HS_TRY(require(handle, (unsigned)format <= HSTEGO_SVG, "there is no such format"));
    handle->style.format = format;
    return HSTEGO_OK;
}

hstego_status hstego_set_cover(hstego *handle, hstego_cover cover)
{
    HS_TRY(require(handle, (unsigned)cover <= HSTEGO_EXERCISE, "there is no such cover"));
    handle->style.cover = cover;
    return HSTEGO_OK;
}

const char *hstego_language(size_t index)
{
    return hs_language_code(index);
}

hstego_status hstego_set_language(hstego *handle, const char *code)
{
    hs_language language = 0;

    while (code != NULL && hs_language_code(language) != NULL &&
           strcmp(hs_language_code(language), code) != 0)
        language++;
    HS_TRY(require(handle, hs_language_code(language) != NULL, "there is no such language"));
    handle->style.language = language;
    return HSTEGO_OK;
}

static bool is_title(const char *title)
{
    const size_t size = strlen(title);

    for (size_t at = 0, length = 0; at < size; at += length) {
        uint32_t character = 0;

        length = hs_utf8_decode((const uint8_t *)title + at, size - at, &character);
        /* XML has no way to write FFFE and FFFF; 2028 and 2029 end a line. */
        if (length == 0 || hs_is_control(character) || (character | 1) == 0xFFFF ||
            (character | 1) == 0x2029)
            return false;
    }
    return size <= HS_TITLE_MAX;
}

hstego_status hstego_set_title(hstego *handle, const char *title)
{
    HS_TRY(require(handle, title == NULL || is_title(title),
                   "a title is one line of UTF-8 text, of at most 200 bytes"));
    handle->style.title = title == NULL ? NULL : memcpy(handle->title, title, strlen(title) + 1);
    return HSTEGO_OK;
}

hstego_status hstego_set_paper(hstego *handle, hstego_paper paper)
{
    HS_TRY(require(handle, (unsigned)paper <= HSTEGO_LETTER, "there is no such paper"));
    handle->style.paper = paper;
    return HSTEGO_OK;
}

hstego_status hstego_set_note(hstego *handle, uint32_t note)
{
    HS_TRY(hs_call_begin(handle));
    handle->read_options.note = note;
    return HSTEGO_OK;
}

static bool parse_order(const char *text, hs_peg_order *order)
{
    unsigned seen = 0;

    if (text == NULL || strlen(text) != HS_PEGS || strspn(text, "ABCabc") != HS_PEGS)
        return false;
    for (size_t i = 0; i < HS_PEGS; i++) {
        order->peg[i] = (uint8_t)((text[i] | 0x20) - 'a');
        seen |= 1U << order->peg[i];
    }
    return seen == (1U << HS_PEGS) - 1;
}

hstego_status hstego_set_pegs(hstego *handle, const char *order)
{
    hs_peg_order parsed = HS_USUAL_ORDER;

    HS_TRY(require(handle, parse_order(order, &parsed),
                   "the order of the pegs is A, B and C once each, such as CBA"));
    handle->read_options.order = parsed;
    return HSTEGO_OK;
}

/* A NULL from getenv must not pass for a wish to seal nothing. */
hstego_status hstego_set_passphrase(hstego *handle, const char *passphrase)
{
    HS_TRY(require(handle, passphrase != NULL, "the passphrase is missing"));
    return remember(handle, hs_keyring_set_passphrase(&handle->keys, passphrase, &handle->error));
}

hstego_status hstego_set_keys(hstego *handle, const char *secret_key, const char *public_key)
{
    HS_TRY(require(handle, secret_key != NULL && public_key != NULL, "a key is missing"));
    return remember(handle,
                    hs_keyring_set_pair(&handle->keys, secret_key, public_key, &handle->error));
}

hstego_status hstego_set_anonymous(hstego *handle, const char *key)
{
    HS_TRY(require(handle, key != NULL, "a key is missing"));
    return remember(handle, hs_keyring_set_anonymous(&handle->keys, key, &handle->error));
}

hstego_status hstego_add_candidate(hstego *handle, const char *name, const char *secret_key,
                                   const char *public_key)
{
    HS_TRY(require(handle, secret_key != NULL, "a key is missing"));
    return remember(handle, hs_keyring_add_candidate(&handle->keys, name, secret_key, public_key,
                                                     &handle->error));
}

hstego_status hs_check_plain_kinds(const hstego *handle, bool keyed, hs_error *error)
{
    const bool has_alphabet = handle->alphabet.size > 0;

    if (handle->raw && has_alphabet)
        return hs_fail_conflict(error, HS_SETTING_RAW, hs_alphabet_setting(handle));
    if ((handle->raw || has_alphabet) && keyed)
        return hs_fail_conflict(error, has_alphabet ? hs_alphabet_setting(handle) : HS_SETTING_RAW,
                                HS_SETTING_KEY);
    return HSTEGO_OK;
}
