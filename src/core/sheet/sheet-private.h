#pragma once

#include "geometry.h"

#include <pleat/plan.h>
#include <pleat/survey.h>

typedef struct {
  Region region;
  PleatPlacement placement;
} GridFacet;

struct PleatSheet {
  PleatPoint flat_size, frame, drift;
  Region hull;       /* the least that holds all facets */
  GridFacet *facets; /* bottom to top */
  size_t facet_count;
  bool *holes; /* one for each half-unit point of the flat sheet; NULL until the first punch */
  size_t hole_count;
};

/* The index in `holes` of a half-unit point of the flat sheet. */
static inline size_t
sheet_find_hole_slot (const PleatSheet *sheet, PleatPoint flat)
{
  const size_t per_row = (size_t) sheet->flat_size.x / PLEAT_HALF_UNIT + 1;

  return (size_t) flat.y / PLEAT_HALF_UNIT * per_row + (size_t) flat.x / PLEAT_HALF_UNIT;
}

bool sheet_size_is_valid (int rows, int columns);

/* A copy but for its facets, which are left for the caller to fill in. NULL without memory. */
PleatSheet *sheet_new_like (const PleatSheet *sheet, size_t facet_count);

/* The same as pleat_sheet_fold on a copy. */
PleatStatus sheet_new_folded (const PleatSheet *sheet, PleatFold fold, PleatSheet **folded);

/* Whether some sheet could take them. */
bool fold_is_well_formed (PleatFold fold);
bool step_is_well_formed (PleatStep step);

/* Surveys only the facets that are flagged in `among`, or all of them if that is NULL. */
PleatStatus survey_new_among (const PleatSheet *sheet, PleatVantage vantage, const bool *among,
                              PleatSurvey **survey);

/* `T`, `BR` and so on. */
const char *side_letters (PleatSide side);
