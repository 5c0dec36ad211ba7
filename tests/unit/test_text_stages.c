/* Each stage of the text reader by itself. */
#include "base/memory.h"
#include "support/testing.h"
#include "text/find/finder.h"
#include "text/group/likeness.h"
#include "text/run_store.h"
#include "text/scan/fold.h"
#include "text/scan/prose.h"
#include "text/text.h"

#define H "[8, 3, 2, 1] [7, 4] [6, 5]"
#define I "[8, 5] [7, 6, 3, 2] [4, 1]"
#define HI H "\n" I "\n"

static hs_error error;
static hs_span unread;
static hs_source source;

static const hs_source *source_of(const char *text)
{
    unread = (hs_span){(const uint8_t *)text, strlen(text)};
    source = hs_span_source(&unread, NULL);
    return &source;
}

/* A finder that has searched the text's first batch. */
static hs_finder *search(const char *text)
{
    hs_finder *const finder = hs_alloc(1, sizeof *finder);

    finder->order = HS_USUAL_ORDER;
    assert_ok(hs_tokens_open(&finder->parser.tokens, source_of(text), 1, &error));
    assert_ok(hs_find(finder, &error));
    return finder;
}

static void free_finder(hs_finder *finder)
{
    hs_finder_close(finder);
    hs_free(finder);
}

static void assert_folds(const char *text, const char *wanted)
{
    hs_escape_state state = {0};
    hs_span rest = {(const uint8_t *)text, strlen(text)};
    uint8_t folded[100] = {0};

    hs_fold_text(&state, &rest, rest.size, folded);
    assert_string_equal((const char *)folded, wanted);
}

TEST(escapes_and_odd_characters_fold_to_ascii)
{
    assert_folds("\\[3,&nbsp;2&#93;", "[3, 2]");
    assert_folds("\xE3\x80\x90\xEF\xBC\x93\xE3\x80\x91\xE2\x80\x8B", "[3]");
    assert_folds("\\u005b1%5D\x1B[0m", "[1]");
    assert_folds("a<br class=\"\">b[br]c\\par d", "a\2b\2c\2d");
    assert_folds("<b>3</b>,=C2=A02", "3, 2");
    assert_folds("=3= A=20", "=3= A=20");
}

TEST(tokens_have_no_quote_marks_or_spaces)
{
    static const uint32_t kinds[] = {
        HS_NUMBER, HS_DOT,   HS_OPEN,  HS_LETTERS | HS_PEG_NAME, HS_COLON,
        HS_DASH,   HS_CLOSE, HS_BREAK, HS_WORD | HS_SAYS_MOVES,  HS_BREAK,
        HS_END};
    hs_finder *const finder = search("> > 12. **(B:--)**\r\n\nMoves");
    const hs_token *const tokens = finder->parser.tokens.at + 1;

    for (size_t i = 0; i < HS_COUNT(kinds); i++)
        assert_int_equal(tokens[i].kind, kinds[i]);
    assert_int_equal(tokens[0].value, 12);
    assert_int_equal(tokens[0].depth, 2);
    assert_int_equal(tokens[3].peg, HS_PEG_B);
    assert_int_equal(tokens[7].value, 2);
    assert_int_equal(tokens[8].line, 3);
    free_finder(finder);
}

static bool is_prose(const char *line)
{
    return hs_is_plain_prose((const uint8_t *)line, strlen(line));
}

TEST(only_prose_without_any_part_of_a_tower_is_passed_over)
{
    assert_true(is_prose("We met at 20, took the cab to the station (see [2]) and\n"));
    assert_false(is_prose("We met in the morning, and the tower was [1] [] [] then.\n"));
    assert_false(is_prose("We met in the morning, and the tower was aacb then.\n"));
    assert_false(is_prose("We met in the morning, and the first tower was [8,\n"));
    assert_false(is_prose("We met in the morning, and the first tower had left:\n"));
    assert_false(is_prose("Too short.\n"));
}

static void assert_finds(const char *text, hs_form form, hs_fault_kind fault, unsigned moves)
{
    hs_finder *const finder = search(text);
    const hs_candidate *const found = finder->found.at;

    assert_int_equal(finder->found.count, 1);
    assert_int_equal(found->syntax.form, form);
    assert_int_equal(found->entry.fault.kind, fault);
    if (fault == HS_SOUND)
        assert_int_equal(hs_get_bits(found->entry.data, 0, 4), moves);
    free_finder(finder);
}

