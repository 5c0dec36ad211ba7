/* How far a fitted tower can be trusted. A note with no check rests on this alone. */
#ifndef HS_PICTURE_READ_GRADE_H
#define HS_PICTURE_READ_GRADE_H

#include "picture/read/stacks.h"

/* `model` must be rendered with the stacks' `pegs`, and `noise` is the variance of its errors. */
hs_sight hs_grade(const hs_tower_model *model, const hs_stacks *stacks, double misfit,
                  double noise);

#endif
