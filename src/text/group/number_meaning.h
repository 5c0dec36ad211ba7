/* What the numbers of a run's towers mean. */
#ifndef HS_TEXT_GROUP_NUMBER_MEANING_H
#define HS_TEXT_GROUP_NUMBER_MEANING_H

#include "text/group/member.h"
#include "text/group/reorder.h"

typedef enum hs_number_meaning {
    HS_NUMBERS_HEAD,    /* few towers have one, so it heads a run */
    HS_NUMBERS_IGNORED, /* they are move counts, or all the same */
    HS_NUMBERS_PLACE
} hs_number_meaning;

/* `reorder` has the numbered note before the run, if it is open. */
hs_number_meaning hs_meaning_of_numbers(hs_open_run run, const hs_reorder *reorder);
/* Whether a note that begins with the member counts from 0 or from 1. */
uint32_t hs_first_number(const hs_member *member);
/* Whether the numbers start again here, with other towers than before. */
bool hs_numbers_restart(const hs_reorder *reorder, const hs_member *first);
/* Whether the member has another tower's number or an odd one, and its neighbours leave one place
 * for it. */
bool hs_is_misnumbered(const hs_reorder *reorder, const hs_member *member);

#endif
