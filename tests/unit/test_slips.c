/* Whatever happens to the lines of a note as it is written by default, no other message is read. */
#include "base/memory.h"
#include "support/notes.h"

enum { LINES_MAX = 400, LINE_SIZE = 128 };

static const char message[] = "Do not come at noon; come at 7.";

typedef struct lines {
    char at[LINES_MAX][LINE_SIZE];
    size_t count;
} lines;

static void split(const hs_buffer *text, lines *note)
{
    note->count = 0;
    for (const char *line = (const char *)text->bytes; *line != '\0'; line = strchr(line, '\n') + 1)
        (void)snprintf(note->at[note->count++], LINE_SIZE, "%.*s", (int)strcspn(line, "\n"), line);
}

static hstego_status read_lines(hstego *reader, const lines *note)
{
    hs_buffer text = {0};
    const hs_sink out = hs_buffer_sink(&text);
    hs_error error;
    hs_span back;

    assert_ok(hs_buffer_reserve(&text, 1, &error));
    for (size_t i = 0; i < note->count; i++)
        assert_ok(hs_print(&out, &error, "%s\n", note->at[i]));

    const hstego_status status = open_towers(reader, &text, &back);
    if (status == HSTEGO_OK &&
        !hs_spans_equal(back, (hs_span){(const uint8_t *)message, sizeof message - 1}))
        fail_msg("\"%.*s\" from\n%.*s", (int)back.size, back.bytes, (int)text.size, text.bytes);
    hs_buffer_free(&text);
    return status;
}

/* Makes the lines from `from` on begin at `to`, which loses or repeats some. */
static void shift(lines *note, size_t from, size_t to)
{
    memmove(note->at[to], note->at[from], (note->count - from) * LINE_SIZE);
    note->count = note->count - from + to;
}

typedef enum slip { LOSE, DOUBLE, SWAP, MISTYPE, CUT_START, CUT_END, SLIPS } slip;

static void make_slip(uint64_t *seed, lines *note)
{
    const size_t at = random_below(seed, note->count - 1);
    char *const line = note->at[at];
    char kept[LINE_SIZE];

    switch ((slip)random_below(seed, SLIPS)) {
    case LOSE:
        shift(note, at + 1, at);
        break;
    case DOUBLE:
        shift(note, at, at + 1);
        break;
    case SWAP:
        memcpy(kept, line, LINE_SIZE);
        memcpy(line, note->at[at + 1], LINE_SIZE);
        memcpy(note->at[at + 1], kept, LINE_SIZE);
        break;
    case MISTYPE:
        if (line[0] != '\0')
            line[random_below(seed, strlen(line))] = "12345678ABC "[random_below(seed, 12)];
        break;
    case CUT_START:
        shift(note, at + 1, 0);
        break;
    default:
        line[random_below(seed, strlen(line) + 1)] = '\0';
        note->count = at + 1;
    }
}

TEST(no_slip_gives_another_message_in_any_notation)
{
    static lines whole, spoilt;
    hstego *const handle = hstego_new();
    uint64_t seed = 1;

    for (unsigned style = 0; style < 2 * (HSTEGO_ART + 1); style++) {
        const hstego_format format = (hstego_format)(style / 2);

        assert_ok(hstego_set_format(handle, format));
        assert_ok(
            hstego_set_switch(handle, HSTEGO_NUMBERED, style % 2 == 1 && format != HSTEGO_JSON));
        hs_buffer text = towers_of(handle, message, sizeof message - 1);
        split(&text, &whole);
        hs_buffer_free(&text);
        assert_ok(read_lines(handle, &whole));
        for (int round = 0; round < (getenv("THOROUGH") != NULL ? 400 : 40); round++) {
            spoilt = whole;
            make_slip(&seed, &spoilt);
            (void)read_lines(handle, &spoilt);
        }
    }
    hstego_free(handle);
}

/* What is left of such a line is a smaller tower, or a word that would end the run. */
TEST(a_slip_does_not_make_several_notes_of_one)
{
    static const struct {
        hstego_format format;
        const char *line;
    } slips[] = {{HSTEGO_RODS, "[8, 7 [5, 4, 3, 2, 1] [6]"},
                 {HSTEGO_RODS, "[8, 7].[5, 4, 3, 2, 1] [6]"},
                 {HSTEGO_PEGS, "(AX87, B:54321, C:6)"},
                 {HSTEGO_PEGS, "(1:87, B:54321, C:6)"},
                 {HSTEGO_WORD, "AACBB BBB"},
                 {HSTEGO_WORD, "AACBBBB B"}};
    static lines note;
    hstego *const handle = hstego_new();

    for (size_t i = 0; i < HS_COUNT(slips); i++) {
        assert_ok(hstego_set_format(handle, slips[i].format));
        hs_buffer text = towers_of(handle, "Meet at noon", 12);
        split(&text, &note);
        hs_buffer_free(&text);
        (void)snprintf(note.at[6], LINE_SIZE, "%s", slips[i].line);
        assert_int_equal(read_lines(handle, &note), HSTEGO_DAMAGED);
        assert_contains(error_text(handle), "tower 7 is damaged");
    }
    hstego_free(handle);
}

TEST(a_mistyped_number_is_mended_in_a_sealed_note)
{
    static lines note;
    hstego *const handle = new_handle(8);
    uint64_t seed = 2;

    pair_up(handle, handle);
    assert_ok(hstego_set_repair(handle, 4));
    for (int round = 0; round < 60; round++) {
        hs_buffer text = towers_of(handle, message, sizeof message - 1);

        split(&text, &note);
        hs_buffer_free(&text);
        char *const line = note.at[random_below(&seed, note.count)];
        line[random_below(&seed, strcspn(line, "."))] = (char)('0' + random_below(&seed, 10));
        assert_ok(read_lines(handle, &note));
    }
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_slip_gives_another_message_in_any_notation),
        cmocka_unit_test(a_slip_does_not_make_several_notes_of_one),
        cmocka_unit_test(a_mistyped_number_is_mended_in_a_sealed_note),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