TEST(the_finder_finds_each_form_wherever_it_stands)
{
    assert_finds("so [4, 3]\n[1] [2] it is", HS_AS_LISTS, HS_SOUND, 2);
    assert_finds("so left: 4 3, middle: 1, right: 2 it is", HS_AS_LABELS, HS_SOUND, 2);
    assert_finds("so (A:432, B:1) it is", HS_AS_LABELS, HS_SOUND, 1);
    assert_finds("so 43/1/2 it is", HS_AS_CELLS, HS_SOUND, 2);
    assert_finds("so AACB it is", HS_AS_WORD, HS_SOUND, 2);
    assert_finds(" 3   |   |\n 4   1   2\n-+---+---+-\n", HS_AS_DRAWING, HS_SOUND, 2);
    assert_finds("BBBB", HS_AS_WORD, HS_OFF_THE_GAME, 0);
    assert_finds("[4, 3] [3] [2]", HS_AS_LISTS, HS_DISK_TWICE, 0);
}

static hs_gap gap_of(const char *text)
{
    hs_finder *const finder = search(text);
    const hs_gap gap = hs_measure_gap(&finder->parser.tokens, 1, finder->found.end);

    free_finder(finder);
    return gap;
}

TEST(gaps_are_alike_if_their_words_are)
{
    assert_int_equal(gap_of("[12:01] Ann Lee:").words, gap_of("[9:45 PM] ann lee:").words);
    assert_int_not_equal(gap_of("[12:01] Ann Lee:").words, gap_of("[12:01] Bob Lee:").words);
    assert_int_equal(gap_of("- moves: 71").words, 0);
    assert_int_not_equal(gap_of("------").words, 0);
    assert_true(gap_of("[12:01] Ann:").has_time);
}

/* How like the tower on the first line the second line is. */
static hs_likeness likeness_of(const char *text)
{
    hs_finder *const finder = search(text);
    hs_tokens *const tokens = &finder->parser.tokens;
    const hs_member model = {.tower = finder->found.at[0], .disks = 8};
    const size_t start = hs_next_break(tokens, model.tower.end, SIZE_MAX) + 1;
    const hs_likeness likeness = hs_fragment_at(tokens, start, finder->found.end, &model).likeness;

    free_finder(finder);
    return likeness;
}

TEST(fragments_are_more_or_less_like_a_tower)
{
    assert_int_equal(likeness_of(H "\n[8, 5] [7, 6, 3 2 [4, 1]"), HS_NEAR);
    assert_int_equal(likeness_of(H "\n[8, 5"), HS_CUT);
    assert_int_equal(likeness_of(H "\n[2]"), HS_FAINT);
    assert_int_equal(likeness_of(H "\n???"), HS_BLOT);
    assert_int_equal(likeness_of(H "\n[2026, 12, 25]"), HS_UNLIKE);
    assert_int_equal(likeness_of("ABCCBAAA\nABBAXBBC"), HS_NEAR);
    assert_int_equal(likeness_of("ABCCBAAA\nABB"), HS_FAINT);
    assert_int_equal(likeness_of("ABCCBAAA\nBye"), HS_UNLIKE);
}

/* Writes down the runs: a mark for each cut, each sound tower's character, and '?' for the rest. */
typedef struct recorder {
    hs_part_sink runs;
    char text[100];
    size_t size;
    hs_run_store store;
} recorder;

static hstego_status record_part(hs_part_sink *sink, const hs_part *part, hs_error *failure)
{
    recorder *const self = (recorder *)sink;

    self->text[self->size++] = (char)(part->cut == HS_NEW_RUN ? '|'
                                      : part->cut == HS_PAUSE ? '_'
                                                              : '~');
    return hs_store_begin(&self->store, part, failure);
}

static hstego_status record_entry(hs_part_sink *sink, const hs_entry *entry, hs_error *failure)
{
    recorder *const self = (recorder *)sink;

    for (size_t i = 0; i < entry->count; i++)
        self->text[self->size++] = (char)(hs_is_sound(entry) ? entry->data[i] : '?');
    return hs_store_put(&self->store, entry, failure);
}

static recorder runs_of(const char *text)
{
    recorder record = {.runs = {record_part, record_entry}};
    bool has_words = false;

    assert_ok(hs_text_read_runs(source_of(text), 1, &(hs_part_options){.order = HS_USUAL_ORDER},
                                &record.runs, &has_words, &error));
    return record;
}

