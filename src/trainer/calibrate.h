/* Finds the mixer's starting weights. */
#ifndef HS_TRAINER_CALIBRATE_H
#define HS_TRAINER_CALIBRATE_H

#include "trainer/course.h"
#include "trainer/frame.h"

/* Writes the mixer's weights into a table that is otherwise finished. */
void hs_calibrate(hs_frame *frame, hs_course *course);

#endif
