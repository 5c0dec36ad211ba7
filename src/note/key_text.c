#include "note/key_text.h"

#include <string.h>

#include "base/utf8.h"

/* A run of letters, digits and hyphens. */
typedef struct word {
    const char *text;
    size_t size;
    bool in_comment;
} word;

/* What is often given in place of a key, by a phrase that it holds. */
static const struct {
    const char *phrase, *name, *advice;
} strangers[] = {
    {"-----BEGIN AGE ENCRYPTED FILE", "encrypted with age", "decrypt it first, with age -d"},
    {"age-encryption.org/v1", "encrypted with age", "decrypt it first, with age -d"},
    {"AGE-PLUGIN-", "an identity for an age plugin", "only X25519 keys can be used"},
    {"OPENSSH PRIVATE KEY", "an SSH key", "only keys in age's own format can be used"},
    {"PuTTY-User-Key-File", "an SSH key", "only keys in age's own format can be used"},
    {"ssh-ed25519 ", "an SSH key", "only keys in age's own format can be used"},
    {"ssh-rsa ", "an SSH key", "only keys in age's own format can be used"},
    {"ecdsa-sha2-", "an SSH key", "only keys in age's own format can be used"},
    {"-----BEGIN PGP", "a PGP key or message", "only keys in age's own format can be used"},
    {"PRIVATE KEY-----", "an SSH or TLS key", "only keys in age's own format can be used"},
    {"<svg", "a picture", "give the key's own file"},
};

static bool is_in_word(char character)
{
    const int small = hs_ascii_lower(character);

    return (small >= 'a' && small <= 'z') || (small >= '0' && small <= '9') || small == '-';
}

static size_t word_size(const char *text)
{
    size_t size = 0;

    while (is_in_word(text[size]))
        size++;
    return size;
}

static bool begins_in_any_case(const char *text, const char *prefix)
{
    for (; *prefix != '\0'; prefix++, text++) {
        if (hs_ascii_lower(*text) != hs_ascii_lower(*prefix))
            return false;
    }
    return true;
}

bool hs_begins_secret_key(const char *text)
{
    return begins_in_any_case(text, HS_SECRET_PREFIX);
}

/* Moves `found` on to the next word that begins with `prefix`. It starts as {text}. */
static bool find_next(word *found, const char *prefix)
{
    bool at_line_start = found->size == 0;
    bool in_word = false;

    for (const char *at = found->text + found->size; *at != '\0'; at++) {
        if (!in_word && begins_in_any_case(at, prefix)) {
            found->text = at;
            found->size = word_size(at);
            return true;
        }
        in_word = is_in_word(*at) && *at != '-';
        if (*at == '\n' || *at == '\r')
            found->in_comment = !(at_line_start = true);
        else if (*at == '#' && at_line_start)
            found->in_comment = true;
        at_line_start &= !in_word;
    }
    return false;
}

static bool holds(const char *text, const char *prefix, bool in_comment)
{
    for (word found = {.text = text}; find_next(&found, prefix);) {
        if (found.in_comment == in_comment)
            return true;
    }
    return false;
}

bool hs_holds_secret_key(const char *text)
{
    return holds(text, HS_SECRET_PREFIX, false);
}

bool hs_mentions_any_secret_key(const char *text)
{
    static const char *const others[] = {"PRIVATE KEY-----", "PRIVATE KEY BLOCK-----",
                                         "PuTTY-User-Key-File-", "AGE-PLUGIN-"};

    for (size_t i = 0; i < HS_COUNT(others); i++) {
        if (strstr(text, others[i]) != NULL)
            return true;
    }
    /* A key that was mistyped or wrapped can still be saved, but "AGE-SECRET-KEY-1..." is none. */
    for (; *text != '\0'; text++) {
        if (hs_begins_secret_key(text) && word_size(text) > sizeof HS_SECRET_PREFIX "PQ-1")
            return true;
    }
    return false;
}

/*
 * Towers in any notation are nearly all digits, or the letters of the pegs. This is only for an
 * error's sake, so it need not know the notations.
 */
static bool looks_like_towers(const char *text)
{
    size_t typical = 0;
    size_t other = 0;

    if (strpbrk(text, " ,") == NULL && strchr(text, '\n') == strrchr(text, '\n'))
        return false; /* one word, such as a key in hex */
    for (; *text != '\0'; text++) {
        if (strchr("0123456789ABC=|", *text) != NULL)
            typical++;
        else
            other += is_in_word(*text) && *text != '-';
    }
    return typical >= 6 && typical > other;
}

static hstego_status refuse_keyless(const char *text, const char *kind, hs_error *error)
{
    for (size_t i = 0; i < HS_COUNT(strangers); i++) {
        if (strstr(text, strangers[i].phrase) != NULL) {
            hs_fail(error, HSTEGO_MISUSE, "the %s key is not valid: it is %s", kind,
                    strangers[i].name);
            return hs_advise(error, "%s", strangers[i].advice);
        }
    }
    hs_fail(error, HSTEGO_MISUSE, "there is no %s key in what was given%s", kind,
            looks_like_towers(text) ? ", which looks like a note" : "");
    return hs_set_cause(error, HS_CAUSE_NO_KEY);
}

