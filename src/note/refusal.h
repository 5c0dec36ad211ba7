/* The words for a note that can't be read. Each fills in `error` and returns its status. */
#ifndef HS_NOTE_REFUSAL_H
#define HS_NOTE_REFUSAL_H

#include "note/key.h"
#include "note/received.h"

/* Chunks are lost, or they don't end as the kind demands. */
hstego_status hs_refuse_incomplete(const hs_received *note, hs_error *error);
/* What was left of it has been written, and this is its last part. */
hstego_status hs_refuse_salvaged(const hs_received *part, hs_error *error);
hstego_status hs_refuse_unmendable(hs_error *error);
/* It is of no kind, and there is no key. */
hstego_status hs_refuse_unknown(const hs_received *note, hs_error *error);
/* The key did not open it. `intact` says that a repaired note's check has vouched for it. */
hstego_status hs_refuse_key(const hs_received *note, const hs_key *key, bool intact,
                            hs_error *error);

#endif
