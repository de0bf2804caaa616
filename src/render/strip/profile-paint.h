/* Paints a strip from the side, at rest or in the middle of a fold. */
#pragma once

#include "profile.h"

/* One frame: a state at rest, or on the way to the state one fold later. */
typedef struct {
  const Profile *before, *after;
  double part;             /* eased, from 0 to 1 */
  double hinge_x, pivot_y; /* the point that the flap swings about */
  double flap_side;        /* -1 if the left part moves, 1 if the right; 0 at rest */
  double rise;             /* -1 if it goes over, 1 if under */
  double shift;            /* moves `after` up or down so that the still part stays put */
  double cosine, sine;     /* of the flap's angle */
} StripPose;

/* `after` is NULL for a state at rest. */
StripPose strip_pose_between (const Profile *before, const Profile *after, double progress);

/* What the camera should hold. */
Box strip_pose_get_bounds (const StripPose *pose);

void strip_pose_paint (const Stage *stage, const StripPose *pose);

/* Over a state at rest: the position of each crease still to fold, and its letter if asked. */
void profile_paint_labels (const Stage *stage, const Profile *profile, gboolean with_letters);

/* Over a state at rest: rings the crease with this index. */
void profile_paint_ring (const Stage *stage, const Profile *profile, size_t index, Colour colour);
