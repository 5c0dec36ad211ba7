/* Each allocation, read and write fails in turn, in the library and in the program. */
#include <glob.h>
#include <signal.h>

#include "base/memory.h"
#include "faults/failing.h"
#include "support/notes.h"
#include "support/shell.h"

static const char text[] = "Meet at the old oak at noon, and bring the map.";

/* One use of the library, from a new handle to its end. */
typedef struct errand {
    hstego_format format;
    uint32_t disks, repair;
    bool compress, numbered, sealed;
    size_t size;         /* of the message, which is `text` over and over */
    size_t lines_lost;   /* from the start of the towers */
    const char *reading; /* towers to decode, in place of those of a message */
} errand;

/* Callbacks get their room beforehand, so that only the library allocates. */
static struct {
    char secret[HSTEGO_SECRET_KEY_SIZE], public[HSTEGO_PUBLIC_KEY_SIZE];
    char message[150000], towers[2000000], back[150000];
} room;

typedef struct channel {
    char *bytes;
    size_t left;
} channel;

static int read_channel(void *context, void *buffer, size_t capacity, size_t *size)
{
    channel *const from = context;

    *size = hs_min(capacity, from->left);
    memcpy(buffer, from->bytes, *size);
    *from = (channel){from->bytes + *size, from->left - *size};
    return must_fail();
}

static int write_channel(void *context, const void *bytes, size_t size)
{
    channel *const to = context;

    assert_in_range(size, 1, to->left);
    memcpy(to->bytes, bytes, size);
    *to = (channel){to->bytes + size, to->left - size};
    return must_fail();
}

static int turn_page(void *context, uint32_t page, uint32_t pages)
{
    (void)context;
    assert_in_range(page, 1, pages);
    return must_fail();
}

static int follow(void *context, uint64_t bytes_read)
{
    (void)context;
    (void)bytes_read;
    return must_fail();
}

/* No setter's status is looked at: the run must speak for them. */
static hstego_status run_errand(hstego *handle, const errand *job)
{
    channel message = {room.message, job->size};
    channel towers = {room.towers, sizeof room.towers};
    channel back = {room.back, sizeof room.back};

    hstego_set_format(handle, job->format);
    hstego_set_disks(handle, job->disks);
    hstego_set_repair(handle, job->repair);
    hstego_set_switch(handle, HSTEGO_COMPRESS, job->compress);
    hstego_set_switch(handle, HSTEGO_NUMBERED, job->numbered);
    hstego_on_page(handle, turn_page, NULL);
    hstego_on_progress(handle, follow, NULL);
    if (job->sealed) {
        hstego_set_passphrase(handle, "replaced by the keys");
        hstego_set_keys(handle, room.secret, room.public);
    }
    HS_TRY(hstego_encode(handle, read_channel, &message, write_channel, &towers));

    const char *const end = towers.bytes;
    towers.bytes = room.towers;
    for (size_t i = 0; i < job->lines_lost; i++)
        towers.bytes = strchr(towers.bytes, '\n') + 1;
    towers.left = (size_t)(end - towers.bytes);
    hstego_add_text(handle, "towers", read_channel, &towers);
    HS_TRY(hstego_decode(handle, write_channel, &back));
    assert_int_equal(back.bytes - room.back, job->size);
    assert_memory_equal(room.back, room.message, job->size);
    return HSTEGO_OK;
}

static hstego_status run_on_buffers(hstego *handle, const errand *job)
{
    const char *result = job->reading;
    size_t size = result == NULL ? 0 : strlen(result);

    if (result == NULL)
        HS_TRY(hstego_encode_buffer(handle, room.message, job->size, &result, &size));
    const hstego_status status = hstego_decode_buffer(handle, result, size, &result, &size);
    assert_true(status == HSTEGO_OK || size == 0);
    return status;
}

typedef hstego_status errand_fn(hstego *handle, const errand *job);

static hstego_status run_failing_at(long call, errand_fn *run, const errand *job, tally *seen)
{
    fail_at(call);
    hstego *const handle = hstego_new();
    const hstego_status status = run(handle, job);
    const bool explained = error_text(handle)[0] != '\0';

    hstego_free(handle);
    *seen = stop_failing();
    assert_int_equal(seen->blocks, 0);
    assert_int_equal(explained, status != HSTEGO_OK);
    return status;
}

