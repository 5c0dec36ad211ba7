/* Seeded properties of the text formats and the reader. Single cases are in tests/commands. */
#include "base/memory.h"
#include "support/notes.h"
#include "support/wrapping.h"

enum { MESSAGE_MAX = 300000 };

static const uint32_t sizes[] = {8, 8, 8, 4, 5, 7, 9, 10, 13, 16, 33, 64, 65, 120};
static uint8_t message[MESSAGE_MAX];

typedef struct note {
    hstego_format format;
    uint32_t disks;
    bool numbered, sheet;
    size_t size;
} note;

static size_t rounds(size_t quick)
{
    return getenv("THOROUGH") != NULL ? 10 * quick : quick;
}

static note some_note(uint64_t *seed, size_t longest)
{
    note plan = {.format = (hstego_format)random_below(seed, HSTEGO_ART + 1),
                 .disks = sizes[random_below(seed, HS_COUNT(sizes))]};

    if (plan.format == HSTEGO_ART && plan.disks > 64)
        plan.disks = 64;
    plan.numbered = plan.format != HSTEGO_JSON && random_below(seed, 2) == 0;
    plan.sheet = plan.numbered && random_below(seed, 3) == 0;
    plan.size = 2 + plan.disks / 4 + random_below(seed, longest);
    random_fill(seed, message, plan.size);
    return plan;
}

/* Raw, so that nothing but the reader stands between damage and a wrong message. */
static char *text_of(note plan)
{
    hstego *const writer = new_handle(plan.disks);

    assert_ok(hstego_set_switch(writer, HSTEGO_RAW, true));
    assert_ok(hstego_set_format(writer, plan.format));
    assert_ok(hstego_set_switch(writer, HSTEGO_NUMBERED, plan.numbered));
    assert_ok(hstego_set_switch(writer, HSTEGO_SHEET, plan.sheet));
    hs_buffer towers = towers_of(writer, message, plan.size);
    char *const text = strdup((const char *)towers.bytes);
    hs_buffer_free(&towers);
    hstego_free(writer);
    return text;
}

typedef struct outcome {
    hstego_status status;
    bool right;
    size_t flaws;
    uint64_t line;
} outcome;

typedef struct trickle {
    hs_span rest;
    uint64_t seed;
} trickle;

static int read_some(void *context, void *buffer, size_t capacity, size_t *size)
{
    trickle *const source = context;

    *size = hs_min(hs_min(capacity, source->rest.size), 1 + random_below(&source->seed, 700));
    memcpy(buffer, source->rest.bytes, *size);
    source->rest = (hs_span){source->rest.bytes + *size, source->rest.size - *size};
    return 0;
}

static int collect(void *context, const void *bytes, size_t size)
{
    hs_error error;

    return hs_buffer_append(context, bytes, size, &error) != HSTEGO_OK;
}

static void count_flaw(void *context, hstego_event event, const hstego_report *report)
{
    (void)report;
    *(size_t *)context += event == HSTEGO_TOWER_DAMAGED || event == HSTEGO_TOWER_MISSING;
}

static outcome read_back(const void *text, size_t text_size, size_t size)
{
    hstego *const reader = hstego_new();
    trickle source = {{text, text_size}, text_size};
    hs_buffer back = {0};
    outcome result = {0};

    assert_ok(hstego_set_switch(reader, HSTEGO_RAW, true));
    hstego_on_report(reader, count_flaw, &result.flaws);
    assert_ok(hstego_add_text(reader, NULL, read_some, &source));
    result.status = hstego_decode(reader, collect, &back);
    result.right =
        result.status == HSTEGO_OK && back.size == size && memcmp(back.bytes, message, size) == 0;
    result.line = hstego_report_line(hstego_error(reader));
    hs_buffer_free(&back);
    hstego_free(reader);
    return result;
}

static void assert_reads(char *text, size_t size)
{
    const outcome result = read_back(text, strlen(text), size);

    if (!result.right)
        fail_msg("status %d at line %d of\n%.700s", result.status, (int)result.line, text);
    free(text);
}

static const char *pick(uint64_t *seed, const char *const *choices, size_t count)
{
    return choices[random_below(seed, count)];
}

#define PICK(seed, choices) pick(seed, choices, HS_COUNT(choices))

