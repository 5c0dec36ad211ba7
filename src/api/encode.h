/* Message -> towers. */
#ifndef HS_API_ENCODE_H
#define HS_API_ENCODE_H

#include "hanoi/towers.h"

/* Whether hstego_encode would accept the settings, so that no passphrase is asked for in vain. */
hstego_status hs_check_encoding(const hstego *handle, bool keyed, hs_error *error);

/* The number of disks that the settings come to, or HSTEGO_ALL_DISKS. */
uint32_t hs_encoding_disks(const hstego *handle);

/*
 * Hands `count` random towers to `towers`, with the parity that a sealed note would have under the
 * handle's repair setting.
 */
hstego_status hs_write_decoy(hstego *handle, uint64_t count, hs_tower_sink *towers,
                             hs_error *error);

#endif