/* age1pq1... and AGE-SECRET-KEY-PQ-1..., from age-keygen -pq. */
static hstego_status check_not_post_quantum(word found, const char *prefix, hs_error *error)
{
    if (!begins_in_any_case(found.text, prefix) || found.size == HSTEGO_PUBLIC_KEY_SIZE - 1)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "this is a post-quantum key of age, which hstego can't use");
    return hs_advise(error, "only X25519 keys can be used; make one with hstego, or with "
                            "age-keygen and no -pq");
}

static hstego_status refuse_secret_key(const char *fault, hs_error *error)
{
    hs_fail(error, HSTEGO_MISUSE, "the secret key is not valid: %s", fault);
    return hs_set_cause(error, HS_CAUSE_BAD_SECRET_KEY);
}

static hstego_status add_secret_key(word found, hs_buffer *keys, hs_error *error)
{
    HS_TRY(check_not_post_quantum(found, HS_SECRET_PREFIX "PQ-1", error));
    HS_TRY(hs_buffer_reserve(keys, HS_KEY_SIZE, error));

    uint8_t *const key = keys->bytes + keys->size;
    const char *const fault = hs_bech32_decode(HS_SECRET_PREFIX, found.text, found.size, key);
    if (fault != NULL)
        return refuse_secret_key(fault, error);
    for (size_t at = 0; at < keys->size; at += HS_KEY_SIZE) {
        if (memcmp(keys->bytes + at, key, HS_KEY_SIZE) == 0)
            return HSTEGO_OK;
    }
    keys->size += HS_KEY_SIZE;
    return HSTEGO_OK;
}

hstego_status hs_parse_secret_keys(const char *text, hs_buffer *keys, hs_error *error)
{
    for (word found = {.text = text}; find_next(&found, HS_SECRET_PREFIX);) {
        if (!found.in_comment)
            HS_TRY(add_secret_key(found, keys, error));
    }
    if (keys->size > 0)
        return HSTEGO_OK;
    if (holds(text, HS_PUBLIC_PREFIX "1", false))
        return refuse_secret_key("it is a public key", error);
    return refuse_keyless(text, "secret", error);
}

hstego_status hs_refuse_several_keys(size_t count, hs_error *error)
{
    hs_fail(error, HSTEGO_MISUSE, "there are %zu secret keys, and one must be chosen", count);
    return hs_advise(error, "copy the one that you want into a file of its own");
}

hstego_status hs_parse_secret_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error)
{
    hs_buffer keys = {0};
    hstego_status status = hs_parse_secret_keys(text, &keys, error);

    if (status == HSTEGO_OK && keys.size > HS_KEY_SIZE)
        status = hs_refuse_several_keys(keys.size / HS_KEY_SIZE, error);
    if (status == HSTEGO_OK && keys.size > 0)
        memcpy(key, keys.bytes, HS_KEY_SIZE);
    hs_buffer_free(&keys);
    return status;
}

bool hs_is_canonical(const uint8_t key[HS_KEY_SIZE])
{
    if (key[HS_KEY_SIZE - 1] != 0x7F)
        return key[HS_KEY_SIZE - 1] < 0x7F;
    for (size_t i = 1; i < HS_KEY_SIZE - 1; i++) {
        if (key[i] != 0xFF)
            return true;
    }
    return key[0] < 0xED;
}

static hstego_status read_public_key(word found, uint8_t key[HS_KEY_SIZE], hs_error *error)
{
    HS_TRY(check_not_post_quantum(found, HS_PUBLIC_PREFIX "1pq1", error));

    const char *fault = hs_bech32_decode(HS_PUBLIC_PREFIX, found.text, found.size, key);
    if (fault == NULL && !hs_is_canonical(key))
        fault = "it is not in canonical form";
    if (fault == NULL)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "the public key is not valid: %s", fault);
    return hs_advise(error, "a public key is " HS_PUBLIC_PREFIX "1 and 58 more letters and "
                            "digits; ask for it again");
}

/* An invitation's address may have a word such as "age1" in it. */
static bool is_in_address(word found)
{
    const char *const mark = found.text + strcspn(found.text, "# \t\r\n");

    return begins_in_any_case(mark, HS_INVITATION_MARK);
}

hstego_status hs_parse_public_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error)
{
    /* A key in a comment counts only where there is no other, as in a pasted "# public key:". */
    const bool in_comment = !holds(text, HS_PUBLIC_PREFIX "1", false);
    bool seen = false;

    if (hs_holds_secret_key(text)) {
        hs_fail(error, HSTEGO_MISUSE, "a secret key was given where a public one belongs");
        return hs_set_cause(error, HS_CAUSE_SECRET_AS_PUBLIC);
    }
    for (word found = {.text = text}; find_next(&found, HS_PUBLIC_PREFIX "1");) {
        uint8_t next[HS_KEY_SIZE];

        if (found.in_comment != in_comment || is_in_address(found))
            continue;
        HS_TRY(read_public_key(found, next, error));
        if (seen && memcmp(next, key, HS_KEY_SIZE) != 0)
            return hs_fail(error, HSTEGO_MISUSE, "there are several public keys; give only one");
        memcpy(key, next, HS_KEY_SIZE);
        seen = true;
    }
    return seen ? HSTEGO_OK : refuse_keyless(text, "public", error);
}
