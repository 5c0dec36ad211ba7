#include "cli/system/prompt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "cli/system/file.h"
#include "cli/system/say.h"

#define TERMINAL "/dev/tty"

/* Terminals drop what goes past their own limit without a word, and 1,024 is a common one. */
enum { LINE_SIZE = 1000 };

/* Global, because signal handlers must find them. */
static volatile sig_atomic_t terminal = -1;
static struct termios usual, silent;

bool hs_can_prompt(void)
{
    const int file = open(TERMINAL, O_RDWR | O_NOCTTY);

    return file >= 0 && close(file) == 0;
}

void hs_prompt_abandon(void)
{
    const int file = terminal;

    terminal = -1;
    if (file < 0)
        return;
    (void)tcsetattr(file, TCSANOW, &usual);
    (void)hs_file_write(file, "\n", 1);
}

/* After Ctrl-Z and fg, the shell has turned the echo on. */
static void silence_again(int number)
{
    const int before = errno;

    (void)number;
    if (terminal >= 0)
        (void)tcsetattr(terminal, TCSANOW, &silent);
    errno = before;
}

/* Reads to the line's end even if it is too long, so that none of it is left for the shell. */
static hstego_status read_line(int file, hs_buffer *answer, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(answer, LINE_SIZE + 1, error));
    for (;;) {
        uint8_t *const next = answer->bytes + answer->size;
        const ssize_t size = hs_file_read(file, next, 1);

        if (size < 0)
            return hs_fail_on_file(error, TERMINAL, "read");
        if (size == 0 || *next == '\n')
            break;
        answer->size += answer->size < LINE_SIZE;
    }
    answer->bytes[answer->size] = '\0';
    if (answer->size < LINE_SIZE)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "that is too long to be typed safely");
    return hs_advise(error, "put it in a file, and use --passphrase-file");
}

static hstego_status ask(int file, const char *question, hs_buffer *answer, hs_error *error)
{
    if (tcgetattr(file, &usual) != 0)
        return hs_fail_on_file(error, TERMINAL, "turn the echo off");
    silent = usual;
    silent.c_lflag = (usual.c_lflag & ~(tcflag_t)(ECHO | ECHONL)) | ICANON;
    silent.c_iflag |= ICRNL;
    terminal = file;
    (void)sigaction(SIGCONT, &(struct sigaction){.sa_handler = silence_again}, NULL);
    if (tcsetattr(file, TCSANOW, &silent) != 0)
        return hs_fail_on_file(error, TERMINAL, "turn the echo off");
    if (!hs_file_write(file, question, strlen(question)))
        return hs_fail_on_file(error, TERMINAL, "write");
    return read_line(file, answer, error);
}

hstego_status hs_prompt(const char *question, hs_buffer *answer, hs_error *error)
{
    const int file = open(TERMINAL, O_RDWR | O_NOCTTY);

    if (file < 0) {
        hs_fail(error, HSTEGO_MISUSE, "there is no terminal to ask for the passphrase on");
        return hs_advise(error, "put it in a file, and use --passphrase-file");
    }
    hs_say_for_now("");
    const hstego_status status = ask(file, question, answer, error);
    hs_prompt_abandon();
    (void)close(file);
    return status;
}
