/* An imprint is an opened sheet as a picture of 64 × 64 dots, in which a dot is set where paper is
 * gone. Choices are compared by their imprints, since what counts is how they look in print, and
 * not how they came about. */
#pragma once

#include "opening.h"

enum {
  IMPRINT_SIDE = 64
};

typedef struct {
  uint64_t rows[IMPRINT_SIDE];
} Imprint;

/* Draws the opening, or its mirror image if `mirror` is not NULL. Returns how many dots lie in two
 * gaps at once. */
int imprint_make (Imprint *imprint, const Opening *opening, PleatSpot size,
                  const PleatHinge *mirror);

/* Draws what is gone from real paper, once that is opened. */
PleatStatus imprint_take_from_paper (Imprint *imprint, const PleatPaper *paper, PleatSpot size);

/* Both are in dots. */
int imprint_measure_difference (const Imprint *imprint, const Imprint *other);
int imprint_measure_round_hole (PleatSpot size);

/* Whether they differ by more than slivers along their outlines. */
bool imprints_differ_plainly (const Imprint *imprint, const Imprint *other);

/* Gaps that touch count as one. */
int imprint_count_holes (const Imprint *imprint);
uint64_t imprint_hash (const Imprint *imprint);