static void fail_each_call(errand_fn *run, const errand *job, const char *name)
{
    tally whole;
    tally seen;
    const hstego_status usual = run_failing_at(0, run, job, &whole);

    assert_true(usual == HSTEGO_OK || job->reading != NULL);
    assert_true(whole.calls > 2);
    for (long call = 1; call <= whole.calls; call++) {
        const hstego_status status = run_failing_at(call, run, job, &seen);

        /* A sealed note is random, so this run may have ended before the call. */
        if (job->sealed && seen.calls < call)
            assert_int_equal(status, usual);
        else if (status != HSTEGO_NO_MEMORY && status != HSTEGO_IO && status != HSTEGO_CANCELLED)
            fail_msg("%s: status %d when call %ld of %ld fails", name, status, call, whole.calls);
    }
}

#define FAIL_EACH_CALL(run, ...) fail_each_call(run, &(errand){__VA_ARGS__}, #__VA_ARGS__)

TEST(every_format_reports_each_failure)
{
    FAIL_EACH_CALL(run_errand, HSTEGO_RODS, 8, .size = 20);
    FAIL_EACH_CALL(run_errand, HSTEGO_RODS, 100, .size = 4000);
    FAIL_EACH_CALL(run_errand, HSTEGO_PEGS, 13, .size = 20, .numbered = true);
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, HSTEGO_ALL_DISKS, .size = 20);
    FAIL_EACH_CALL(run_errand, HSTEGO_JSON, 5, .size = 20);
    FAIL_EACH_CALL(run_errand, HSTEGO_ART, 8, .size = 20);
    FAIL_EACH_CALL(run_errand, HSTEGO_SVG, 8, .size = 4);
}

TEST(every_kind_reports_each_failure)
{
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 8, .size = 40, .compress = true);
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 8, .size = 40, .compress = true, .sealed = true);
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 8, .size = 40, .repair = 4, .lines_lost = 2);
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 64, .size = 40, .repair = 2, .lines_lost = 2,
                   .sealed = true);
}

TEST(long_messages_report_each_failure)
{
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 64, .size = 140000, .compress = true);
    FAIL_EACH_CALL(run_errand, HSTEGO_WORD, 64, .size = 140000, .sealed = true);
    FAIL_EACH_CALL(run_on_buffers, .size = 5000);
}

