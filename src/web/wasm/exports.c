#include "web/wasm/exports.h"

#include <locale.h>

#include "api/front_end.h"
#include "base/memory.h"
#include "web/wasm/host.h"

static int read_input(void *input, void *buffer, size_t capacity, size_t *size)
{
    *size = hs_host_read((uintptr_t)input, buffer, capacity);
    return 0;
}

int hs_web_write(void *context, const void *bytes, size_t size)
{
    (void)context;
    hs_host_write(bytes, size);
    return 0;
}

static int begin_page(void *context, uint32_t page, uint32_t pages)
{
    (void)context, (void)page, (void)pages;
    hs_host_begin_file();
    return 0;
}

static void pass_report(void *context, hstego_event event, const hstego_report *report)
{
    (void)context;
    hs_host_report(event, report);
}

hstego *hs_web_new(void)
{
    hstego *const handle = hstego_new();

    /* wasi-libc's iconv writes UTF-8 beyond ASCII only in such a locale. */
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    hstego_on_page(handle, begin_page, NULL);
    hstego_on_report(handle, pass_report, NULL);
    return handle;
}

hstego_status hs_web_add_text(hstego *handle, const char *name, void *input)
{
    return hstego_add_text(handle, name, read_input, input);
}

hstego_status hs_web_encode(hstego *handle, void *input)
{
    return hstego_encode(handle, read_input, input, hs_web_write, NULL);
}

void hs_web_ask_left(hstego *handle)
{
    hs_set_question(handle, HS_ASK_LEFT);
}

void hs_web_show_answers(hstego *handle)
{
    hs_handle_style(handle)->purpose = HS_FOR_ANSWERS;
}

void hs_web_label(uint32_t disks, uint32_t count, char label[sizeof "space"])
{
    const hs_alphabet alphabet =
        hs_built_in_alphabet(disks == 8 ? HSTEGO_ASCII : hs_alphabet_of_disks(disks));

    memcpy(label, hs_alphabet_glyph(&alphabet, count).text, sizeof "space");
}

void *hs_web_alloc(size_t size)
{
    return hs_alloc(size, 1);
}

void hs_web_free(void *memory, size_t size)
{
    hs_free_secret(memory, size);
}