static char *lay_out(uint64_t *seed, note plan, char *text)
{
    static const char *const margins[] = {"- ", "* ", "\xE2\x80\xA2 ",
                                          "[25/12/26, 12:01] Ann Lee: ", "12:01 <ann> "};
    const bool a_tower_a_line = !plan.sheet && plan.format != HSTEGO_JSON;
    /* Up to four disks, a tower out of its order may be taken for chance, and the note refused. */
    const bool has_small_tower = (plan.size * 8 - 1) % plan.disks < 4;

    if (plan.format == HSTEGO_ART)
        return text;
    if (plan.numbered && a_tower_a_line && !has_small_tower && random_below(seed, 2) == 0)
        return around_lines(shuffle_lines(text, seed), PICK(seed, margins), "");
    if (random_below(seed, 2) == 0)
        return rewrap(text, random_below(seed, 4) == 0 ? SIZE_MAX / 2 : random_below(seed, 80));
    return a_tower_a_line ? around_lines(text, PICK(seed, margins), "") : text;
}

static char *send(uint64_t *seed, char *text)
{
    static const char *const greetings[] = {
        "", "```\n", "Hi Bob,\n\n", "A cab (see [1], [2]) is waiting:\n\n",
        "From: ann@example.org\nDate: Fri, 25 Dec 2026 10:01:02 +0100\nSubject: [club] week 3\n\n"};
    static const char *const farewells[] = {"", "```\n", "Bye!\n", "\nIs [3] [2] [1] one too?\n",
                                            "-- \nAnn\n[1] https://example.org/3/2/1\n"};
    static const char *const quotes[] = {"", "> ", ">> ", "> > ", "    ", "\t"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n\n", "  \n", "<br>\n"};
    static const char *const changes[][2] = {
        {" ", " "},   {" ", "\xC2\xA0"},     {" ", "&nbsp;"},       {",", "\xEF\xBC\x8C"},
        {"[", "\\["}, {"[", "\xE3\x80\x90"}, {"-", "\xE2\x80\x93"}, {"1", "\xEF\xBC\x91"}};
    const char *const *const change = changes[random_below(seed, HS_COUNT(changes))];

    text = around_all(text, PICK(seed, greetings), "");
    text = around_all(text, "", PICK(seed, farewells));
    text = around_lines(text, PICK(seed, quotes), "");
    return replace_all(replace_all(text, change[0], change[1]), "\n", PICK(seed, line_ends));
}

TEST(every_format_comes_back_through_every_wrapping)
{
    uint64_t seed = 1;

    for (size_t round = 0; round < rounds(1500); round++) {
        const note plan = some_note(&seed, 30);

        assert_reads(send(&seed, lay_out(&seed, plan, text_of(plan))), plan.size);
    }
}

TEST(wide_encodings_are_read_with_and_without_a_mark)
{
    uint64_t seed = 2;

    for (size_t round = 0; round < 80; round++) {
        const note plan = some_note(&seed, 300);
        char *const text = around_all(text_of(plan), round & 1 ? "\xEF\xBB\xBF" : "", "");
        hs_buffer wide = widen(text, round & 2 ? 4 : 2, round & 4);

        assert_true(read_back(wide.bytes, wide.size, plan.size).right);
        hs_buffer_free(&wide);
    }
}

/* Longer than the reader's blocks and its hold, and long enough for the fast path. */
TEST(long_notes_come_back_clean_and_wrapped)
{
    uint64_t seed = 3;

    for (size_t round = 0; round < 24; round++) {
        const note plan = some_note(&seed, 20000);

        assert_reads(text_of(plan), plan.size);
        assert_reads(send(&seed, lay_out(&seed, plan, text_of(plan))), plan.size);
    }
}

TEST(every_small_size_and_the_edges_come_back)
{
    static const uint32_t edges[] = {53, 54, 63, 64, 65, 99, 100, 1000, HSTEGO_MAX_DISKS};
    uint64_t seed = 4;

    for (uint32_t i = 0; i < 17 + HS_COUNT(edges); i++) {
        for (hstego_format format = HSTEGO_RODS; format < HSTEGO_ART; format++) {
            const uint32_t disks = i < 17 ? i + 1 : edges[i - 17];
            const note plan = {.format = format, .disks = disks, .size = 1001 + disks / 2};

            random_fill(&seed, message, plan.size);
            assert_reads(text_of(plan), plan.size);
        }
    }
}

static size_t lines_before(const char *text, const char *at)
{
    size_t count = 0;

    for (; text < at; text++)
        count += *text == '\n';
    return count;
}

/* Also deep in a long note, where the fast path has to notice it. */
TEST(a_wrong_disk_is_one_damaged_tower_at_its_line)
{
    uint64_t seed = 5;

    for (size_t round = 0; round < rounds(600); round++) {
        note plan = some_note(&seed, round % 8 == 0 ? 2000 : 20);

        plan.format = plan.format == HSTEGO_ART ? HSTEGO_RODS : plan.format;
        plan.numbered = plan.sheet = false;
        plan.size = 3 * plan.disks + plan.size / plan.disks * plan.disks;
        char *const text = text_of(plan);
        char *slip = NULL;
        do
            slip = text + random_below(&seed, strlen(text));
        while (strchr(plan.format == HSTEGO_WORD ? "ABC" : "123456789", *slip) == NULL);
        *slip = "lS"[random_below(&seed, 2)];

        const outcome result = read_back(text, strlen(text), plan.size);
        const bool is_named = result.status == HSTEGO_DAMAGED && result.flaws == 1 &&
                              result.line == 1 + lines_before(text, slip);
        /* Two of the named pegs may make a smaller tower, and the note then seems to be two. */
        const bool is_split = result.status == HSTEGO_AMBIGUOUS && plan.format == HSTEGO_PEGS;
        if (!is_named && !is_split)
            fail_msg("status %d, %zu flaws, line %d: %.300s", result.status, result.flaws,
                     (int)result.line, slip - hs_min((size_t)(slip - text), 150));
        free(text);
    }
}

/* Whatever keeps a disk of the first or last tower must not pass for prose. */
TEST(a_note_cut_inside_a_tower_is_never_read_as_a_shorter_one)
{
    uint64_t seed = 6;

    for (size_t round = 0; round < 120; round++) {
        const note plan = {
            .format = (hstego_format)(round % 3), .disks = round & 1 ? 8 : 16, .size = 8};

        random_fill(&seed, message, plan.size);
        char *const text = text_of(plan);
        const size_t size = strlen(text);
        const char *const disks = plan.format == HSTEGO_WORD ? "ABC" : "123456789";
        for (size_t at = 1; at < size; at++) {
            const char *start = text + at;

            while (start > text && start[-1] != '\n')
                start--;
            const bool head_kept = start + strcspn(start, disks) < text + at;
            const bool tail_kept = strcspn(text + at, disks) < strcspn(text + at, "\n");
            /* Half a word of 16 letters is a last tower of 8 disks, which nothing can tell. */
            const bool is_half = plan.format == HSTEGO_WORD && text + at - start == 8;

            if (!head_kept || !tail_kept)
                continue;
            if (!is_half && read_back(text, at, 0).status == HSTEGO_OK)
                fail_msg("read without its end: %.*s", (int)at, text);
            if (start == text && read_back(text + at, size - at, 0).status == HSTEGO_OK)
                fail_msg("read without its start: %s", text + at);
        }
        free(text);
    }
}

TEST(numbered_towers_are_reordered_up_to_the_limit_and_stream_past_it)
{
    uint64_t seed = 7;
    note plan = {.format = HSTEGO_WORD, .disks = 64, .numbered = true, .size = 131727};

    random_fill(&seed, message, MESSAGE_MAX);
    assert_reads(shuffle_lines(text_of(plan), &seed), plan.size);
    plan.disks = 16;
    plan.size = MESSAGE_MAX;
    assert_reads(text_of(plan), plan.size);

    char *const shuffled = shuffle_lines(text_of(plan), &seed);
    assert_int_not_equal(read_back(shuffled, strlen(shuffled), plan.size).status, HSTEGO_OK);
    free(shuffled);
}

TEST(a_note_is_found_in_much_prose)
{
    uint64_t seed = 8;
    hs_buffer prose = {0};
    const hs_sink out = hs_buffer_sink(&prose);
    hs_error error;

    for (size_t i = 0; i < 5000; i++)
        assert_ok(
            hs_write_string(&out, "Take a cab to gate 7 (see [2]), or be back at 3.\n", &error));
    assert_ok(hs_buffer_fill(&prose, 0, 1, &error));
    for (size_t round = 0; round < 8; round++) {
        const note plan = some_note(&seed, 10);

        assert_reads(around_all(text_of(plan), (char *)prose.bytes, (char *)prose.bytes),
                     plan.size);
    }
    hs_buffer_free(&prose);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_comes_back_through_every_wrapping),
        cmocka_unit_test(wide_encodings_are_read_with_and_without_a_mark),
        cmocka_unit_test(long_notes_come_back_clean_and_wrapped),
        cmocka_unit_test(every_small_size_and_the_edges_come_back),
        cmocka_unit_test(a_wrong_disk_is_one_damaged_tower_at_its_line),
        cmocka_unit_test(a_note_cut_inside_a_tower_is_never_read_as_a_shorter_one),
        cmocka_unit_test(numbered_towers_are_reordered_up_to_the_limit_and_stream_past_it),
        cmocka_unit_test(a_note_is_found_in_much_prose),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
