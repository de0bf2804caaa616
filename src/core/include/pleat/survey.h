/* A survey tells what can be seen of a sheet from one side. It does not follow later changes to the
 * sheet. Its coordinates are the frame's, and are not mirrored for the view from below. */
#ifndef PLEAT_SURVEY_H
#define PLEAT_SURVEY_H

#include <pleat/sheet.h>

PLEAT_BEGIN_DECLS

typedef struct PleatSurvey PleatSurvey;

typedef enum {
  PLEAT_FROM_ABOVE,
  PLEAT_FROM_BELOW,
} PleatVantage;

typedef struct {
  char look;        /* as in PLEAT_VIEW_TOP */
  size_t thickness; /* the most layers over any part of the cell */
} PleatCell;

/* A facet of which something shows, if only through a hole. */
typedef struct {
  size_t facet;
  size_t hidden; /* layers that do not show and lie right behind the whole of it */
  size_t height; /* the most layers that it and those behind it make at any place */
} PleatShownFacet;

PLEAT_API PleatStatus pleat_survey_new (const PleatSheet *sheet, PleatVantage vantage,
                                        PleatSurvey **survey);
PLEAT_API void pleat_survey_free (PleatSurvey *survey);

/* Rows and columns count from 0. A cell outside the frame holds no paper. */
PLEAT_API PleatCell pleat_survey_get_cell (const PleatSurvey *survey, int row, int column);

/* The facets that show, farthest first: the order in which to paint them. */
PLEAT_API size_t pleat_survey_count_shown (const PleatSurvey *survey);
PLEAT_API PleatShownFacet pleat_survey_get_shown (const PleatSurvey *survey, size_t index);

PLEAT_END_DECLS

#endif
