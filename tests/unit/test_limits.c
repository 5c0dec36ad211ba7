/* Both sides of each limit in docs/limits.md. How long they take is for `make bench-limits`. */
#include "picture/svg/render.h"
#include "support/notes.h"
#include "support/shell.h"

/* AddressSanitizer reserves terabytes, and so can't start under a cap. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

#ifdef SANITIZED
#define CAP_256_MIB ""
#define CAP_20_MIB ""
#else
#define CAP_256_MIB "ulimit -v 262144; "
#define CAP_20_MIB "ulimit -d 20480; "
#endif

/* The message that is tried: `size` bytes of plain text in which no two lines are alike. */
static void make_message(size_t size)
{
    assert_shell("seq 10000000 | head -c %zu >message", size);
}

static void assert_comes_back(const char *flags, const char *filter)
{
    assert_shell(CAP_20_MIB "hstego encode message %s | %s | hstego decode -o back && "
                            "cmp back message",
                 flags, filter);
}

static void assert_refused(const char *command, int status, const char *limit)
{
    const outcome refused = shell(CAP_256_MIB "%s", command);

    assert_contains(refused.err, limit);
    assert_int_equal(refused.status, status);
    assert_string_equal(refused.out, "");
}

static long number_from(const char *command)
{
    return strtol(shell("%s", command).out, NULL, 10);
}

TEST(a_message_may_be_larger_than_the_memory)
{
    make_message(20000000);
    assert_comes_back("-f word -n 64", "cat");
    assert_shell(CAP_20_MIB "hstego keygen -o key && hstego keygen -y key -o public && "
                            "hstego encode message -f word -n 64 -i key -r public | "
                            "hstego decode -i key --from public >back && cmp back message");
}

TEST(every_text_format_streams)
{
    make_message(600000);
    assert_comes_back("-f rods --numbered", "cat");
    assert_comes_back("-f pegs --check", "sed 's/^/> /'");
    assert_comes_back("-f json", "tr -d '\\n'");
    assert_comes_back("-f art", "cat");
}

TEST(endless_junk_is_not_kept)
{
    static const char *const fillers[] = {"x", "[", "9", ">", "="};

    for (size_t i = 0; i < HS_COUNT(fillers); i++) {
        const outcome refused = shell(
            CAP_20_MIB "head -c 20000000 /dev/zero | tr '\\0' '%s' | hstego decode", fillers[i]);

        assert_contains(refused.err, "hstego: ");
        assert_int_equal(refused.status, 1);
        assert_string_equal(refused.out, "");
    }
}

TEST(a_passphrase_without_its_memory_is_a_failure_of_the_system)
{
#ifdef SANITIZED
    skip();
#endif
    assert_shell("echo 'five random words are safe' >words && "
                 "hstego encode -m Hi --passphrase-file words -o note");
    assert_refused("hstego encode -m Hi --passphrase-file words", 3, "needs 256 MiB");
    assert_refused("hstego decode note --passphrase-file words", 3, "needs 256 MiB");
    assert_string_equal(
        shell("ulimit -d $(((256 + 20) * 1024)); hstego decode note --passphrase-file words").out,
        "Hi");
}

TEST(a_tower_has_at_most_65536_disks)
{
    make_message(8192 - 6);
    assert_comes_back("-n 65536 -f rods", "cat");
    assert_comes_back("-n 65536 -f pegs", "cat");
    assert_comes_back("-n 65536 -f json", "cat");
    assert_comes_back("-n all -f word", "cat");
    assert_refused("hstego encode message -n 65537", 2, "65536");
    assert_refused("{ cat message; echo; } | hstego encode -n all", 1, "65,536");
    assert_refused("yes | hstego encode -n all", 1, "65,536");
    assert_refused("hstego encode message -n all -f word | sed s/^/A/ | hstego decode", 1,
                   "65,536");
    assert_refused("echo \"[$(seq -s ', ' 65537 -1 1)] [] []\" | hstego decode", 1, "65,536");
    assert_refused("echo \"[$(seq -s ', ' 65537 -1 1)] [] []\" | hstego index", 1, "65,536");
}

