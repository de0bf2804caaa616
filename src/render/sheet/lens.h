/* A lens takes points of the paper to the view. On top of the camera, it can turn the paper on the
 * desk, mirror it, or tilt it about a hinge in perspective. With only `stage` set, it does none. */
#pragma once

#include "stage.h"

typedef struct {
  const Stage *stage;
  const Line *keep;    /* if set, only the paper on its normal's side is painted */
  cairo_matrix_t turn; /* applied to content first, if `is_turned` */
  gboolean is_turned;
  Line hinge;
  double angle;        /* about the hinge, towards the eye; 0 lies flat */
  double cosine, sine; /* of that angle, unless it is 0 */
  Point eye;           /* the content point that the eye is straight above, */
  double eye_height;   /* and how far above, in cells */
  gboolean is_mirror;  /* the paper lies flat, reflected in the hinge */
  double tint;         /* how much of the accent colour the paper takes on */
} Lens;

/* The same view of content that has first been turned clockwise about a point. */
Lens lens_turned (const Lens *lens, Point centre, double radians);

/* From content to the view, in perspective. */
Point lens_project (const Lens *lens, Point point);

/* From the view back to content. */
Point lens_unproject (const Lens *lens, Point seen);

/* Like lens_project, but to a point where a line is sharp if the paper lies flat. */
Point lens_project_sharply (const Lens *lens, Point point);
