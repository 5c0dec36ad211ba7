/* Trains the network: a floating-point twin of note/model/network.c, with back-propagation. */
#ifndef HS_TRAINER_TEACH_H
#define HS_TRAINER_TEACH_H

#include "trainer/course.h"
#include "trainer/frame.h"

/* Writes the layers and the rows' weights into a table whose keys are written. */
void hs_teach(hs_frame *frame, hs_course *course);

#endif