TEST(want_of_memory_is_never_called_damage)
{
    glob_t found;

    assert_int_equal(glob("tests/inputs/*.txt", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        hs_buffer file = read_file(found.gl_pathv[i]);

        fail_each_call(run_on_buffers, &(errand){.reading = (const char *)file.bytes},
                       found.gl_pathv[i]);
        hs_buffer_free(&file);
    }
    globfree(&found);
}

/* The folder out/ holds one old file, and must hold just that after each failure. */
static void fail_each_call_of(const char *arguments)
{
    static const char reset[] = "rm -rf out && mkdir out && echo old >out/old";
    static const char untouched[] = "test \"$(ls -A out) $(cat out/old)\" = 'old old'";
    const outcome whole = shell("%s; FAIL_AT=0 hstego-failing %s", reset, arguments);

    assert_int_equal(whole.status, 0);
    assert_contains(whole.err, " 0 blocks");
    const long calls = strtol(strstr(whole.err, "tally:") + strlen("tally:"), NULL, 10);
    assert_true(calls > 2);
    assert_shell("%s", reset);
    for (long call = 1; call <= calls; call++) {
        const outcome failed = shell("FAIL_AT=%ld hstego-failing %s; status=$?; %s && exit $status",
                                     call, arguments, untouched);
        const bool clear = strstr(failed.err, "out of memory") != NULL ||
                           strstr(failed.err, ": can't read: Input/output error") != NULL ||
                           strstr(failed.err, ": can't write: ") != NULL;

        if (failed.status != 3 || !clear || strstr(failed.err, " 0 blocks") == NULL)
            fail_msg("%s: exit %d at call %ld:\n%s", arguments, failed.status, call, failed.err);
    }
}

TEST(the_program_leaves_no_trace_of_a_failure)
{
    assert_shell("echo 'Meet at noon' >message && hstego keygen -o key && "
                 "hstego keygen -y key -o public && "
                 "hstego encode message -i key -r public --repair -f word | sed 3d >sealed && "
                 "hstego encode message >towers && hstego encode -m Hi -o towers.svg");
    fail_each_call_of("encode message -i key -r public --repair -f word -o out/old");
    fail_each_call_of("encode --alphabet letters -m OAK --sheet -o out/old --answers out/key");
    fail_each_call_of("decode sealed -i key --from public -o out/old");
    fail_each_call_of("decode towers.svg -o out/old");
    fail_each_call_of("decode --json towers -o out/old");
    fail_each_call_of("convert towers -f art -o out/old");
    fail_each_call_of("explain towers -o out/old");
    fail_each_call_of("keygen -o out/new");
    fail_each_call_of("position -n 70 5 1000000000000000000000 -o out/old");
    fail_each_call_of("index AACB -o out/old");
    fail_each_call_of("solve --start '[1] [3] [2]' --skip 1 -o out/old");
    fail_each_call_of("when -n 70 --disk 69 -o out/old");
    fail_each_call_of("puzzle -m t-rex --ask left -o out/old --answers out/key --hints out/hints");
    fail_each_call_of("table -n 3 -o out/old");
    fail_each_call_of("timeline -n 14 -o out/old");
    fail_each_call_of("clock --at 5 -o out/old");
    /* Random towers go out as words, whose size and so whose count of calls is fixed. */
    fail_each_call_of("sheet -n 64 --towers 25 -f word -o out/old");
    fail_each_call_of("position -n 64 $(seq 25) --sheet -o out/page.svg");
}

TEST(picture_files_leave_no_trace_of_a_failure)
{
    assert_shell("hstego encode -m Hi -o towers.png");
    fail_each_call_of("encode -m Hi -f png -o out/old");
    fail_each_call_of("encode -m Hi -f pdf -o out/old");
    fail_each_call_of("decode towers.png -o out/old");
}

/* Whichever call fails, the folder holds a whole key or none, and nothing else. */
TEST(a_failure_leaves_no_half_of_a_key)
{
    static const char *const commands[] = {"me", "me key", "friends add --group club"};

    assert_shell("hstego keygen -o key");
    for (size_t i = 0; i < HS_COUNT(commands); i++) {
        for (int call = 1, status = -1; status != 0; call++) {
            const outcome run =
                shell("rm -rf ~/.config; FAIL_AT=%d hstego-failing %s", call, commands[i]);

            status = run.status;
            assert_true(status == 3 || (status == 0 && call > 3));
            assert_contains(run.err, " 0 blocks");
            assert_shell(
                "for file in $(find ~ -type f); do "
                "case $file in *.hstego-*) exit 1;; esac; hstego keygen -y $file || exit; done");
        }
    }
}

TEST(a_full_disk_is_reported)
{
    const outcome full = shell("hstego encode -m Hi >/dev/full");

    assert_int_equal(full.status, 3);
    assert_string_equal(full.err, "hstego: stdout: can't write: No space left on device\n");
    assert_int_equal(shell("echo old >old; ulimit -f 8; hstego table -n 12 -o old").status, 3);
    assert_string_equal(shell("ls -A; cat old").out, "old\nold\n");
}

/* The signal comes once the temporary file has begun to fill. Ctrl-C sends the first of these. */
TEST(a_signal_leaves_the_old_file_and_no_litter)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

    for (size_t i = 0; i < HS_COUNT(signals); i++) {
        const outcome stopped =
            shell("echo old >old; mkfifo pipe; "
                  "{ head -c 99999 /dev/zero; until test -s .hstego-*; do kill -0 $$ || exit; done;"
                  "  kill -%d $$; } >pipe & exec hstego encode pipe -o old",
                  signals[i]);

        assert_int_equal(stopped.status, 128 + signals[i]);
        assert_string_equal(shell("rm pipe; ls -A; cat old").out, "old\nold\n");
    }
}

static int prepare(void **state)
{
    hstego *const handle = hstego_new();
    const hstego_status status = hstego_keygen(handle, room.secret, room.public);

    (void)state;
    for (size_t i = 0; i < sizeof room.message; i++)
        room.message[i] = text[i % (sizeof text - 1)];
    hstego_free(handle);
    return (int)status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_reports_each_failure),
        cmocka_unit_test(every_kind_reports_each_failure),
        cmocka_unit_test(long_messages_report_each_failure),
        cmocka_unit_test(want_of_memory_is_never_called_damage),
        scratch_test(the_program_leaves_no_trace_of_a_failure),
        scratch_test(picture_files_leave_no_trace_of_a_failure),
        scratch_test(a_failure_leaves_no_half_of_a_key),
        scratch_test(a_full_disk_is_reported),
        scratch_test(a_signal_leaves_the_old_file_and_no_litter),
    };
    return cmocka_run_group_tests(tests, prepare, NULL);
}
