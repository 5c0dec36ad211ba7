/* Towers -> message. */
#ifndef HS_API_DECODE_H
#define HS_API_DECODE_H

#include "base/error.h"

/* Whether hstego_decode would accept the settings, so that no passphrase is asked for in vain. */
hstego_status hs_check_decoding(const hstego *handle, bool keyed, hs_error *error);

#endif
