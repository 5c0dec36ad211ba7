/* The program, end to end. The cases are the transcripts in tests/commands. */
#include "support/transcript.h"

TEST(transcripts_hold)
{
    glob_t files;

    assert_int_equal(glob("tests/commands/*.md", 0, NULL, &files), 0);
    assert_transcripts(&files, 100);
    globfree(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(transcripts_hold)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
