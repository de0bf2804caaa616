/* An opened sheet as a coarse picture. Two choices are compared by these, since what counts is how
 * they look in print, and not how they came about. */
#pragma once

#include "opening.h"

enum {
  IMPRINT_SIDE = 64
};

typedef struct {
  uint64_t rows[IMPRINT_SIDE];
} Imprint;

/* Of the opening's mirror image, if `mirror` is not NULL. Returns how many dots two gaps share. */
int imprint_make (Imprint *imprint, const Opening *opening, PleatSpot size,
                  const PleatHinge *mirror);

/* Of what is gone from real paper, once it is opened. */
PleatStatus imprint_take_from_paper (Imprint *imprint, const PleatPaper *paper, PleatSpot size);

/* Both are in dots. */
int imprint_measure_difference (const Imprint *imprint, const Imprint *other);
int imprint_measure_round_hole (PleatSpot size);

/* Whether they differ by more than slivers along their outlines. */
bool imprints_differ_plainly (const Imprint *imprint, const Imprint *other);

/* Gaps that touch count as one. */
int imprint_count_holes (const Imprint *imprint);
uint64_t imprint_hash (const Imprint *imprint);
