/* A patch or a panel as a survey sees it: a shape on the desk, which may contain another. */
#pragma once

#include "paper-private.h"

#include <pleat/patch.h>

/* One loop of a rim. */
typedef struct {
  double rank; /* the same for loops that start at the same place */
  size_t first, count;
} Loop;

typedef struct {
  PleatPatch facets;
  Shape shape; /* a convex one if `is_convex`, and otherwise just the corners of all its loops */
  bool is_convex;
  Loop *loops; /* sorted by rank; NULL if it is convex */
  size_t loop_count;
  Band *bands; /* of a convex one, once it has been made a cover */
  size_t band_count;
} Layer;

/* The corners are stored in `corners`, which has room for those of all the layer's facets. It has
 * none if `among` leaves all of them out. The layer must be cleared even after a failure. */
PleatStatus layer_init (Layer *self, const PleatPaper *paper, PleatPatch facets, bool is_panel,
                        const bool *among, PleatSpot *corners);
void layer_clear (Layer *self);

/* Readies it to be asked whether it contains many others. */
PleatStatus layer_make_cover (Layer *self);

/* One that is not convex only counts as containing another of the very same shape. That finds most
 * of what it hides, because a cut goes through every layer. Looking for more would cost as much as
 * painting it. */
bool layer_contains (const Layer *outer, const Layer *inner);