TEST(the_game_has_at_most_65536_disks)
{
    assert_shell("hstego solve -n 65536 --count >last && "
                 "hstego position -n 65536 $(cat last) | hstego index | cmp - last");
    assert_refused("hstego position -n 65536 $(cat last)0", 1, "past the end");
    assert_refused("hstego position -n 65537 0", 2, "65536");
    assert_refused("hstego solve -n 65537", 2, "65536");
    assert_refused("hstego when -n 65537 --disk 1", 2, "65536");
    assert_refused("hstego sheet -n 65537", 2, "65536");
}

TEST(repair_art_and_pictures_have_at_most_64_disks)
{
    make_message(40);
    assert_comes_back("-n 64 --repair", "sed 2d");
    assert_comes_back("-n 64 -f art", "cat");
    assert_comes_back("-n 64 -f svg", "cat");
    assert_refused("hstego encode message -n 65 --repair", 2, "at most 64");
    assert_refused("hstego encode message -n 65 -f art", 1, "at most 64");
    assert_refused("hstego encode message -n 65 -f svg", 1, "at most 64");
    assert_refused("hstego encode message -n 65 | hstego convert -f svg", 1, "at most 64");
}

TEST(past_65535_bytes_a_message_is_not_compressed)
{
    make_message(65535);
    assert_comes_back("--compress", "tee towers");
    assert_in_range(number_from("wc -l <towers"), 1, 65535 / 2);
    make_message(65536);
    assert_comes_back("--compress", "tee towers");
    assert_shell("hstego encode message --check | cmp - towers");
}

TEST(repair_covers_65535_bytes_and_64_towers)
{
    make_message(65535);
    assert_comes_back("--repair", "sed 60000,60003d");
    assert_comes_back("--repair=64", "sed 70001,70064d");
    assert_refused("hstego encode message --repair=65", 2, "at most 64");
    assert_refused("{ cat message; echo; } | hstego encode --repair", 1, "65,535");
    assert_refused("yes | hstego encode --repair", 1, "65,535");
}

TEST(towers_are_put_in_order_in_notes_of_131727_bytes)
{
    make_message(65535);
    assert_comes_back("--repair=64", "tac | tee towers");
    assert_int_equal(number_from("wc -l <towers"), 131727);
    make_message(131727 - 6);
    assert_comes_back("--numbered", "sort");
    assert_comes_back("--numbered -n 64", "tac");
    make_message(140000);
    assert_comes_back("--numbered", "tee towers");
    assert_refused("{ sed 1d towers; sed 1q towers; } | hstego decode", 1, "missing");
    assert_refused("tac towers | hstego decode", 1, "missing");
}

TEST(a_picture_holds_10000_towers)
{
    make_message(10000 - 6);
    assert_shell(CAP_20_MIB "mkdir full over && hstego encode message -o full/page.svg");
    assert_refused("{ cat message; echo; } | hstego encode -o over/page.svg", 1, "10,000");
    assert_refused("yes | hstego encode -o over/page.svg", 1, "10,000");
    assert_refused("hstego sheet --towers 10001 -o over/page.svg", 1, "10,000");
    assert_refused("hstego table -n 14 -o over/page.svg", 1, "10,000");
    assert_shell("rmdir over");
    if (getenv("THOROUGH") != NULL)
        assert_shell(CAP_256_MIB "hstego decode full/* >back && cmp back message");
}

/* Lays a picture of "Hi" in the last corner of a white one. */
static void paste_note(uint8_t *grey, size_t side)
{
    hstego *const handle = hstego_new();
    hs_buffer storage = {0};
    hs_pixels note;
    hs_error error;

    assert_ok(hstego_set_format(handle, HSTEGO_SVG));
    hs_buffer svg = towers_of(handle, "Hi", 2);
    hs_span unread = {svg.bytes, svg.size};
    const hs_source source = hs_span_source(&unread, NULL);
    assert_ok(hs_svg_render(&source, &storage, &note, &error));
    memset(grey, 255, side * side);
    for (size_t y = 0; y < note.height; y++)
        memcpy(grey + (side - note.height + y + 1) * side - note.width, note.grey + y * note.width,
               note.width);
    hs_buffer_free(&storage);
    hs_buffer_free(&svg);
    hstego_free(handle);
}

