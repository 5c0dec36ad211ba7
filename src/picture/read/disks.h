/* Stage 5: the disks on a base. */
#ifndef HS_PICTURE_READ_DISKS_H
#define HS_PICTURE_READ_DISKS_H

#include "picture/read/base.h"

/* False unless each of `disks` widths is there, once. Any legal position will do. */
bool hs_read_disks(const hs_frame *frame, const hs_base *base, uint32_t disks, uint8_t *pegs);

#endif
