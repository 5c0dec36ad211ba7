/* What front ends get as data: remedies, places and the rows of an explanation. */
#include "api/explain.h"
#include "api/front_end.h"
#include "note/identify.h"
#include "note/join.h"
#include "support/notes.h"

/* The remedies as "pegs=CBA key= raw ", where a setting to leave unset has no '='. */
static const char *remedies_of(const hstego *handle)
{
    static char list[256];
    const char *value = NULL;
    const char *name = NULL;

    list[0] = '\0';
    for (size_t i = 0; (name = hstego_report_remedy(hstego_error(handle), i, &value)) != NULL; i++)
        hs_append(list, sizeof list, "%s%s%s ", name, value != NULL ? "=" : "",
                  value != NULL ? value : "");
    return list;
}

static const char *decoding_remedies(hstego *handle, const char *towers)
{
    const char *message = NULL;
    size_t size = 0;

    assert_int_not_equal(hstego_decode_buffer(handle, towers, strlen(towers), &message, &size),
                         HSTEGO_OK);
    return remedies_of(handle);
}

TEST(remedies_name_a_setting_and_its_value)
{
    hstego *handle = hstego_new();
    const char *towers = NULL;
    size_t size = 0;

    assert_string_equal(decoding_remedies(handle, "CBAABCCC\nCBBCABBA\n"), "pegs=CBA ");
    assert_contains(error_advice(handle), "--pegs CBA");
    assert_string_equal(decoding_remedies(handle, "ABCCBAAA\nBBBACBBC\nABCCBAAA\n"), "partial= ");
    assert_string_equal(decoding_remedies(handle, "AAABB\nAAAAC\nAAABC\n"),
                        "alphabet=letters characters= raw= ");

    pair_up(handle, handle);
    assert_string_equal(decoding_remedies(handle, "ABCCBAAA\nABBACBBC\n"), "key ");
    assert_ok(hstego_set_repair(handle, 65));
    assert_int_equal(hstego_encode_buffer(handle, "", 0, &towers, &size), HSTEGO_MISUSE);
    assert_string_equal(remedies_of(handle), "repair=64 ");
    assert_contains(error_advice(handle), "--repair=64");
    assert_ok(hstego_set_switch(handle, HSTEGO_RAW, true));
    assert_int_equal(hstego_encode_buffer(handle, "", 0, &towers, &size), HSTEGO_MISUSE);
    assert_string_equal(remedies_of(handle), "raw key ");
    hstego_free(handle);
}

TEST(every_cause_and_setting_has_a_name)
{
    for (hs_cause cause = 0; cause < HS_CAUSES; cause++)
        assert_non_null(hs_cause_name(cause));
    for (hs_setting_id setting = 0; setting < HS_SETTINGS; setting++)
        assert_non_null(hs_setting_name(setting));
}

static int read_span(void *span, void *buffer, size_t capacity, size_t *size)
{
    const hs_source source = hs_span_source(span, NULL);
    hs_error error;

    return (int)hs_read(&source, buffer, capacity, size, &error);
}

static hstego_status list_mended(void *list, const hs_tower_row *row, hs_error *error)
{
    (void)error;
    if (row->mended != NULL)
        hs_append(list, 256, "%d %s %s, ", (int)row->number, row->mended, row->moves);
    return HSTEGO_OK;
}

TEST(an_explanation_gives_each_mended_tower_as_it_was_sent)
{
    enum { LINE = 9, FIRST = 12 };
    hstego *handle = new_handle(8);
    char text[1024] = "";
    char mended[256] = "";
    hs_explanation note;

    assert_ok(hstego_set_repair(handle, 3));
    hs_buffer towers = towers_of(handle, "abcdefghijkl", 12);
    const char *line = (const char *)towers.bytes;
    for (int i = -FIRST; *line != '\0'; i++, line = strchr(line, '\n') + 1) {
        const char *const word = i == 0 ? "AAAAAAAA\n" : strchr(line, ' ') + 1;

        for (int copies = i == 4 ? 0 : i == 10 ? 2 : 1; copies > 0; copies--)
            hs_append(text, sizeof text, "%.*s", LINE, word);
    }
    hs_span input = hs_string_span(text);
    assert_ok(hstego_add_text(handle, "note.txt", read_span, &input));
    assert_ok(hs_explain_towers(handle, list_mended, mended, &note));
    assert_true(note.repaired);
    assert_contains(note.kind, "bare");
    assert_string_equal(mended, "13 wrong 97, 17 missing 101, 23 doubled 107, ");
    hs_buffer_free(&towers);
    hstego_free(handle);
}

static hstego_status expect_parity(void *towers, const hs_received *part, hs_error *error)
{
    hs_note_info info = {0};

    assert_int_equal(part->bits, *(uint64_t *)towers * part->disks);
    assert_ok(hs_identify(part, NULL, HS_QUICK, &info, error));
    assert_true(info.mending.found && info.mending.shape.headerless);
    assert_int_equal(info.mending.shape.parity, 4 * hs_parity_per_tower(part->disks));
    hs_note_info_free(&info);
    return HSTEGO_OK;
}

TEST(a_decoy_has_the_parity_of_a_sealed_note)
{
    static const uint32_t sizes[] = {8, 12, 16, 64};
    uint64_t towers = 80;
    hs_error error;

    for (size_t i = 0; i < HS_COUNT(sizes); i++) {
        hstego *handle = new_handle(sizes[i]);
        hs_joiner joiner = hs_joiner_of(expect_parity, &towers);

        assert_ok(hstego_set_repair(handle, 4));
        assert_int_equal(hs_write_decoy(handle, 5, &joiner.towers, &error), HSTEGO_LIMIT);
        assert_ok(hs_write_decoy(handle, towers, &joiner.towers, &error));
        assert_ok(joiner.towers.finish(&joiner.towers, &error));
        joiner.towers.free(&joiner.towers);
        hstego_free(handle);
    }
}

TEST(the_library_refuses_settings_that_exclude_each_other)
{
    hstego *const handle = new_handle(HSTEGO_ALL_DISKS);
    const char *result = NULL;
    size_t size = 0;

    assert_ok(hstego_set_note(handle, 1));
    assert_ok(hstego_set_switch(handle, HSTEGO_JOIN, true));
    assert_int_equal(hstego_decode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "--note can't be combined with --join");

    pair_up(handle, handle);
    assert_ok(hstego_set_switch(handle, HSTEGO_PARTIAL, true));
    assert_int_equal(hstego_decode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "combined with a key");

    assert_ok(hstego_set_towers(handle, 2));
    assert_int_equal(hstego_encode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "all in one tower");
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(remedies_name_a_setting_and_its_value),
        cmocka_unit_test(every_cause_and_setting_has_a_name),
        cmocka_unit_test(an_explanation_gives_each_mended_tower_as_it_was_sent),
        cmocka_unit_test(a_decoy_has_the_parity_of_a_sealed_note),
        cmocka_unit_test(the_library_refuses_settings_that_exclude_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
