/* Finds what shows of a sheet. The diagonals of a square half a cell wide cut it into four
 * triangles, called wedges. No fold can cross a wedge, so each lies wholly inside or outside every
 * facet, and one point in it answers for all of it.
 *
 * The facets are laid down from the nearest to the farthest. A facet shows if it is the first on
 * some wedge, or if it is the first without a hole there. A thick pile has long runs of facets with
 * one outline, and the hidden ones of a run are laid down together. */
#include <pleat/survey.h>

#include "../numbers.h"
#include "sheet-private.h"

#include <stdint.h>
#include <stdlib.h>

enum {
  WEDGES_PER_SQUARE = 4,
  SQUARES_PER_UNIT = PLEAT_UNIT / PLEAT_HALF_UNIT,
  SQUARE_EIGHTHS = 2 * PLEAT_HALF_UNIT,
};

static const struct {
  PleatPoint inside;  /* in eighths of a unit, which puts it on no line */
  PleatPoint ends[2]; /* of its long edge: the only places where a hole can cut it */
} wedge_shapes[WEDGES_PER_SQUARE] = {
  { .inside = { 2, 1 }, .ends = { { 0, 0 }, { PLEAT_HALF_UNIT, 0 } } },
  { .inside = { 1, 2 }, .ends = { { 0, 0 }, { 0, PLEAT_HALF_UNIT } } },
  { .inside = { 3, 2 }, .ends = { { PLEAT_HALF_UNIT, 0 }, { PLEAT_HALF_UNIT, PLEAT_HALF_UNIT } } },
  { .inside = { 2, 3 }, .ends = { { 0, PLEAT_HALF_UNIT }, { PLEAT_HALF_UNIT, PLEAT_HALF_UNIT } } },
};

typedef struct {
  uint32_t thickness;
  uint32_t passed;      /* the layers that measure_behind has counted so far */
  uint32_t since_shown; /* how many of those came after the last that shows */
  PleatFace face;
  bool seen_through[2]; /* every layer so far has a hole at this end */
} Wedge;

struct PleatSurvey {
  PleatPoint squares;
  Wedge *wedges;
  PleatShownFacet *shown; /* nearest first */
  size_t shown_count;
};

/* Goes over the wedges of one facet, in time that grows with its area and not with its box. */
typedef struct {
  PleatSurvey *survey;
  const int *reach;
  PleatPoint square;
  int shape, last_x;
} Walk;

static Wedge *
wedge_at (const PleatSurvey *survey, PleatPoint square, int shape)
{
  return &survey->wedges[(square.y * survey->squares.x + square.x) * WEDGES_PER_SQUARE + shape];
}

static Walk
walk_start (PleatSurvey *survey, const GridFacet *facet)
{
  const int top = divide_down (-facet->region.reach[PLEAT_TOP], PLEAT_HALF_UNIT);

  return (Walk){ .survey = survey,
                 .reach = facet->region.reach,
                 .square = { 0, top - 1 },
                 .shape = WEDGES_PER_SQUARE - 1,
                 .last_x = 0 };
}

static void
walk_enter_row (Walk *walk)
{
  const int *reach = walk->reach;
  const PleatPoint inside = wedge_shapes[walk->shape].inside;
  const int y = walk->square.y * SQUARE_EIGHTHS + inside.y;
  const int right = min_int (2 * reach[PLEAT_RIGHT], min_int (2 * reach[PLEAT_BOTTOM_RIGHT] - y,
                                                              2 * reach[PLEAT_TOP_RIGHT] + y));
  const int left = -min_int (2 * reach[PLEAT_LEFT], min_int (2 * reach[PLEAT_BOTTOM_LEFT] - y,
                                                             2 * reach[PLEAT_TOP_LEFT] + y));
  const bool row_meets_facet = y > -2 * reach[PLEAT_TOP] && y < 2 * reach[PLEAT_BOTTOM];

  walk->square.x = divide_up (left - inside.x, SQUARE_EIGHTHS);
  walk->last_x =
      row_meets_facet ? divide_down (right - inside.x, SQUARE_EIGHTHS) : walk->square.x - 1;
}

