#include "text/read/fault.h"

#include <inttypes.h>

#include "base/error.h"

static const char *const wordings[] = {
    [HS_GARBLED] = "it can't be read as three pegs of disks",
    [HS_NO_DISKS] = "it has no disks",
    [HS_NO_SUCH_DISK] = "it has a number that no disk has",
    [HS_COLUMNS_LOST] = "the drawing has lost its columns",
    [HS_UNOPENED] = "a bracket closes that was never opened, so the start may be cut off",
    [HS_UNCLOSED] = "a bracket is still open where the towers end, so they may be cut off",
    [HS_NOT_A_DISK] = "is not a disk",
    [HS_NOT_A_PEG] = "is not one of the pegs A, B and C",
    [HS_DISK_TWICE] = "appears twice",
    [HS_DISK_MISSING] = "is missing",
    [HS_DISK_ON_SMALLER] = "lies on a smaller disk",
};

hs_fault_words hs_describe_fault(hs_fault fault, uint32_t disks)
{
    hs_fault_words words = {""};
    char *const text = words.text;

    if (fault.kind == HS_WRONG_SIZE)
        hs_append(text, sizeof words, "it has %" PRIu32 " disk%s, and the others have %" PRIu32,
                  fault.value, hs_plural(fault.value), disks);
    else if (fault.kind >= HS_DISK_TWICE)
        hs_append(text, sizeof words, "disk %" PRIu32 " %s", fault.value, wordings[fault.kind]);
    else if (fault.kind >= HS_NOT_A_DISK)
        hs_append(text, sizeof words, "'%c' %s", (char)fault.value, wordings[fault.kind]);
    else
        hs_append(text, sizeof words, "%s", wordings[fault.kind]);
    return words;
}
