/*
 * A program written against the header of version 1.0.0, in what C and C++ share. It calls every
 * function and names every constant. If it stops working, so have other people's: edit it only as
 * an upgrade step in docs/changelog.md says.
 */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hstego.h>

static_assert(HSTEGO_OK == 0 && HSTEGO_DAMAGED == 1 && HSTEGO_AMBIGUOUS == 2 &&
                  HSTEGO_NEEDS_KEY == 3 && HSTEGO_WRONG_KEY == 4 && HSTEGO_UNSUPPORTED == 5 &&
                  HSTEGO_LIMIT == 6 && HSTEGO_MISUSE == 7 && HSTEGO_NO_MEMORY == 8 &&
                  HSTEGO_IO == 9 && HSTEGO_CANCELLED == 10,
              "statuses");
static_assert(HSTEGO_RODS == 0 && HSTEGO_PEGS == 1 && HSTEGO_WORD == 2 && HSTEGO_JSON == 3 &&
                  HSTEGO_ART == 4 && HSTEGO_SVG == 5,
              "formats");
static_assert(HSTEGO_NO_ALPHABET == 0 && HSTEGO_DIGITS == 4 && HSTEGO_LETTERS == 5 &&
                  HSTEGO_ALNUM == 6 && HSTEGO_ASCII == 7,
              "alphabets");
static_assert(HSTEGO_A4 == 0 && HSTEGO_LETTER == 1, "papers");
static_assert(HSTEGO_RAW == 0 && HSTEGO_CHECK == 1 && HSTEGO_COMPRESS == 2 &&
                  HSTEGO_NUMBERED == 3 && HSTEGO_SHEET == 4 && HSTEGO_JOIN == 5 &&
                  HSTEGO_PARTIAL == 6,
              "switches");
static_assert(HSTEGO_TOWER_DAMAGED == 0 && HSTEGO_TOWER_MISSING == 1 && HSTEGO_TOWER_MENDED == 2 &&
                  HSTEGO_HINT == 3,
              "events");
static_assert(HSTEGO_MAX_DISKS == 65536 && HSTEGO_ALL_DISKS == 0xFFFFFFFF &&
                  HSTEGO_SECRET_KEY_SIZE == 75 && HSTEGO_PUBLIC_KEY_SIZE == 63,
              "sizes");

#define EXPECT(claim) expect(claim, #claim, __LINE__)
#define OK(call) EXPECT((call) == HSTEGO_OK)

static void expect(bool holds, const char *claim, int line)
{
    if (!holds) {
        (void)fprintf(stderr, "client.c:%d: %s\n", line, claim);
        exit(EXIT_FAILURE);
    }
}

/* Called through pointers of today's types, a function can't widen a parameter unnoticed. */
static hstego_status (*const set_disks)(hstego *, uint32_t) = hstego_set_disks;
static hstego_status (*const set_repair)(hstego *, uint32_t) = hstego_set_repair;
static hstego_status (*const set_towers)(hstego *, uint64_t) = hstego_set_towers;
static hstego_status (*const set_note)(hstego *, uint32_t) = hstego_set_note;
static hstego_status (*const add_pixels)(hstego *, const char *, const uint8_t *, uint32_t,
                                         uint32_t) = hstego_add_pixels;
static hstego_status (*const position)(uint32_t, const uint8_t *, size_t, char *) = hstego_position;
static uint64_t (*const report_line)(const hstego_report *) = hstego_report_line;
static uint64_t (*const report_tower)(const hstego_report *) = hstego_report_tower;

static char output[65536];

static int read_string(void *context, void *buffer, size_t capacity, size_t *size)
{
    const char **const rest = (const char **)context;

    *size = strlen(*rest) < capacity ? strlen(*rest) : capacity;
    memcpy(buffer, *rest, *size);
    *rest += *size;
    return 0;
}

static int append(void *context, const void *bytes, size_t size)
{
    char *const text = (char *)context;

    if (strlen(text) + size >= sizeof output)
        return 1;
    strncat(text, (const char *)bytes, size);
    return 0;
}

static const char *encode(hstego *handle, const char *message)
{
    output[0] = '\0';
    OK(hstego_encode(handle, read_string, &message, append, output));
    return output;
}

static bool decodes_to(hstego *handle, const char *towers, const char *wanted)
{
    const char *message = NULL;
    size_t size = 0;

    return hstego_decode_buffer(handle, towers, strlen(towers), &message, &size) == HSTEGO_OK &&
           size == strlen(wanted) && strcmp(message, wanted) == 0;
}

static void plain_notes(hstego *handle)
{
    const char *towers = NULL;
    size_t size = 0;

    EXPECT(decodes_to(handle, encode(handle, "Hi"), "Hi"));
    OK(hstego_set_switch(handle, HSTEGO_RAW, true));
    OK(hstego_encode_buffer(handle, "Hi", 2, &towers, &size));
    OK(hstego_set_switch(handle, HSTEGO_RAW, false));
    EXPECT(strcmp(towers, "[8, 3, 2, 1] [7, 4] [6, 5]\n[8, 5] [7, 6, 3, 2] [4, 1]\n") == 0);
    EXPECT(size == strlen(towers) && decodes_to(handle, towers, "Hi"));

    OK(set_note(handle, 0));
    OK(hstego_set_pegs(handle, "CBA"));
    EXPECT(decodes_to(handle, "[6, 5] [7, 4] [8, 3, 2, 1]", "H"));
    OK(hstego_set_pegs(handle, "ABC"));

    OK(hstego_set_alphabet(handle, HSTEGO_LETTERS));
    EXPECT(decodes_to(handle, encode(handle, "oak"), "OAK"));
}

