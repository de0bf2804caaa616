/* The diagonals of a half-unit square cut it into four patches. No fold can cross a patch, so each
 * lies wholly inside or outside every facet, and one point in it answers for all of it. */
#include <pleat/survey.h>

#include "../numbers.h"
#include "sheet-private.h"

#include <stdint.h>
#include <stdlib.h>

enum {
  PATCHES_PER_SQUARE = 4,
  SQUARES_PER_UNIT = PLEAT_UNIT / PLEAT_HALF_UNIT,
  SQUARE_EIGHTHS = 2 * PLEAT_HALF_UNIT,
};

static const struct {
  PleatPoint inside;  /* in eighths of a unit, which puts it on no line */
  PleatPoint ends[2]; /* of its long edge: the only places where a hole can cut it */
} patch_shapes[PATCHES_PER_SQUARE] = {
  { .inside = { 2, 1 }, .ends = { { 0, 0 }, { PLEAT_HALF_UNIT, 0 } } },
  { .inside = { 1, 2 }, .ends = { { 0, 0 }, { 0, PLEAT_HALF_UNIT } } },
  { .inside = { 3, 2 }, .ends = { { PLEAT_HALF_UNIT, 0 }, { PLEAT_HALF_UNIT, PLEAT_HALF_UNIT } } },
  { .inside = { 2, 3 }, .ends = { { 0, PLEAT_HALF_UNIT }, { PLEAT_HALF_UNIT, PLEAT_HALF_UNIT } } },
};

typedef struct {
  uint32_t thickness;
  uint32_t passed, since_shown; /* layers counted so far by measure_behind */
  PleatFace face;
  bool seen_through[2]; /* every layer so far has a hole at this end */
} Patch;

struct PleatSurvey {
  PleatPoint squares;
  Patch *patches;
  PleatShownFacet *shown; /* nearest first */
  size_t shown_count;
};

/* Goes over the patches of one facet, in time that grows with its area and not with its box. */
typedef struct {
  PleatSurvey *survey;
  const int *reach;
  PleatPoint square;
  int shape, last_x;
} Walk;

static Patch *
patch_at (const PleatSurvey *survey, PleatPoint square, int shape)
{
  return &survey->patches[(square.y * survey->squares.x + square.x) * PATCHES_PER_SQUARE + shape];
}

static Walk
walk_start (PleatSurvey *survey, const GridFacet *facet)
{
  const int top = divide_down (-facet->region.reach[PLEAT_TOP], PLEAT_HALF_UNIT);

  return (Walk){ .survey = survey,
                 .reach = facet->region.reach,
                 .square = { 0, top - 1 },
                 .shape = PATCHES_PER_SQUARE - 1,
                 .last_x = 0 };
}

static void
walk_enter_row (Walk *walk)
{
  const int *reach = walk->reach;
  const PleatPoint inside = patch_shapes[walk->shape].inside;
  const int y = walk->square.y * SQUARE_EIGHTHS + inside.y;
  const int right = min_int (2 * reach[PLEAT_RIGHT], min_int (2 * reach[PLEAT_BOTTOM_RIGHT] - y,
                                                              2 * reach[PLEAT_TOP_RIGHT] + y));
  const int left = -min_int (2 * reach[PLEAT_LEFT], min_int (2 * reach[PLEAT_BOTTOM_LEFT] - y,
                                                             2 * reach[PLEAT_TOP_LEFT] + y));
  const bool is_level_with_it = y > -2 * reach[PLEAT_TOP] && y < 2 * reach[PLEAT_BOTTOM];

  walk->square.x = divide_up (left - inside.x, SQUARE_EIGHTHS);
  walk->last_x =
      is_level_with_it ? divide_down (right - inside.x, SQUARE_EIGHTHS) : walk->square.x - 1;
}

static Patch *
walk_next (Walk *walk)
{
  walk->square.x++;
  while (walk->square.x > walk->last_x) {
    walk->shape = (walk->shape + 1) % PATCHES_PER_SQUARE;
    if (walk->shape == 0 && ++walk->square.y * PLEAT_HALF_UNIT >= walk->reach[PLEAT_BOTTOM])
      return NULL;
    walk_enter_row (walk);
  }
  return patch_at (walk->survey, walk->square, walk->shape);
}

static bool
has_hole_at_end (const PleatSheet *sheet, const GridFacet *facet, const Walk *walk, int end)
{
  const PleatPoint offset = patch_shapes[walk->shape].ends[end];
  const PleatPoint point = { walk->square.x * PLEAT_HALF_UNIT + offset.x,
                             walk->square.y * PLEAT_HALF_UNIT + offset.y };

  return sheet->hole_count > 0 &&
         pleat_sheet_has_hole (sheet, pleat_placement_undo (facet->placement, point));
}

