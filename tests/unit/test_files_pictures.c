/* Each picture format, made by its usual tool: whole, cut off and past the limits. */
#include "support/reading.h"

#define NOTE "hstego encode -m Cafe -o large.png && convert large.png -scale 50%% note.png"
#define NO_LIBRARIES "hstego-without-libraries"

/* Each command makes `file` from note.png. Not every system can write HEIC, so that is stored. */
static const struct {
    const char *kind, *command;
} formats[] = {
    {"PNG", "convert note.png -depth 16 png48:file"},
    {"JPEG", "convert note.png jpeg:file"},
    {"JPEG", "convert note.png -colorspace cmyk jpeg:file"},
    {"WebP", "cwebp -quiet -m 0 note.png -o file"},
    {"WebP", "cwebp -quiet -z 0 note.png -o file"},
    {"HEIC", "cp \"$TOP\"/tests/inputs/files/phone-format.heic file"},
    {"AVIF", "avifenc --speed 10 note.png file.avif && mv file.avif file"},
    {"GIF", "convert note.png gif:file"},
    {"TIFF", "convert note.png -compress lzw tiff:file"},
    {"BMP", "convert note.png bmp:file"},
    {"PNM", "convert note.png -comment 'by a scanner' ppm:file"},
};

TEST(every_format_reads_whole_and_is_refused_when_cut_off)
{
    assert_shell(NOTE);
    for (size_t i = 0; i < HS_COUNT(formats); i++) {
        assert_shell("%s", formats[i].command);
        assert_reads("<file", "Cafe");
        assert_shell("head -c 30 file >start && head -c $(($(wc -c <file) / 2)) file >half");
        assert_unreadable("start", formats[i].kind);
        assert_unreadable("half", formats[i].kind);
        assert_unreadable("half", "cut off");
    }
}

TEST(a_jpeg_reads_without_its_end_marker_and_with_a_video_after_it)
{
    assert_shell(NOTE
                 " && convert note.png plain.jpg && convert note.png -interlace plane scans.jpg");
    assert_shell("for f in *.jpg; do head -c -2 $f >short-$f; seq 50000 | cat $f - >long-$f; done");
    assert_string_equal(shell("hstego decode short-plain.jpg").out, "Cafe");
    assert_string_equal(shell("hstego decode short-scans.jpg").out, "Cafe");
    assert_reads("long-plain.jpg", "Cafe");
    assert_reads("long-scans.jpg", "Cafe");
}

TEST(a_transparent_picture_reads)
{
    assert_shell(NOTE " && convert note.png -fuzz 4%% -transparent white clear.png");
    assert_shell("cwebp -quiet -z 0 clear.png -o clear.webp");
    assert_reads("clear.png", "Cafe");
    assert_reads("clear.webp", "Cafe");
}

TEST(a_picture_that_is_stored_mirrored_or_turned_reads)
{
    assert_shell(NOTE " && convert note.png -flop -orient top-right mirrored.tiff && "
                      "convert note.png -rotate 270 -orient right-top turned.tiff");
    assert_reads("mirrored.tiff", "Cafe");
    assert_reads("turned.tiff", "Cafe");
}

TEST(every_page_of_a_tiff_is_read_or_none)
{
    assert_shell(NOTE " && convert rose: note.png -compress lzw late.tiff && "
                      "convert note.png rose: -compress lzw tiff:- | head -c -3000 >cut.tiff");
    assert_reads("late.tiff", "Cafe");
    assert_unreadable("cut.tiff", "the TIFF file is damaged or cut off");
}

TEST(a_missing_loader_is_named_by_its_package)
{
    assert_shell(": >no-loaders");
    assert_contains(shell("GDK_PIXBUF_MODULE_FILE=no-loaders hstego decode "
                          "\"$TOP\"/tests/inputs/files/phone-format.heic")
                        .err,
                    "install the package heif-gdk-pixbuf");
}

TEST(no_other_loader_runs)
{
    assert_shell(NOTE " && convert note.png note.tga && convert note.png note.xpm");
    assert_int_equal(shell("hstego decode note.tga").status, 1);
    assert_int_equal(shell("hstego decode note.xpm").status, 1);
}

TEST(text_that_begins_like_a_picture_is_text)
{
    assert_shell("{ echo P1; echo; hstego encode -m Hi --numbered; } >page");
    assert_reads("page", "Hi");
}

#define HEADER(bytes)            \
    {                            \
        bytes, sizeof(bytes) - 1 \
    }