static void conversion(hstego *handle)
{
    const char *towers = "[4, 3] [1] [2]";

    output[0] = '\0';
    OK(hstego_set_format(handle, HSTEGO_PEGS));
    OK(hstego_add_text(handle, "towers", read_string, &towers));
    OK(hstego_convert(handle, append, output));
    EXPECT(strcmp(output, "(A:43, B:1, C:2)\n") == 0);
}

typedef struct key_pair {
    char secret_key[HSTEGO_SECRET_KEY_SIZE];
    char public_key[HSTEGO_PUBLIC_KEY_SIZE];
} key_pair;

static void give_keys(void *context, hstego *handle)
{
    const key_pair *const pair = (const key_pair *)context;

    OK(hstego_set_keys(handle, pair->secret_key, pair->public_key));
}

static void sealed_notes(hstego *handle)
{
    key_pair pair;
    char derived[HSTEGO_PUBLIC_KEY_SIZE];
    hstego *const reader = hstego_new();

    OK(hstego_keygen(handle, pair.secret_key, pair.public_key));
    OK(hstego_public_key(handle, pair.secret_key, derived));
    EXPECT(strcmp(derived, pair.public_key) == 0);
    give_keys(&pair, handle);
    OK(set_disks(handle, 16));
    OK(set_towers(handle, 40));
    hstego_on_key_needed(reader, give_keys, &pair);
    EXPECT(decodes_to(reader, encode(handle, "Meet at noon"), "Meet at noon"));
    hstego_free(reader);
}

static void note_mended(void *context, hstego_event event, const hstego_report *report)
{
    if (event == HSTEGO_TOWER_MENDED)
        *(uint64_t *)context = report_tower(report);
}

static void repaired_notes(hstego *handle)
{
    uint64_t mended = 0;

    OK(set_repair(handle, 2));
    OK(hstego_set_switch(handle, HSTEGO_COMPRESS, true));
    hstego_on_report(handle, note_mended, &mended);
    EXPECT(decodes_to(handle, strchr(encode(handle, "Meet at noon"), '\n'), "Meet at noon"));
    EXPECT(mended == 1);
}

static int count_pages(void *context, uint32_t page, uint32_t pages)
{
    *(uint32_t *)context = page;
    return page > pages;
}

static void pictures(hstego *handle)
{
    static const uint8_t black[16 * 16] = {0};
    uint32_t pages = 0;

    OK(hstego_set_format(handle, HSTEGO_SVG));
    OK(hstego_set_title(handle, "Homework"));
    OK(hstego_set_paper(handle, HSTEGO_LETTER));
    hstego_on_page(handle, count_pages, &pages);
    EXPECT(decodes_to(handle, encode(handle, "Hi"), "Hi"));
    EXPECT(pages == 1 && strstr(output, "Homework") != NULL);

    (void)add_pixels(handle, NULL, black, 16, 16);
    EXPECT(hstego_decode(handle, append, output) == HSTEGO_DAMAGED);
}

static int cancel(void *context, uint64_t bytes_read)
{
    (void)context;
    return bytes_read > 0;
}

static void errors(hstego *handle)
{
    const char *message = "Hi";

    EXPECT(!decodes_to(handle, "[8, 3, 2, 1] [7, 4] [6, 5]\n[] [8, 7, 6, 5, 4, 3, 2, 1] []\n", ""));
    const hstego_report *const report = hstego_error(handle);
    EXPECT(report_line(report) == 2 && report_tower(report) == 2);
    EXPECT(hstego_report_text(report)[0] != '\0' && hstego_report_advice(report) != NULL);

    hstego_on_progress(handle, cancel, NULL);
    EXPECT(hstego_encode(handle, read_string, &message, append, output) == HSTEGO_CANCELLED);
    EXPECT(hstego_set_passphrase(handle, "") == HSTEGO_MISUSE);
    EXPECT(hstego_encode(handle, read_string, &message, append, output) == HSTEGO_MISUSE);
}

static void game(void)
{
    uint8_t count[2] = {0, 2};
    char word[5];

    OK(position(4, count, sizeof count, word));
    EXPECT(strcmp(word, "AACB") == 0);
    OK(hstego_index("CCCC", count, sizeof count));
    EXPECT(count[0] == 0 && count[1] == 15);
}

int main(void)
{
    static void (*const parts[])(hstego *) = {plain_notes,    conversion, sealed_notes,
                                              repaired_notes, pictures,   errors};

    EXPECT(strcmp(hstego_version(), HSTEGO_VERSION) == 0);
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        hstego *const handle = hstego_new();

        parts[i](handle);
        hstego_free(handle);
    }
    game();
    return EXIT_SUCCESS;
}
