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
  GridFacet *facets; /* bottom to top */
  size_t facet_count;
  bool *holes; /* one for each half-unit point of the flat sheet; NULL until the first punch */
  size_t hole_count;
};

bool sheet_size_is_valid (int rows, int columns);

/* Whether some sheet could take the step. */
bool step_is_well_formed (PleatStep step);

/* Surveys only the facets that are flagged in `among`, or all of them if that is NULL. */
PleatStatus survey_new_among (const PleatSheet *sheet, PleatVantage vantage, const bool *among,
                              PleatSurvey **survey);

/* `T`, `BR` and so on. */
const char *side_letters (PleatSide side);