TEST(a_picture_past_the_limit_is_refused_by_its_header)
{
    static const struct {
        const char *bytes;
        size_t size;
    } headers[] = {
        HEADER("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x3E\x80\0\0\x3E\x80\x08\0\0\0\0"
               "\x64\x15\x80\x02\0\0\0\0IDAT"),
        HEADER("\xFF\xD8\xFF\xC0\0\x0B\x08\x3E\x80\x3E\x80\x01\x01\x11\0\xFF\xDA\0\x08\x01\x01\0\0"
               "\x3F\0"),
        HEADER("GIF89a\x80\x3E\x80\x3E\0\0\0,\0\0\0\0\x80\x3E\x80\x3E\0"),
        HEADER("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x80\x3E\0\0\x80\xC1\xFF\xFF"),
        HEADER("P5 16000 16000 255 data"),
        HEADER("RIFF\x1A\0\0\0WEBPVP8L\x0E\0\0\0\x2F\x7F\xFE\x9F\x0F\0\0\0\0\0\0\0\0\0"),
        HEADER("\0\0\0\x10"
               "ftypheic\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x3E\x80\0\0\x3E\x80"),
    };

    for (size_t i = 0; i < HS_COUNT(headers); i++) {
        write_file("large", headers[i].bytes, headers[i].size);
        assert_unreadable("large", "16000 by 16000 pixels, past the limit of 100 megapixels");
    }
}

TEST(a_file_past_its_limit_is_refused)
{
    assert_contains(shell("printf '\\0\\0\\0\\20ftypheic' | cat - /dev/zero | hstego decode").err,
                    "the HEIC file is past the limit of 500 MiB");
    assert_shell("printf '\\377\\330' >scans && for i in $(seq 101); do "
                 "printf '\\377\\332\\0\\2'; done >>scans");
    assert_unreadable("scans", "past the limit of 100 scans");
}

TEST(other_containers_are_named_and_never_searched)
{
    static const char *const containers[][2] = {
        {"printf '\\320\\317\\21\\340\\241\\261\\32\\341\\0\\0\\n' | cat - note.txt", "OLE2"},
        {"printf '\\0\\0\\0\\30ftypqt  \\n' | cat - note.txt", "video"},
        {"printf '\\1\\0\\0\\7\\n' | cat - note.txt", "does not open this kind of file"},
    };

    assert_shell("hstego encode -m Hi >note.txt");
    for (size_t i = 0; i < HS_COUNT(containers); i++) {
        assert_shell("{ %s; } | cat >file", containers[i][0]);
        assert_unreadable("file", containers[i][1]);
    }
}

TEST(the_kept_files_give_their_results)
{
    char *const table = strdup(shell("sed 1d \"$TOP\"/tests/inputs/files/expected.tsv").out);
    size_t count = 0;

    assert_shell("cp \"$TOP\"/tests/inputs/files/* .");
    for (const char *row = strtok(table, "\n"); row != NULL; row = strtok(NULL, "\n"), count++) {
        char name[64];
        char wanted[128];
        char arguments[128] = "";
        char status = 0;

        assert_in_range(sscanf(row, "%63s %c %127[^\t] %63[^\t]", name, &status, wanted, arguments),
                        3, 4);
        hs_append(arguments, sizeof arguments, " %s", name);
        if (status == '0')
            assert_reads(arguments, wanted);
        else
            assert_unreadable(arguments, wanted);
    }
    assert_true(count >= 12);
    free(table);
}

TEST(a_build_without_the_libraries_says_so)
{
    static const char *const files[][2] = {{"phone-format.heic", "this build can't read HEIC"},
                                           {"own-sheet.pdf", "this build can't read PDF"},
                                           {"mail-base64.eml", "this build can't read mail"},
                                           {"chat-export.zip", "this build can't read ZIP"}};

    for (size_t i = 0; i < HS_COUNT(files); i++) {
        const outcome result =
            shell(NO_LIBRARIES " decode \"$TOP\"/tests/inputs/files/%s", files[i][0]);

        assert_int_equal(result.status, 1);
        assert_contains(result.err, files[i][1]);
    }
    assert_contains(shell(NO_LIBRARIES " encode -m Hi -o note.pdf").err,
                    "this build can't write PDF");
    assert_shell("test ! -e note.pdf");
    assert_string_equal(shell(NO_LIBRARIES " encode -m Hi -f svg | " NO_LIBRARIES " decode").out,
                        "Hi");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_format_reads_whole_and_is_refused_when_cut_off),
        scratch_test(a_jpeg_reads_without_its_end_marker_and_with_a_video_after_it),
        scratch_test(a_transparent_picture_reads),
        scratch_test(a_picture_that_is_stored_mirrored_or_turned_reads),
        scratch_test(every_page_of_a_tiff_is_read_or_none),
        scratch_test(a_missing_loader_is_named_by_its_package),
        scratch_test(no_other_loader_runs),
        scratch_test(text_that_begins_like_a_picture_is_text),
        scratch_test(a_picture_past_the_limit_is_refused_by_its_header),
        scratch_test(a_file_past_its_limit_is_refused),
        scratch_test(other_containers_are_named_and_never_searched),
        scratch_test(the_kept_files_give_their_results),
        scratch_test(a_build_without_the_libraries_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
