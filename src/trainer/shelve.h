/* Chooses which contexts and nodes deserve a row, and writes their keys. */
#ifndef HS_TRAINER_SHELVE_H
#define HS_TRAINER_SHELVE_H

#include "trainer/course.h"
#include "trainer/frame.h"

/* Fills the keys of every shelf from a survey of the training text. */
void hs_shelve(hs_frame *frame, const hs_lesson *survey);

#endif
