/*
 * Usage: camera FIRST_SEED SHOTS
 *
 * Takes the reader past what it promises, and counts the notes that are right, refused and misread.
 * Fails if any is misread. Such a shot, and a fair one that is refused, is kept in $KEEP if that is
 * set.
 */
#include <inttypes.h>

#include "api/front_end.h"
#include "bench/picture_file.h"
#include "files/draw/canvas.h"
#include "support/camera.h"
#include "support/testing.h"

enum { MESSAGE_MAX = 36, BLOTS = 6 };
enum { RIGHT, REFUSED, MISREAD, OUTCOMES };

typedef struct trial {
    const char *name;
    double hardness;
    uint32_t side;
    bool blotted, cropped;
} trial;

static const trial trials[] = {{"fair, 1,600 pixels", 0.5, 1600, false, false},
                               {"careless, 1,400 pixels", 1, 1400, false, false},
                               {"careless, 700 pixels", 1, 700, false, false},
                               {"blotted", 0.5, 1000, true, false},
                               {"cropped", 0.5, 1000, false, true}};

/* Half are raw, so that no check hides a tower that was misread. */
static const char *const kinds[] = {"marked, raw", "unmarked, raw", "marked, checked",
                                    "unmarked, checked"};

typedef struct note {
    uint8_t message[MESSAGE_MAX];
    size_t size, kind;
    hs_buffer storage;
    hs_pixels page;
} note;

static bool is_raw(const note *drawn)
{
    return drawn->kind < 2;
}

static void draw(note *drawn, uint64_t *state)
{
    hstego *const handle = hstego_new();
    const uint32_t disks = 3 + (uint32_t)random_below(state, 10);
    const char *png = NULL;
    size_t size = 0;
    hs_error error;

    drawn->size = 1 + random_below(state, is_raw(drawn) ? 2 * disks : disks);
    random_fill(state, drawn->message, drawn->size);
    hstego_set_disks(handle, disks);
    hstego_set_format(handle, HSTEGO_SVG);
    hs_handle_extras(handle)->open_canvas = hs_png_canvas_open;
    hstego_set_switch(handle, is_raw(drawn) ? HSTEGO_RAW : HSTEGO_CHECK, true);
    hs_handle_style(handle)->marked = drawn->kind % 2 == 0;
    hstego_set_switch(handle, HSTEGO_SHEET, random_below(state, 4) == 0);
    assert_ok(hstego_encode_buffer(handle, drawn->message, drawn->size, &png, &size));

    hs_span file = {(const uint8_t *)png, size};
    const hs_source source = hs_span_source(&file, NULL);
    assert_ok(read_picture_file(&source, &drawn->storage, &drawn->page, &error));
    hstego_free(handle);
}

/* Patches of paper, of ink and of any grey, from a speck to one that hides a tower. */
static void blot(uint8_t *grey, const hs_pixels *page, uint64_t *state)
{
    const size_t most = random_below(state, 4) == 0 ? 3 : 14;
    const size_t width = 4 + random_below(state, page->width / most);
    const size_t height = 4 + random_below(state, page->height / most);
    const size_t left = random_below(state, page->width - width);
    const size_t top = random_below(state, page->height - height);
    const size_t shade = random_below(state, 512);

    for (size_t y = top; y < top + height; y++)
        memset(grey + y * page->width + left, shade < 255 ? (int)shade : 255, width);
}

static hs_pixels take_shot(const note *drawn, const trial *kind, uint64_t seed, hs_buffer *storage)
{
    hs_buffer print = {0};
    hs_pixels page = drawn->page;
    hs_error error;

    assert_ok(hs_buffer_append(&print, page.grey, (size_t)page.width * page.height, &error));
    page.grey = print.bytes;
    for (int i = 0; kind->blotted && i < BLOTS; i++)
        blot(print.bytes, &page, &seed);
    if (kind->cropped) {
        const uint32_t cut = (uint32_t)random_below(&seed, page.height / 2);
        page.grey += random_below(&seed, 2) * cut * page.width;
        page.height -= cut;
    }

    const shot how = framed_shot(&page, seed, kind->side, kind->hardness);
    const hs_pixels pixels = photograph(&page, &how, storage);
    hs_buffer_free(&print);
    return pixels;
}

static int append(void *context, const void *bytes, size_t size)
{
    hs_error error;

    return (int)hs_buffer_append(context, bytes, size, &error);
}

static size_t outcome_of(const note *drawn, const hs_pixels *pixels)
{
    hstego *const handle = hstego_new();
    hs_buffer got = {0};
    size_t outcome = REFUSED;

    hstego_set_switch(handle, HSTEGO_RAW, is_raw(drawn));
    hstego_add_pixels(handle, NULL, pixels->grey, pixels->width, pixels->height);
    if (hstego_decode(handle, append, &got) == HSTEGO_OK)
        outcome = got.size == drawn->size && memcmp(got.bytes, drawn->message, got.size) == 0
                      ? RIGHT
                      : MISREAD;
    hs_buffer_free(&got);
    hstego_free(handle);
    return outcome;
}

static void keep(const hs_pixels *pixels, size_t outcome, size_t kind, uint64_t seed)
{
    char path[4096];

    if (getenv("KEEP") == NULL)
        return;
    (void)snprintf(path, sizeof path, "%s/%s-%zu-%" PRIu64 ".pgm", getenv("KEEP"),
                   outcome == MISREAD ? "misread" : "refused", kind, seed);
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    (void)fprintf(file, "P5 %" PRIu32 " %" PRIu32 " 255\n", pixels->width, pixels->height);
    (void)fwrite(pixels->grey, pixels->width, pixels->height, file);
    assert_int_equal(fclose(file), 0);
}

int main(int count, char **words)
{
    size_t tally[HS_COUNT(trials)][HS_COUNT(kinds)][OUTCOMES] = {{{0}}}, misread = 0;
    hs_buffer taken = {0};

    if (count != 3)
        return 2;
    const uint64_t first = strtoull(words[1], NULL, 10);
    const uint64_t notes = strtoull(words[2], NULL, 10) / HS_COUNT(trials);
    for (uint64_t seed = first; seed < first + notes; seed++) {
        note drawn = {.kind = seed % HS_COUNT(kinds)};
        uint64_t state = seed;

        draw(&drawn, &state);
        for (size_t i = 0; i < HS_COUNT(trials); i++) {
            const hs_pixels pixels = take_shot(&drawn, &trials[i], 8 * seed + i, &taken);
            const size_t outcome = outcome_of(&drawn, &pixels);

            tally[i][drawn.kind][outcome]++;
            misread += outcome == MISREAD;
            if (outcome == MISREAD || (outcome == REFUSED && i < 2))
                keep(&pixels, outcome, i, seed);
        }
        hs_buffer_free(&drawn.storage);
    }
    hs_buffer_free(&taken);

    printf("%-24s", "right/refused/misread");
    for (size_t kind = 0; kind < HS_COUNT(kinds); kind++)
        printf(" %18s", kinds[kind]);
    for (size_t i = 0; i < HS_COUNT(trials); i++) {
        printf("\n%-24s", trials[i].name);
        for (size_t kind = 0; kind < HS_COUNT(kinds); kind++)
            printf(" %10zu/%3zu/%3zu", tally[i][kind][RIGHT], tally[i][kind][REFUSED],
                   tally[i][kind][MISREAD]);
    }
    printf("\n");
    return misread > 0;
}
