/* The drawings on reward cards. */
#pragma once

#include "stage.h"

/* Each draws within a radius of 1 about the origin. What a design lacks is NULL. */
typedef struct {
  const char *title;                               /* not yet translated */
  void (*paint_spot) (cairo_t *cr, Colour colour); /* a disc with its number goes over the middle */
  void (*paint_mascot) (cairo_t *cr);
  guint32 ink; /* of the title */
} RewardDesign;

const RewardDesign *reward_design_get (PleatRewardDesign design);
