/*
 * Text model 1 beside general compressors, a line at a time.
 *
 *     bench-compress CORPUS-DIRECTORY [FILE...]
 *
 * Of the corpus it reads only the lines that training left out, every twentieth; of each FILE,
 * every line.
 */
#include <brotli/encode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"
#include "note/compress.h"
#include "support/testing.h"

enum { ROOM = 2 * HS_COMPRESS_MAX, ZLIB_WRAPPER = 6, ZSTD_LEVEL = 19, NOTE_SIZE = 100, TRIES = 5 };

static const char *const corpus_files[] = {"en.txt", "en-chat.txt", "de.txt", "es.txt",
                                           "fr.txt", "it.txt",      "pt.txt", "ru.txt",
                                           "uk.txt", "ja.txt",      "zh.txt"};

static uint8_t scratch[ROOM];

static _Noreturn void die(const char *who, const char *why)
{
    (void)fprintf(stderr, "%s: %s\n", who, why);
    exit(EXIT_FAILURE);
}

static size_t hstego_size(hs_span text)
{
    hs_buffer body = {0};
    hs_buffer back = {0};
    hs_error error = {0};

    if (hs_compress(text.bytes, text.size, &body, &error) != HSTEGO_OK ||
        hs_expand(body.bytes, body.size, &back, &error) != HSTEGO_OK ||
        !hs_spans_equal(text, (hs_span){back.bytes, back.size}))
        die("hstego", "a text did not come back");
    const size_t size = body.size;

    hs_buffer_free(&body);
    hs_buffer_free(&back);
    return size;
}

/* What gzip -9 writes, less its 18 bytes of header and trailer. */
static size_t deflate_size(hs_span text)
{
    uLongf size = ROOM;

    if (compress2(scratch, &size, text.bytes, text.size, Z_BEST_COMPRESSION) != Z_OK)
        die("zlib", "it failed");
    return size - ZLIB_WRAPPER;
}

static size_t brotli_size(hs_span text)
{
    size_t size = ROOM;

    if (!BrotliEncoderCompress(BROTLI_MAX_QUALITY, 16, BROTLI_MODE_TEXT, text.size, text.bytes,
                               &size, scratch))
        die("brotli", "it failed");
    return size;
}

static size_t zstd_size(hs_span text)
{
    const size_t size = ZSTD_compress(scratch, ROOM, text.bytes, text.size, ZSTD_LEVEL);

    if (ZSTD_isError(size))
        die("zstd", ZSTD_getErrorName(size));
    return size;
}

static size_t (*const coders[])(hs_span) = {hstego_size, deflate_size, brotli_size, zstd_size};

static void print_ratios(const char *name, const hs_span *texts, size_t count)
{
    (void)printf("%-24s %6zu", name, count);
    for (size_t coder = 0; coder < HS_COUNT(coders) && count > 0; coder++) {
        double sum = 0;

        for (size_t i = 0; i < count; i++)
            sum += (double)coders[coder](texts[i]) / (double)texts[i].size;
        (void)printf(" %8.3f", sum / (double)count);
    }
    (void)printf("\n");
}

enum { HELD_OUT = 20, MOST_LINES = 100000 };
static hs_span lines[MOST_LINES];

/* Puts every `step`-th line of the text in `lines`, and returns how many those are. */
static size_t take_lines(const hs_buffer *text, size_t step)
{
    const char *line = (const char *)text->bytes;
    size_t count = 0;

    for (size_t number = 1; *line != '\0' && count < MOST_LINES; number++) {
        const size_t size = strcspn(line, "\n");

        if (number % step == 0 && size > 0 && size <= HS_COMPRESS_MAX)
            lines[count++] = (hs_span){(const uint8_t *)line, size};
        line += size + (line[size] == '\n');
    }
    return count;
}

static hs_buffer read_corpus_file(const char *corpus, const char *name)
{
    char path[4096];

    (void)snprintf(path, sizeof path, "%s/%s", corpus, name);
    return read_file(path);
}

static void measure(const char *name, hs_buffer text, size_t step)
{
    const char *const slash = strrchr(name, '/');

    print_ratios(slash == NULL ? name : slash + 1, lines, take_lines(&text, step));
    hs_buffer_free(&text);
}

static void print_time(const char *name, hs_span text)
{
    clock_t best = 0;

    for (int i = 0; i < TRIES; i++) {
        const clock_t start = clock();

        (void)hstego_size(text);
        const clock_t taken = clock() - start;

        best = i == 0 || taken < best ? taken : best;
    }
    (void)printf("%-24s %6zu %8.2f\n", name, text.size, 1e3 * (double)best / CLOCKS_PER_SEC);
}

static void measure_long_texts(const char *corpus)
{
    static uint8_t noise[HS_COMPRESS_MAX];
    hs_buffer file = read_corpus_file(corpus, "en.txt");
    hs_buffer english = {0};
    uint64_t seed = 1;
    hs_error error;

    for (size_t i = 0, count = take_lines(&file, HELD_OUT); i < count; i++)
        assert_ok(hs_buffer_append(&english, lines[i].bytes, lines[i].size + 1, &error));
    random_fill(&seed, noise, sizeof noise);
    const hs_span longest = {english.bytes, hs_min(english.size, HS_COMPRESS_MAX)};

    print_ratios("en.txt as one message", &longest, longest.size > 0);
    (void)printf("\n%-24s %6s %8s\n", "Coding plus decoding", "bytes", "CPU ms");
    print_time("a note", (hs_span){english.bytes, hs_min(english.size, NOTE_SIZE)});
    print_time("English", longest);
    print_time("random bytes", (hs_span){noise, sizeof noise});
    hs_buffer_free(&english);
    hs_buffer_free(&file);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        die("usage", "bench-compress CORPUS-DIRECTORY [FILE...]");
    (void)printf("%-24s %6s %8s %8s %8s %8s\n", "Mean coded/original", "lines", "hstego", "gzip",
                 "brotli", "zstd");
    for (size_t i = 0; i < HS_COUNT(corpus_files); i++)
        measure(corpus_files[i], read_corpus_file(argv[1], corpus_files[i]), HELD_OUT);
    for (int i = 2; i < argc; i++)
        measure(argv[i], read_file(argv[i]), 1);
    measure_long_texts(argv[1]);
    return EXIT_SUCCESS;
}
