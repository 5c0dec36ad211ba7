/* Seals a message from one new key pair to another, prints the towers, and opens them again. */
#include <stdio.h>
#include <string.h>

#include <hstego.h>

typedef struct person {
    hstego *handle;
    char secret_key[HSTEGO_SECRET_KEY_SIZE];
    char public_key[HSTEGO_PUBLIC_KEY_SIZE];
} person;

static int complain(const person *who)
{
    (void)fprintf(stderr, "whisper: %s\n", hstego_report_text(hstego_error(who->handle)));
    return 1;
}

static int whisper(person *sender, person *reader, const char *message)
{
    const char *towers = NULL;
    const char *opened = NULL;
    size_t size = 0;

    if (hstego_keygen(sender->handle, sender->secret_key, sender->public_key) != HSTEGO_OK)
        return complain(sender);
    if (hstego_keygen(reader->handle, reader->secret_key, reader->public_key) != HSTEGO_OK)
        return complain(reader);

    /* A setter that fails makes the run fail too, so checking the run is enough. */
    hstego_set_keys(sender->handle, sender->secret_key, reader->public_key);
    hstego_set_format(sender->handle, HSTEGO_WORD);
    if (hstego_encode_buffer(sender->handle, message, strlen(message), &towers, &size) != HSTEGO_OK)
        return complain(sender);

    hstego_set_keys(reader->handle, reader->secret_key, sender->public_key);
    if (hstego_decode_buffer(reader->handle, towers, size, &opened, &size) != HSTEGO_OK)
        return complain(reader);
    return printf("%s%s\n", towers, opened) < 0;
}

int main(int argc, char **argv)
{
    person sender = {.handle = hstego_new()};
    person reader = {.handle = hstego_new()};
    const int status = whisper(&sender, &reader, argc > 1 ? argv[1] : "Meet at noon");

    hstego_free(sender.handle);
    hstego_free(reader.handle);
    return status;
}
