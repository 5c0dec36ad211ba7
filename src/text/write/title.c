/*
 * Refuses a title that shows most of a tower in the note's notation, which no reader could tell
 * from a damaged first tower. Anything less is set off by the blank line after it.
 */
#include <string.h>

#include "text/scan/ascii.h"
#include "text/write/title.h"

static size_t word_size(const char *text)
{
    size_t size = 0;

    while (hs_is_letter((uint8_t)text[size]))
        size++;
    return size;
}

/* Whether a word of the title is most of a tower, or has the looks of a whole one. */
static bool has_word_of_pegs(const char *title, uint32_t disks)
{
    for (size_t size = 0; *title != '\0'; title += size > 0 ? size : 1) {
        size_t pegs = 0;

        size = word_size(title);
        for (size_t i = 0; i < size; i++)
            pegs += strchr("ABCabc", title[i]) != NULL;
        const bool is_capitals = strspn(title, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == size;
        const size_t slips = is_capitals && size == disks ? size / 2 : 1;

        if (pegs + slips >= size && pegs > HS_PEGS && 2 * size > disks)
            return true;
    }
    return false;
}

/* Whether most of the disks and two of the `marks` stand in the title with no word between them, or
 * it is a tower of fewer disks. */
static bool has_list_of_disks(const char *title, const char *marks, uint32_t disks)
{
    size_t disks_seen = 0;
    size_t marks_seen = 0;
    bool has_word = false;

    for (; *title != '\0'; title++) {
        if (word_size(title) > 1) {
            disks_seen = marks_seen = 0;
            has_word = true;
        }
        disks_seen += hs_is_digit((uint8_t)*title);
        marks_seen += strchr(marks, *title) != NULL;
        if (marks_seen > 1 && 2 * disks_seen > disks)
            return true;
    }
    return !has_word && marks_seen == 2 * HS_PEGS && disks_seen > 1;
}

hstego_status hs_check_title(const char *title, hs_form form, uint32_t disks, hs_error *error)
{
    if (form == HS_AS_WORD ? !has_word_of_pegs(title, disks)
                           : !has_list_of_disks(title, form == HS_AS_LISTS ? "[]" : ":=", disks))
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "the title would be read as part of the note");
    return hs_advise(error, "choose one that looks less like a tower");
}