static int append_text(void *text, const void *bytes, size_t size)
{
    hs_error error;

    return (int)hs_buffer_append(text, bytes, size, &error);
}

TEST(a_picture_to_read_has_100_megapixels)
{
    enum { SIDE = 10000 };
    uint8_t *const grey = test_malloc((size_t)SIDE * SIDE);
    hstego *const handle = hstego_new();
    hs_buffer message = {0};

    paste_note(grey, SIDE);
    assert_ok(hstego_add_pixels(handle, NULL, grey, SIDE, SIDE));
    assert_ok(hstego_decode(handle, append_text, &message));
    assert_int_equal(message.size, 2);
    assert_memory_equal(message.bytes, "Hi", 2);

    assert_int_equal(hstego_add_pixels(handle, NULL, grey, SIDE, SIDE + 1), HSTEGO_LIMIT);
    assert_contains(error_text(handle), "100 megapixels");
    assert_int_equal(hstego_add_pixels(handle, NULL, grey, 65536, 65536), HSTEGO_LIMIT);
    assert_int_equal(hstego_add_pixels(handle, NULL, grey, 1000000, 1), HSTEGO_DAMAGED);
    assert_int_equal(hstego_add_pixels(handle, NULL, grey, 1000001, 1), HSTEGO_LIMIT);
    assert_contains(error_text(handle), "1,000,000 pixels a side");
    hs_buffer_free(&message);
    hstego_free(handle);
    test_free(grey);
}

TEST(an_svg_to_read_has_8_mib)
{
    assert_shell("hstego encode -m Hi -o note.svg && "
                 "{ cat note.svg; yes ''; } | head -c 8388608 >padded.svg");
    assert_string_equal(shell(CAP_256_MIB "hstego decode padded.svg").out, "Hi");
    assert_refused("{ cat padded.svg; echo; } | hstego decode", 1, "8 MiB");
    assert_refused("{ cat note.svg; yes ''; } | hstego decode", 1, "8 MiB");
}

TEST(tables_and_timelines_have_at_most_20_disks)
{
    assert_int_equal(number_from(CAP_20_MIB "hstego table -n 20 -f word | wc -l"), 1 << 20);
    assert_int_equal(number_from(CAP_20_MIB "hstego timeline -n 20 | wc -l"), 20);
    assert_refused("hstego table -n 21", 1, "at most 20");
    assert_refused("hstego timeline -n 21", 1, "at most 20");
}

TEST(a_title_has_200_bytes_and_a_key_file_64_kib)
{
    make_message(2);
    assert_comes_back("--title $(printf %200s | tr ' ' x)", "cat");
    assert_refused("hstego encode message --title $(printf %201s | tr ' ' x)", 2, "200 bytes");
    assert_shell("hstego keygen -o key && { cat key; yes ''; } | head -c 65536 >padded && "
                 "hstego keygen -y padded");
    assert_refused("{ cat padded; echo; } | hstego keygen -y -", 2, "too long");
    assert_refused("yes | hstego keygen -y -", 2, "too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_message_may_be_larger_than_the_memory),
        scratch_test(every_text_format_streams),
        scratch_test(endless_junk_is_not_kept),
        scratch_test(a_passphrase_without_its_memory_is_a_failure_of_the_system),
        scratch_test(a_tower_has_at_most_65536_disks),
        scratch_test(the_game_has_at_most_65536_disks),
        scratch_test(repair_art_and_pictures_have_at_most_64_disks),
        scratch_test(past_65535_bytes_a_message_is_not_compressed),
        scratch_test(repair_covers_65535_bytes_and_64_towers),
        scratch_test(towers_are_put_in_order_in_notes_of_131727_bytes),
        scratch_test(a_picture_holds_10000_towers),
        cmocka_unit_test(a_picture_to_read_has_100_megapixels),
        scratch_test(an_svg_to_read_has_8_mib),
        scratch_test(tables_and_timelines_have_at_most_20_disks),
        scratch_test(a_title_has_200_bytes_and_a_key_file_64_kib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