static Wedge *
walk_next (Walk *walk)
{
  walk->square.x++;
  while (walk->square.x > walk->last_x) {
    walk->shape = (walk->shape + 1) % WEDGES_PER_SQUARE;
    if (walk->shape == 0 && ++walk->square.y * PLEAT_HALF_UNIT >= walk->reach[PLEAT_BOTTOM])
      return NULL;
    walk_enter_row (walk);
  }
  return wedge_at (walk->survey, walk->square, walk->shape);
}

static bool
has_hole_at_end (const PleatSheet *sheet, const GridFacet *facet, const Walk *walk, int end)
{
  const PleatPoint offset = wedge_shapes[walk->shape].ends[end];
  const PleatPoint point = { walk->square.x * PLEAT_HALF_UNIT + offset.x,
                             walk->square.y * PLEAT_HALF_UNIT + offset.y };

  return sheet->hole_count > 0 &&
         pleat_sheet_has_hole (sheet, pleat_placement_undo (facet->placement, point));
}

/* Lays a facet behind all those before it, and tells whether any of it shows. It stands for a run
 * of `layers` facets, of which it hides the others. */
static bool
lay_behind (PleatSurvey *survey, const PleatSheet *sheet, const GridFacet *facet, PleatFace face,
            uint32_t layers)
{
  Walk walk = walk_start (survey, facet);
  bool shows = false;

  for (Wedge *wedge; (wedge = walk_next (&walk));) {
    if (wedge->thickness == 0) {
      wedge->face = face;
      wedge->seen_through[0] = wedge->seen_through[1] = true;
      shows = true;
    }
    wedge->thickness += layers;
    for (int end = 0; end < 2; end++)
      if (wedge->seen_through[end] && !has_hole_at_end (sheet, facet, &walk, end)) {
        wedge->seen_through[end] = false;
        shows = true;
      }
  }
  return shows;
}

/* Called for the runs from the farthest to the nearest. `shown` is NULL if all of it is hidden. */
static void
measure_behind (PleatSurvey *survey, const GridFacet *facet, uint32_t layers,
                PleatShownFacet *shown)
{
  Walk walk = walk_start (survey, facet);

  for (Wedge *wedge; (wedge = walk_next (&walk));) {
    wedge->passed += layers;
    wedge->since_shown += layers;
    if (shown) {
      shown->height = max_size (shown->height, wedge->passed);
      shown->hidden = min_size (shown->hidden, wedge->since_shown - 1);
      wedge->since_shown = 0;
    }
  }
}

/* The facets that are surveyed, from the nearest to the farthest. */
typedef struct {
  const PleatSheet *sheet;
  PleatVantage vantage;
  const bool *among;
} Lineup;

static size_t
facet_at_depth (const Lineup *lineup, size_t depth)
{
  return lineup->vantage == PLEAT_FROM_ABOVE ? lineup->sheet->facet_count - 1 - depth : depth;
}

static bool
is_wanted (const Lineup *lineup, size_t facet)
{
  return !lineup->among || lineup->among[facet];
}

/* Whether a facet belongs to the run of the one before it. Through a hole it might still show. */
static bool
continues_run (const Lineup *lineup, size_t depth)
{
  const PleatSheet *sheet = lineup->sheet;

  if (sheet->hole_count > 0 || depth == 0 || depth == sheet->facet_count)
    return false;

  const size_t facet = facet_at_depth (lineup, depth);
  const size_t before = facet_at_depth (lineup, depth - 1);

  return is_wanted (lineup, facet) == is_wanted (lineup, before) &&
         regions_are_equal (&sheet->facets[facet].region, &sheet->facets[before].region);
}

