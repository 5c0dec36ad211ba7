#include "support/shell.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { SECONDS_MAX = 600 };

static char top[4096];
static char scratch[4096];
static char home[sizeof scratch + sizeof "-home"];
static hs_buffer out, err;

int enter_scratch(void **state)
{
    const char *folder = getenv("TMPDIR");

    (void)state;
    (void)snprintf(scratch, sizeof scratch, "%s/hstego-test-XXXXXX", folder ? folder : "/tmp");
    if (getcwd(top, sizeof top) == NULL || mkdtemp(scratch) == NULL)
        return -1;
    (void)snprintf(home, sizeof home, "%s-home", scratch);
    if (mkdir(home, S_IRWXU) != 0 || setenv("HOME", home, 1) != 0 ||
        unsetenv("XDG_CONFIG_HOME") != 0)
        return -1;
    return setenv("TOP", top, 1) | setenv("SCRATCH", scratch, 1) | chdir(scratch);
}

int leave_scratch(void **state)
{
    (void)state;
    const int status = chdir(top) | shell("rm -rf \"$SCRATCH\" \"$SCRATCH-home\"").status;

    hs_buffer_free(&out);
    hs_buffer_free(&err);
    return status;
}

static void become(const char *command, int input, int output, int errors)
{
    static const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

    for (size_t i = 0; i < HS_COUNT(inherited); i++)
        (void)signal(inherited[i], SIG_DFL);
    (void)alarm(SECONDS_MAX);
    if (dup2(input, 0) == 0 && dup2(output, 1) == 1 && dup2(errors, 2) == 2)
        execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static int wait_for(pid_t child)
{
    int status = 0;

    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *append(hs_buffer *text, const char *bytes, size_t size)
{
    hs_error error;

    assert_ok(hs_buffer_append(text, bytes, size, &error));
    assert_ok(hs_buffer_append(text, "", 1, &error));
    text->size--;
    return (const char *)text->bytes;
}

static const char *collect(FILE *file, hs_buffer *text)
{
    char block[4096];

    rewind(file);
    text->size = 0;
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;)
        append(text, block, size);
    assert_int_equal(fclose(file), 0);
    return append(text, "", 0);
}

outcome shell(const char *format, ...)
{
    FILE *output = tmpfile();
    FILE *errors = tmpfile();
    char command[8192];
    va_list arguments;

    va_start(arguments, format);
    const int size = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    assert_true(output != NULL && errors != NULL && (size_t)size < sizeof command);

    const pid_t child = fork();
    if (child == 0) {
        (void)setsid();
        become(command, open("/dev/null", O_RDONLY), fileno(output), fileno(errors));
    }
    const int status = wait_for(child);
    return (outcome){status, collect(output, &out), collect(errors, &err), true};
}

static bool ends_in_prompt(const char *screen)
{
    const char *end = strrchr(screen, '\n');
    const char *line = end == NULL ? screen : end + 1;

    return strstr(line, "Passphrase") != NULL && strcmp(line + strlen(line) - 2, ": ") == 0;
}

/*
 * readpassphrase acts on a signal that comes right after its prompt only at Enter. All goes in one
 * write, since an Enter that came late would answer the next prompt.
 */
static void type(int keyboard, const char *reply)
{
    const bool has_signal = strpbrk(reply, "\003\032\034") != NULL;
    char keys[256];
    const int size = snprintf(keys, sizeof keys, "%s%s", reply, has_signal ? "\n" : "");

    assert_in_range(size, 0, sizeof keys - 1);
    assert_int_equal(write(keyboard, keys, (size_t)size), size);
}

static void converse(int keyboard, const char *const *replies)
{
    char byte = 0;

    out.size = 0;
    /* An unexpected prompt gets Ctrl-C. */
    while (read(keyboard, &byte, 1) == 1)
        if (ends_in_prompt(append(&out, &byte, 1)))
            type(keyboard, *replies == NULL ? "\003" : *replies++);
}

outcome on_terminal(const char *command, const char *const *replies)
{
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    struct termios modes;

    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int screen = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(screen, &modes), 0);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    assert_int_equal(tcsetattr(screen, TCSANOW, &modes), 0);

    const pid_t child = fork();
    if (child == 0) {
        (void)setsid();
        (void)ioctl(screen, TIOCSCTTY, 0);
        become(command, screen, screen, screen);
    }
    assert_int_equal(close(screen), 0);
    converse(keyboard, replies);
    const int status = wait_for(child);
    assert_int_equal(tcgetattr(keyboard, &modes) | close(keyboard), 0);
    return (outcome){status, append(&out, "", 0), "", (modes.c_lflag & ECHO) != 0};
}

void check_shell(outcome result, const char *file, int line)
{
    if (result.status == 0)
        return;
    print_error("exit %d\n%s%s", result.status, result.out, result.err);
    _fail(file, line);
}

void assert_fails(const char *command, int status, const char *reason)
{
    const outcome failed = shell("%s", command);

    assert_contains(failed.err, reason);
    assert_int_equal(failed.status, status);
}
