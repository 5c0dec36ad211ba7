#include "text/find.h"

#include <stdio.h>
#include <string.h>

#include "text/read/fold.h"

/* A fault's value stands between the two parts, if there is a second. */
static const char *const wordings[][2] = {
    [HS_GARBLED] = {"it can't be read as three pegs of disks"},
    [HS_CUT_OFF] = {"it is cut off"},
    [HS_UNCLOSED] = {"a bracket is still open where the input ends, so it may be cut off"},
    [HS_NO_DISKS] = {"it has no disks"},
    [HS_FOURTH_PEG] = {"it has more than three pegs"},
    [HS_COLUMNS_LOST] = {"the drawing has lost its columns"},
    [HS_OTHER_NOTATION] = {"it is not in the notation of the other towers"},
    [HS_PEG_COUNT] = {"it shows ", " of the three pegs"},
    [HS_NOT_A_DISK] = {"", " is not a disk"},
    [HS_NOT_A_PEG] = {"", " is not one of the pegs A, B and C"},
    [HS_NO_SUCH_DISK] = {"it has a number that no disk has"},
    [HS_DISK_TWICE] = {"disk ", " appears twice"},
    [HS_DISK_MISSING] = {"disk ", " is missing"},
    [HS_DISK_ON_SMALLER] = {"disk ", " lies on a smaller disk"},
    [HS_DISK_ADRIFT] = {"disk ", " is on no peg: the drawing has lost its columns"},
    [HS_MISNUMBERED] = {"it has the number ", ", which does not fit its place"},
    [HS_UNNUMBERED] = {"it has no number, and no place is free for it"},
    [HS_TWO_VERSIONS] = {"two different towers have this number"},
};

void hs_describe_fault(hs_fault fault, uint32_t disks, char text[HS_FAULT_SIZE])
{
    const char *const *const parts = wordings[fault.kind];
    const unsigned long value = fault.value;

    if (fault.kind == HS_WRONG_SIZE)
        (void)snprintf(text, HS_FAULT_SIZE, "it has %lu disk%s, and the others have %lu", value,
                       hs_plural(value), (unsigned long)disks);
    else if (parts[1] == NULL)
        (void)snprintf(text, HS_FAULT_SIZE, "%s", parts[0]);
    else if (fault.kind != HS_NOT_A_DISK && fault.kind != HS_NOT_A_PEG)
        (void)snprintf(text, HS_FAULT_SIZE, "%s%lu%s", parts[0], value, parts[1]);
    else if (value > ' ' && value <= '~' && value != HS_SYMBOL)
        (void)snprintf(text, HS_FAULT_SIZE, "'%c'%s", (char)value, parts[1]);
    else
        (void)snprintf(text, HS_FAULT_SIZE, "one of its characters%s", parts[1]);
}

uint32_t hs_disk_at_fault(hs_fault fault)
{
    return fault.kind >= HS_DISK_TWICE && fault.kind <= HS_DISK_ADRIFT ? fault.value : 0;
}

hs_find hs_damaged(const hs_find *find, hs_fault fault)
{
    hs_find damaged = *find;

    damaged.fault = fault;
    damaged.count = 1;
    damaged.data = NULL;
    return damaged;
}