static void
find_shown (PleatSurvey *survey, const Lineup *lineup)
{
  for (size_t depth = 0; depth < lineup->sheet->facet_count;) {
    const size_t index = facet_at_depth (lineup, depth);
    const GridFacet *facet = &lineup->sheet->facets[index];
    const bool front_shows = (placement_face_up (facet->placement) == PLEAT_FRONT) ==
                             (lineup->vantage == PLEAT_FROM_ABOVE);
    uint32_t layers = 1;

    while (continues_run (lineup, ++depth))
      layers++;
    if (is_wanted (lineup, index) &&
        lay_behind (survey, lineup->sheet, facet, front_shows ? PLEAT_FRONT : PLEAT_BACK, layers))
      survey->shown[survey->shown_count++] =
          (PleatShownFacet){ .facet = index, .hidden = SIZE_MAX };
  }
}

static void
measure_shown (PleatSurvey *survey, const Lineup *lineup)
{
  size_t unmeasured = survey->shown_count;

  for (size_t depth = lineup->sheet->facet_count; depth > 0;) {
    uint32_t layers = 1;

    while (continues_run (lineup, --depth))
      layers++;

    const size_t index = facet_at_depth (lineup, depth);
    const bool shows = unmeasured > 0 && survey->shown[unmeasured - 1].facet == index;

    if (is_wanted (lineup, index))
      measure_behind (survey, &lineup->sheet->facets[index], layers,
                      shows ? &survey->shown[--unmeasured] : NULL);
  }
}

PleatStatus
survey_new_among (const PleatSheet *sheet, PleatVantage vantage, const bool *among,
                  PleatSurvey **survey)
{
  const Lineup lineup = { .sheet = sheet, .vantage = vantage, .among = among };
  PleatSurvey *made = calloc (1, sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->squares =
      (PleatPoint){ sheet->frame.x / PLEAT_HALF_UNIT, sheet->frame.y / PLEAT_HALF_UNIT };
  made->wedges = calloc ((size_t) made->squares.x * (size_t) made->squares.y,
                         WEDGES_PER_SQUARE * sizeof (Wedge));
  made->shown = calloc (sheet->facet_count, sizeof *made->shown);
  if (!made->wedges || !made->shown) {
    pleat_survey_free (made);
    return PLEAT_ERROR_NO_MEMORY;
  }
  find_shown (made, &lineup);
  measure_shown (made, &lineup);
  *survey = made;
  return PLEAT_OK;
}

PleatStatus
pleat_survey_new (const PleatSheet *sheet, PleatVantage vantage, PleatSurvey **survey)
{
  return survey_new_among (sheet, vantage, NULL, survey);
}

void
pleat_survey_free (PleatSurvey *survey)
{
  if (!survey)
    return;
  free (survey->wedges);
  free (survey->shown);
  free (survey);
}

static PleatCell
look_at_wedge (const PleatSurvey *survey, PleatPoint square, int shape)
{
  if (square.x >= survey->squares.x || square.y >= survey->squares.y)
    return (PleatCell){ .look = '.', .thickness = 0 };

  const Wedge *wedge = wedge_at (survey, square, shape);

  if (wedge->thickness == 0)
    return (PleatCell){ .look = '.', .thickness = 0 };
  return (PleatCell){ .look = wedge->face == PLEAT_FRONT ? '*' : '#',
                      .thickness = wedge->thickness };
}

PleatCell
pleat_survey_get_cell (const PleatSurvey *survey, int row, int column)
{
  if (row < 0 || column < 0 || row > survey->squares.y || column > survey->squares.x)
    return (PleatCell){ .look = '.', .thickness = 0 };

  const PleatPoint first = { column * SQUARES_PER_UNIT, row * SQUARES_PER_UNIT };
  PleatCell cell = look_at_wedge (survey, first, 0);

  for (int y = first.y; y < first.y + SQUARES_PER_UNIT; y++)
    for (int x = first.x; x < first.x + SQUARES_PER_UNIT; x++)
      for (int shape = 0; shape < WEDGES_PER_SQUARE; shape++) {
        const PleatCell part = look_at_wedge (survey, (PleatPoint){ x, y }, shape);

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
