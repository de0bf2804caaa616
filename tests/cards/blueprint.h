/* Where a card's holes belong, in millimetres, worked out from the figures in docs/cards.md with no
 * help from the layout. */
#pragma once

#include "geometry.h"

typedef struct {
  Size size;
  GArray *holes; /* of Box */
} Blueprint;

/* A pattern is lines of `x` and `-`. */
Blueprint blueprint_of_ibm (const char *pattern);
Blueprint blueprint_of_knitting (const char *pattern, double hole_size);

/* These have every place punched. The reward card has two rows of five. */
Blueprint blueprint_of_grid (int rows, int columns, double pitch);
Blueprint blueprint_of_reward (Size size);

void blueprint_clear (Blueprint *blueprint);

/* Adds the card's holes to those expected on a page, where its top left is at `origin`. */
void blueprint_place (const Blueprint *blueprint, Point origin, double scale, GArray *holes);

GArray *boxes_new (void);

/* Each hole must be found once, with its centre and every side within the tolerance, and no other
 * hole may be. */
void assert_holes (const GArray *found, const GArray *expected, double tolerance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Blueprint, blueprint_clear)
