/* Prints a message as towers, and reads it back. */
#include <stdio.h>
#include <string.h>

#include <hstego.h>

int main(int argc, char **argv)
{
    const char *message = argc > 1 ? argv[1] : "Hi";
    const char *towers = NULL;
    size_t size = 0;
    hstego *handle = hstego_new();

    hstego_status status = hstego_encode_buffer(handle, message, strlen(message), &towers, &size);
    if (status == HSTEGO_OK) {
        printf("%s", towers);
        status = hstego_decode_buffer(handle, towers, size, &message, &size);
    }
    if (status == HSTEGO_OK)
        printf("%s\n", message);
    else
        (void)fprintf(stderr, "towers: %s\n", hstego_report_text(hstego_error(handle)));
    hstego_free(handle);
    return status != HSTEGO_OK;
}