static void assert_runs(const char *text, const char *wanted)
{
    recorder record = runs_of(text);

    assert_string_equal(record.text, wanted);
    hs_store_free(&record.store);
}

TEST(a_gap_unlike_the_others_ends_a_run)
{
    assert_runs(HI HI, "|HiHi");
    assert_runs(HI "\n" HI, "|Hi_Hi");
    assert_runs(HI "And then\n" HI, "|Hi|Hi");
    assert_runs(HI "------\n" HI, "|Hi|Hi");
    assert_runs(H "\n------\n" I "\n------\n" H "\n", "|HiH");
    assert_runs(HI "> " H "\n> " I, "|Hi|Hi");
    assert_runs(HI H " and so on", "|Hi~H");
}

TEST(what_stands_in_a_towers_place_is_a_damaged_one)
{
    assert_runs(HI "[8, 5] [7, 6, 3, 2 [4]\n" HI, "|Hi?Hi");
    assert_runs(HI "???\n" HI, "|Hi?Hi");
    assert_runs(HI HI "[8,", "|HiHi~?");
    assert_runs("4] [6, 5]\n" HI HI, "|?~HiHi");
    assert_runs(HI HI "\nSee [2] for more.\n???", "|HiHi");
}

TEST(numbers_put_towers_in_order)
{
    assert_runs("2. " I "\nOh, and\n1. " H "\n2. " I, "|Hi");
    assert_runs("1. " H "\n3. " I, "|H?i");
    assert_runs("1. " H "\n2. " I "\n1. " I "\n2. " H, "|Hi|iH");
}

static hs_copy copy_in(const char *text)
{
    recorder record = runs_of(text);

    hs_store_finish(&record.store);
    const hs_copy copy = hs_stored_parts(&record.store)[1].copy;
    hs_store_free(&record.store);
    return copy;
}

TEST(the_store_marks_runs_that_repeat_another)
{
    assert_int_equal(copy_in(HI HI "Again\n" HI HI), HS_COPY);
    assert_int_equal(copy_in(HI HI "\n" HI HI), HS_COPY);
    assert_int_equal(copy_in(HI "Again\n" HI), HS_SHORT_COPY);
    assert_int_equal(copy_in(HI "> " H "\n> " I), HS_QUOTED_COPY);
    assert_int_equal(copy_in(HI HI "Again\n" HI I "\n" H), HS_ORIGINAL);
}

/* Without this, a fast path that never starts would only show in the benchmark. */
TEST(the_fast_path_takes_over_in_each_format_and_margin)
{
    static const char *const lines[][2] = {{"", H "\n"},
                                           {"> > ", H "\r\n"},
                                           {"", "(A:8321, B:74, C:65)\n"},
                                           {"- ", "ABCCBAAA\n"},
                                           {"", "[[8,3,2,1],[7,4],[6,5]],\n"},
                                           {NULL, H "\n"}};
    static char text[40000];

    for (size_t i = 0; i < HS_COUNT(lines); i++) {
        for (int size = 0, number = 1; number <= 600; number++)
            size += lines[i][0] == NULL ? sprintf(text + size, "%d. %s", number, lines[i][1])
                                        : sprintf(text + size, "%s%s", lines[i][0], lines[i][1]);
        hs_finder *const finder = search(text);

        if (!finder->fast.ready)
            fail_msg("it does not start on %.40s", text);
        assert_in_range(hs_fast_path_read(&finder->fast, &finder->parser.tokens.input.text), 300,
                        600);
        assert_int_equal(finder->fast.bits[0], 'H');
        free_finder(finder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escapes_and_odd_characters_fold_to_ascii),
        cmocka_unit_test(tokens_have_no_quote_marks_or_spaces),
        cmocka_unit_test(only_prose_without_any_part_of_a_tower_is_passed_over),
        cmocka_unit_test(the_finder_finds_each_form_wherever_it_stands),
        cmocka_unit_test(gaps_are_alike_if_their_words_are),
        cmocka_unit_test(fragments_are_more_or_less_like_a_tower),
        cmocka_unit_test(a_gap_unlike_the_others_ends_a_run),
        cmocka_unit_test(what_stands_in_a_towers_place_is_a_damaged_one),
        cmocka_unit_test(numbers_put_towers_in_order),
        cmocka_unit_test(the_store_marks_runs_that_repeat_another),
        cmocka_unit_test(the_fast_path_takes_over_in_each_format_and_margin),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
