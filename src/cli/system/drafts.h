/* Temporary files that take their targets' places together, once the whole run has succeeded. */
#ifndef HS_CLI_SYSTEM_DRAFTS_H
#define HS_CLI_SYSTEM_DRAFTS_H

#include "base/error.h"

typedef struct hs_draft hs_draft;

/*
 * Creates a private file beside the one that `path` leads to. The caller closes `*file`. Two drafts
 * for one target are refused.
 */
hstego_status hs_draft_open(const char *path, bool may_replace, hs_draft **draft, int *file,
                            hs_error *error);
void hs_draft_withdraw(hs_draft *draft);

hstego_status hs_drafts_publish(hs_error *error);
/* Removes those that were not published. Safe in a signal handler. */
void hs_drafts_remove(void);
void hs_drafts_free(void);

#endif
