/* What is wrong with a damaged tower. */
#ifndef HS_TEXT_READ_FAULT_H
#define HS_TEXT_READ_FAULT_H

#include <stdint.h>

typedef enum hs_fault_kind {
    HS_NO_FAULT,
    HS_GARBLED,
    HS_NO_DISKS,
    HS_NO_SUCH_DISK,
    HS_COLUMNS_LOST,
    HS_UNOPENED,
    HS_UNCLOSED,
    /* The value is a character. */
    HS_NOT_A_DISK,
    HS_NOT_A_PEG,
    /* The value is how many disks it has. */
    HS_WRONG_SIZE,
    /* The value is a disk. */
    HS_DISK_TWICE,
    HS_DISK_MISSING,
    HS_DISK_ON_SMALLER
} hs_fault_kind;

typedef struct hs_fault {
    hs_fault_kind kind;
    uint32_t value;
} hs_fault;

typedef struct hs_fault_words {
    char text[96];
} hs_fault_words;

/* In plain words, for a tower that should have `disks`. */
hs_fault_words hs_describe_fault(hs_fault fault, uint32_t disks);

static inline uint32_t hs_disk_at_fault(hs_fault fault)
{
    return fault.kind >= HS_DISK_TWICE ? fault.value : 0;
}

#endif