/* Lays a facet behind all those before it, and tells whether any of it shows. */
static bool
lay_behind (PleatSurvey *survey, const PleatSheet *sheet, const GridFacet *facet, PleatFace face)
{
  Walk walk = walk_start (survey, facet);
  bool shows = false;

  for (Patch *patch; (patch = walk_next (&walk));) {
    if (patch->thickness++ == 0) {
      patch->face = face;
      patch->seen_through[0] = patch->seen_through[1] = true;
      shows = true;
    }
    for (int end = 0; end < 2; end++)
      if (patch->seen_through[end] && !has_hole_at_end (sheet, facet, &walk, end)) {
        patch->seen_through[end] = false;
        shows = true;
      }
  }
  return shows;
}

/* Called for the facets from the farthest to the nearest. `shown` is NULL for a hidden one. */
static void
measure_behind (PleatSurvey *survey, const GridFacet *facet, PleatShownFacet *shown)
{
  Walk walk = walk_start (survey, facet);

  for (Patch *patch; (patch = walk_next (&walk));) {
    patch->passed++;
    if (shown) {
      shown->height = max_size (shown->height, patch->passed);
      shown->hidden = min_size (shown->hidden, patch->since_shown);
    }
    patch->since_shown = shown ? 0 : patch->since_shown + 1;
  }
}

static size_t
facet_at_depth (const PleatSheet *sheet, PleatVantage vantage, size_t depth)
{
  return vantage == PLEAT_FROM_ABOVE ? sheet->facet_count - 1 - depth : depth;
}

static void
survey_sheet (PleatSurvey *survey, const PleatSheet *sheet, PleatVantage vantage)
{
  for (size_t depth = 0; depth < sheet->facet_count; depth++) {
    const size_t index = facet_at_depth (sheet, vantage, depth);
    const GridFacet *facet = &sheet->facets[index];
    const bool front_shows =
        (placement_face_up (facet->placement) == PLEAT_FRONT) == (vantage == PLEAT_FROM_ABOVE);

    if (lay_behind (survey, sheet, facet, front_shows ? PLEAT_FRONT : PLEAT_BACK))
      survey->shown[survey->shown_count++] =
          (PleatShownFacet){ .facet = index, .hidden = SIZE_MAX };
  }

  size_t unmeasured = survey->shown_count;

  for (size_t depth = sheet->facet_count; depth-- > 0;) {
    const size_t index = facet_at_depth (sheet, vantage, depth);
    const bool shows = unmeasured > 0 && survey->shown[unmeasured - 1].facet == index;

    measure_behind (survey, &sheet->facets[index], shows ? &survey->shown[--unmeasured] : NULL);
  }
}

PleatStatus
pleat_survey_new (const PleatSheet *sheet, PleatVantage vantage, PleatSurvey **survey)
{
  PleatSurvey *made = calloc (1, sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->squares =
      (PleatPoint){ sheet->frame.x / PLEAT_HALF_UNIT, sheet->frame.y / PLEAT_HALF_UNIT };
  made->patches = calloc ((size_t) made->squares.x * (size_t) made->squares.y,
                          PATCHES_PER_SQUARE * sizeof (Patch));
  made->shown = calloc (sheet->facet_count, sizeof *made->shown);
  if (!made->patches || !made->shown) {
    pleat_survey_free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  survey_sheet (made, sheet, vantage);
  *survey = made;
  return PLEAT_OK;
}

void
pleat_survey_free (PleatSurvey *survey)
{
  if (!survey)
    return;
  free (survey->patches);
  free (survey->shown);
  free (survey);
}

static PleatCell
look_at_patch (const PleatSurvey *survey, PleatPoint square, int shape)
{
  if (square.x >= survey->squares.x || square.y >= survey->squares.y)
    return (PleatCell){ .look = '.', .thickness = 0 };

  const Patch *patch = patch_at (survey, square, shape);

  if (patch->thickness == 0)
    return (PleatCell){ .look = '.', .thickness = 0 };
  return (PleatCell){ .look = patch->face == PLEAT_FRONT ? '*' : '#',
                      .thickness = patch->thickness };
}

PleatCell
pleat_survey_get_cell (const PleatSurvey *survey, int row, int column)
{
  if (row < 0 || column < 0 || row > survey->squares.y || column > survey->squares.x)
    return (PleatCell){ .look = '.', .thickness = 0 };

  const PleatPoint first = { column * SQUARES_PER_UNIT, row * SQUARES_PER_UNIT };
  PleatCell cell = look_at_patch (survey, first, 0);

  for (int y = first.y; y < first.y + SQUARES_PER_UNIT; y++)
    for (int x = first.x; x < first.x + SQUARES_PER_UNIT; x++)
      for (int shape = 0; shape < PATCHES_PER_SQUARE; shape++) {
        const PleatCell part = look_at_patch (survey, (PleatPoint){ x, y }, shape);

        if (part.look != cell.look)
          cell.look = '+';
        cell.thickness = max_size (cell.thickness, part.thickness);
      }
  return cell;
}

size_t
pleat_survey_count_shown (const PleatSurvey *survey)
{
  return survey->shown_count;
}

PleatShownFacet
pleat_survey_get_shown (const PleatSurvey *survey, size_t index)
{
  return survey->shown[survey->shown_count - 1 - index];
}
