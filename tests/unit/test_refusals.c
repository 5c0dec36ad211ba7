/* Notes that are sound but can't be opened, and the reason that is given. */
#include "api/handle.h"
#include "note/packed.h"
#include "note/sealed.h"
#include "support/notes.h"

static const uint8_t zeros[140000];

static void assert_note_refused(hstego *reader, hs_buffer *note, hstego_status status,
                                const char *reason)
{
    hs_span message;

    assert_int_equal(open_note(reader, note->bytes, note->size, &message), status);
    assert_contains(error_text(reader), reason);
    assert_int_equal(message.size, 0);
    hs_buffer_free(note);
}

static hs_buffer packed(uint8_t type, size_t size)
{
    hs_buffer note = {0};
    hs_packer packer;
    hs_error error;

    assert_ok(hs_pack_begin(&packer, type, hs_buffer_sink(&note), &error));
    assert_ok(hs_pack(&packer, (hs_span){zeros, size}, &error));
    assert_ok(hs_pack_end(&packer, &error));
    return note;
}

TEST(a_sound_check_does_not_excuse_a_strange_body)
{
    hstego *const reader = hstego_new();
    hs_buffer note = packed(0x7F, 3);

    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "type 7F, which needs a newer hstego");
    note = packed(0x7F, sizeof zeros);
    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "needs a newer hstego");
    note = packed(HS_BODY_COMPRESSED, 65536);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "too long to be a compressed one");
    hstego_free(reader);
}

/* A note of two chunks, with these types. */
static hs_buffer sealed(hstego *writer, uint8_t first, uint8_t second)
{
    hs_buffer note = {0};
    hs_seal seal = {0};
    hs_error error;

    assert_ok(hs_seal_begin(&seal, &writer->keys, first, hs_buffer_sink(&note), &error));
    assert_ok(hs_seal_add(&seal, (hs_span){zeros, HS_PLAIN_SIZE}, &error));
    seal.type = second;
    assert_ok(hs_seal_end(&seal, hs_sealed_size(&seal, HS_PLAIN_SIZE), &error));
    hs_seal_free(&seal);
    return note;
}

TEST(a_sound_seal_does_not_excuse_a_strange_body)
{
    hstego *const writer = hstego_new();
    hstego *const reader = hstego_new();

    pair_up(writer, reader);
    hs_buffer note = sealed(writer, HS_BODY_STORED, HS_BODY_COMPRESSED);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "changes its type half way");
    note = sealed(writer, HS_BODY_STORED, 0);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "has no type");
    note = sealed(writer, 0x7F, 0x7F);
    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "needs a newer hstego");
    hstego_free(writer);
    hstego_free(reader);
}

TEST(repair_data_tells_a_wrong_key_from_damage)
{
    hstego *const writer = new_handle(8);
    hstego *const reader = hstego_new();

    pair_up(writer, reader);
    assert_ok(hstego_set_repair(writer, 2));
    hs_buffer note = note_of(writer, "Hi", 2);
    pair_up(writer, reader);
    assert_note_refused(reader, &note, HSTEGO_WRONG_KEY,
                        "whole after repair, but not for this pair");
    hstego_free(writer);
    hstego_free(reader);
}

static void give_no_passphrase(void *context, hstego *handle)
{
    (void)context;
    (void)hstego_set_passphrase(handle, "");
}

TEST(a_mistake_in_the_key_callback_is_what_the_run_reports)
{
    hstego *const writer = new_handle(8);
    hstego *const reader = hstego_new();

    pair_up(writer, writer);
    hstego_on_key_needed(reader, give_no_passphrase, NULL);
    hs_buffer note = note_of(writer, "Hi", 2);
    note.bytes[0] = 0x80; /* so that its salt can't pass for the mark of a packed note */
    assert_note_refused(reader, &note, HSTEGO_MISUSE, "the passphrase is empty");
    hstego_free(writer);
    hstego_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_check_does_not_excuse_a_strange_body),
        cmocka_unit_test(a_sound_seal_does_not_excuse_a_strange_body),
        cmocka_unit_test(repair_data_tells_a_wrong_key_from_damage),
        cmocka_unit_test(a_mistake_in_the_key_callback_is_what_the_run_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
