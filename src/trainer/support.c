#include "trainer/support.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void hs_quit(const char *subject, const char *problem)
{
    (void)fprintf(stderr, "%s: %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

void *hs_must_allocate(size_t count, size_t size)
{
    const size_t line = 64; /* vectors that straddle cache lines are slow */
    const size_t total = (count * size / line + 1) * line;
    void *memory = count < SIZE_MAX / 2 / size ? aligned_alloc(line, total) : NULL;

    if (memory == NULL)
        hs_quit("trainer", "out of memory");
    return memset(memory, 0, total);
}

void hs_draft_add(hs_draft *draft, const void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (draft->bytes == NULL || size > draft->capacity - draft->size) {
        draft->capacity = 2 * (draft->size + size);
        draft->bytes = realloc(draft->bytes, draft->capacity);
        if (draft->bytes == NULL)
            hs_quit("trainer", "out of memory");
    }
    memcpy(draft->bytes + draft->size, bytes, size);
    draft->size += size;
}

void hs_draft_add_byte(hs_draft *draft, uint32_t byte)
{
    const uint8_t narrow = (uint8_t)byte;

    hs_draft_add(draft, &narrow, 1);
}

hs_draft hs_draft_read(const char *directory, const char *name)
{
    char path[4096];
    uint8_t block[4096];
    hs_draft draft = {0};
    const int length = snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = NULL;

    if (length < 0 || (size_t)length >= sizeof path)
        hs_quit(directory, "the path is too long");
    file = fopen(path, "rb");
    if (file == NULL)
        hs_quit(path, strerror(errno));
    while (!feof(file) && !ferror(file))
        hs_draft_add(&draft, block, fread(block, 1, sizeof block, file));
    if (ferror(file) || fclose(file) != 0)
        hs_quit(path, strerror(errno));
    if (draft.size == 0)
        hs_quit(path, "the file is empty");
    return draft;
}

hs_span hs_span_of(const char *text)
{
    return (hs_span){(const uint8_t *)text, strlen(text)};
}

hs_span hs_span_cut(hs_span *rest, uint8_t separator)
{
    const uint8_t *found = memchr(rest->bytes, separator, rest->size);
    const hs_span head = {rest->bytes, found == NULL ? rest->size : (size_t)(found - rest->bytes)};
    const size_t taken = head.size + (found != NULL);

    rest->bytes += taken;
    rest->size -= taken;
    return head;
}

bool hs_span_equal(hs_span a, hs_span b)
{
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

uint32_t hs_dice_roll(hs_dice *dice, size_t limit)
{
    /* Knuth's 64-bit linear congruential generator; only the top half is good. */
    dice->state = dice->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((dice->state >> 32U) * limit >> 32U);
}

bool hs_dice_chance(hs_dice *dice, uint32_t percent)
{
    return hs_dice_roll(dice, 100) < percent;
}
