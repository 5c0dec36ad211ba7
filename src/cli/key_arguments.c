#include "cli/key_arguments.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "note/key_text.h"
#include "note/keyring.h"

enum { PUBLIC_KEY_LENGTH = HSTEGO_PUBLIC_KEY_SIZE - 1 };

static hstego_status read_file(hs_job *job, const char *path, hs_buffer *text)
{
    hs_source file;

    HS_TRY(hs_input_open(&job->inputs, path, &file, job->error));
    return hs_read_key_file(&file, text, job->error);
}

hstego_status hs_read_secret_keys(hs_job *job, const char *path, hs_buffer *text)
{
    hs_buffer keys = {0};

    if (hs_holds_secret_key(path) && access(path, F_OK) != 0) {
        hs_fail(job->error, HSTEGO_MISUSE, "a secret key was given in place of its file's name");
        return hs_advise(job->error,
                         "keep it in a file: other users can see a program's arguments");
    }
    HS_TRY(read_file(job, path, text));
    const hstego_status status = hs_parse_secret_keys(hs_text_of(text), &keys, job->error);
    hs_buffer_free(&keys);
    return hs_blame_key_file(status, hs_input_name(path), job->error);
}

hstego_status hs_read_key_pair(hs_job *job, const char *path, hs_key_pair *pair)
{
    hs_contact owner = {.kind = HS_SELF};
    hs_buffer text = {0};
    hstego_status status = hs_read_secret_keys(job, path, &text);

    if (status == HSTEGO_OK)
        status = hs_blame_key_file(hs_contact_set_key(&owner, hs_text_of(&text), job->error),
                                   hs_input_name(path), job->error);
    *pair = owner.keys;
    hs_wipe(&owner, sizeof owner);
    hs_buffer_free(&text);
    return status;
}

bool hs_is_web_address(const char *text)
{
    return strncasecmp(text, "https://", 8) == 0 || strncasecmp(text, "http://", 7) == 0;
}

static bool names_file(const char *argument)
{
    const bool is_path = strpbrk(argument, "./") != NULL;
    const bool may_hold_key = strlen(argument) >= PUBLIC_KEY_LENGTH;

    if (strcmp(argument, "-") == 0)
        return true;
    if (strstr(argument, HS_INVITATION_MARK) != NULL)
        return false;
    /* A file that is named like a key must not stand in for that key. */
    if (access(argument, F_OK) == 0)
        return is_path || !may_hold_key;
    /* A pasted sentence may have a full stop, and an SSH key has slashes. */
    return is_path && !(may_hold_key && strchr(argument, ' ') != NULL && argument[0] != '/');
}

static hstego_status find_public_key(hs_job *job, const char *text, const char *name,
                                     char public_key[HSTEGO_PUBLIC_KEY_SIZE])
{
    uint8_t key[HS_KEY_SIZE];

    HS_TRY(hs_blame_key_file(hs_parse_public_key(text, key, job->error), name, job->error));
    hs_bech32_encode(HS_PUBLIC_PREFIX, key, public_key);
    return hs_blame_key_file(hs_check_public_key(key, job->error), name, job->error);
}

hstego_status hs_read_public_key(hs_job *job, const char *argument,
                                 char public_key[HSTEGO_PUBLIC_KEY_SIZE])
{
    hs_buffer text = {0};

    if (hs_is_web_address(argument) && strstr(argument, HS_INVITATION_MARK) == NULL) {
        hs_fail(job->error, HSTEGO_MISUSE, "this link is no invitation, or has lost its end");
        return hs_advise(job->error, "an invitation ends in " HS_INVITATION_MARK "age1...");
    }
    if (!names_file(argument)) {
        const hstego_status status = find_public_key(job, argument, NULL, public_key);

        if (status == HSTEGO_OK || strlen(argument) >= PUBLIC_KEY_LENGTH)
            return status;
        return hs_advise(job->error, "there is no file '%s' either", argument);
    }
    hstego_status status = read_file(job, argument, &text);
    if (status == HSTEGO_OK)
        status = find_public_key(job, hs_text_of(&text), hs_input_name(argument), public_key);
    hs_buffer_free(&text);
    return status;
}

hstego_status hs_print_public_key(void *context, const hs_sink *out, hs_error *error)
{
    return hs_print(out, error, "%s\n", ((const hs_key_pair *)context)->public);
}
