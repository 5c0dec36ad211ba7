/* One Gauss-Newton step that brings a tower's model closer to its patch. */
#ifndef HS_PICTURE_READ_ADJUST_H
#define HS_PICTURE_READ_ADJUST_H

#include "picture/read/model.h"

/*
 * `model` must be rendered, and `noise` is the variance of its errors. Corrects the pose at which
 * the patch was sampled, and the appearance. Returns the share of the errors that this should
 * remove.
 */
double hs_adjust(const hs_tower_model *model, double noise, hs_homography *pose,
                 hs_appearance *appearance);

#endif
