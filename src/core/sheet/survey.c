/* Finds what shows of a sheet. The diagonals of a square half a cell wide cut it into four
 * triangles, called wedges. No fold can cross a wedge, so each lies wholly inside or outside every
 * facet, and one point in it answers for all of it.
 *
 * The facets are laid down from the nearest to the farthest. A facet shows if it is the first on
 * some wedge, or if it is the first without a hole there. A thick pile has long runs of facets with
 * one outline and the same holes, and the hidden ones of a run are laid down together. */
#include <pleat/survey.h>

#include "../numbers.h"
#include "sheet-private.h"

#include <stddef.h>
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
  bool shows_back;

  /* Some layer so far has no hole at the first end, at the second, and at both. Holes at the two
   * ends overlap, so one can see between them through layers that have either. */
  bool is_closed[3];
} Wedge;

struct PleatSurvey {
  PleatPoint squares;
  Wedge *wedges;
  PleatShownFacet *shown; /* nearest first */
  size_t shown_count;
};

/* Goes over the wedges of one facet, a line at a time. A line is the wedges of one shape in one row
 * of squares, so the time grows with the facet's area and not with its box. */
typedef struct {
  PleatSurvey *survey;
  const int *reach;
  PleatPoint square; /* of the line's first wedge */
  int shape;
  Wedge *wedges;
  int count;
} Walk;

static Wedge *
wedge_at (const PleatSurvey *survey, PleatPoint square, int shape)
{
  return &survey->wedges[(square.y * WEDGES_PER_SQUARE + shape) * survey->squares.x + square.x];
}

static Walk
walk_start (PleatSurvey *survey, const GridFacet *facet)
{
  const int top = divide_down (-facet->region.reach[PLEAT_TOP], PLEAT_HALF_UNIT);

  return (Walk){ .survey = survey,
                 .reach = facet->region.reach,
                 .square = { 0, top - 1 },
                 .shape = WEDGES_PER_SQUARE - 1 };
}

/* The ends of a region's row. With a `fineness` of 2, both they and y are in eighths of a unit. */
static int
find_left (const int *reach, int y, int fineness)
{
  return -min_int (fineness * reach[PLEAT_LEFT], min_int (fineness * reach[PLEAT_BOTTOM_LEFT] - y,
                                                          fineness * reach[PLEAT_TOP_LEFT] + y));
}

static int
find_right (const int *reach, int y, int fineness)
{
  return min_int (fineness * reach[PLEAT_RIGHT], min_int (fineness * reach[PLEAT_BOTTOM_RIGHT] - y,
                                                          fineness * reach[PLEAT_TOP_RIGHT] + y));
}

static void
walk_measure_line (Walk *walk)
{
  const int *reach = walk->reach;
  const PleatPoint inside = wedge_shapes[walk->shape].inside;
  const int y = walk->square.y * SQUARE_EIGHTHS + inside.y;
  const int left = find_left (reach, y, 2);
  const int right = find_right (reach, y, 2);
  const bool row_meets_facet = y > -2 * reach[PLEAT_TOP] && y < 2 * reach[PLEAT_BOTTOM];

  walk->square.x = divide_up (left - inside.x, SQUARE_EIGHTHS);
  walk->count =
      row_meets_facet ? divide_down (right - inside.x, SQUARE_EIGHTHS) + 1 - walk->square.x : 0;
}

/* False after the last line. */
static bool
walk_to_next_line (Walk *walk)
{
  do {
    walk->shape = (walk->shape + 1) % WEDGES_PER_SQUARE;
    if (walk->shape == 0 && ++walk->square.y * PLEAT_HALF_UNIT >= walk->reach[PLEAT_BOTTOM])
      return false;
    walk_measure_line (walk);
  } while (walk->count <= 0);
  walk->wedges = wedge_at (walk->survey, walk->square, walk->shape);
  return true;
}

/* The holes of a facet along a row of half-unit points, from left to right. */
typedef struct {
  const bool *first;
  ptrdiff_t stride;
} HoleRow;

static HoleRow
find_hole_row (const PleatSheet *sheet, PleatPlacement placement, PleatPoint start)
{
  const size_t slot = sheet_find_hole_slot (sheet, placement_undo (&placement, start));
  const size_t row_length = sheet_find_hole_slot (sheet, (PleatPoint){ 0, PLEAT_HALF_UNIT });

  return (HoleRow){ .first = &sheet->holes[slot],
                    .stride = placement.across.x + placement.down.x * (ptrdiff_t) row_length };
}

static HoleRow
find_holes_at_end (const Walk *walk, const PleatSheet *sheet, PleatPlacement placement, int end)
{
  const PleatPoint offset = wedge_shapes[walk->shape].ends[end];

  return find_hole_row (sheet, placement,
                        (PleatPoint){ walk->square.x * PLEAT_HALF_UNIT + offset.x,
                                      walk->square.y * PLEAT_HALF_UNIT + offset.y });
}

/* Whether the facet shows through the holes in front of it, in any wedge of the line. */
static bool
shows_through_holes (const Walk *walk, const PleatSheet *sheet, PleatPlacement placement)
{
  const HoleRow firsts = find_holes_at_end (walk, sheet, placement, 0);
  const HoleRow seconds = find_holes_at_end (walk, sheet, placement, 1);
  Wedge *wedges = walk->wedges;
  bool shows = false;

  for (int i = 0, count = walk->count; i < count; i++) {
    const bool at_first = !firsts.first[i * firsts.stride];
    const bool at_second = !seconds.first[i * seconds.stride];
    const bool has_paper[] = { at_first, at_second, at_first & at_second };

    for (size_t place = 0; place < sizeof has_paper / sizeof *has_paper; place++) {
      shows |= has_paper[place] & !wedges[i].is_closed[place];
      wedges[i].is_closed[place] |= has_paper[place];
    }
  }
  return shows;
}

/* Lays a facet behind all those before it, and tells whether any of it shows. It stands for a run
 * of `layers` facets, of which it hides the others. */
static bool
lay_behind (PleatSurvey *survey, const PleatSheet *sheet, const GridFacet *facet, PleatFace face,
            uint32_t layers)
{
  bool shows = false;

  for (Walk walk = walk_start (survey, facet); walk_to_next_line (&walk);) {
    for (Wedge *wedge = walk.wedges; wedge < walk.wedges + walk.count; wedge++) {
      if (wedge->thickness == 0) {
        wedge->shows_back = face == PLEAT_BACK;
        shows = true;
      }
      wedge->thickness += layers;
    }
    if (sheet->hole_count > 0)
      shows |= shows_through_holes (&walk, sheet, facet->placement);
  }
  return shows;
}

/* Called for the runs from the farthest to the nearest. `shown` is NULL if all of it is hidden. */
static void
measure_behind (PleatSurvey *survey, const GridFacet *facet, uint32_t layers,
                PleatShownFacet *shown)
{
  size_t height = 0;
  size_t hidden = SIZE_MAX;

  for (Walk walk = walk_start (survey, facet); walk_to_next_line (&walk);)
    for (Wedge *wedge = walk.wedges; wedge < walk.wedges + walk.count; wedge++) {
      wedge->passed += layers;
      wedge->since_shown += layers;
      if (shown) {
        height = max_size (height, wedge->passed);
        hidden = min_size (hidden, wedge->since_shown - 1);
        wedge->since_shown = 0;
      }
    }
  if (shown) {
    shown->height = height;
    shown->hidden = hidden;
  }
}

/* The facets that are surveyed, from the nearest to the farthest. */
typedef struct {
  const PleatSheet *sheet;
  PleatVantage vantage;
  const bool *among;
  bool *continues; /* by depth: the facet belongs to the run of the one before it */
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

/* The two facets have one outline. */
static bool
have_same_holes (const PleatSheet *sheet, const GridFacet *a, const GridFacet *b)
{
  const int *reach = a->region.reach;

  for (int y = divide_up (-reach[PLEAT_TOP], PLEAT_HALF_UNIT) * PLEAT_HALF_UNIT;
       y <= reach[PLEAT_BOTTOM]; y += PLEAT_HALF_UNIT) {
    const int first = divide_up (find_left (reach, y, 1), PLEAT_HALF_UNIT);
    const int count = divide_down (find_right (reach, y, 1), PLEAT_HALF_UNIT) + 1 - first;

    if (count <= 0)
      continue;

    const PleatPoint start = { first * PLEAT_HALF_UNIT, y };
    const HoleRow of_a = find_hole_row (sheet, a->placement, start);
    const HoleRow of_b = find_hole_row (sheet, b->placement, start);

    for (int i = 0; i < count; i++)
      if (of_a.first[i * of_a.stride] != of_b.first[i * of_b.stride])
        return false;
  }
  return true;
}

/* With other holes than the one before it, a facet might show through those. */
static void
find_runs (const Lineup *lineup)
{
  const PleatSheet *sheet = lineup->sheet;

  for (size_t depth = 1; depth < sheet->facet_count; depth++) {
    const size_t index = facet_at_depth (lineup, depth);
    const size_t before = facet_at_depth (lineup, depth - 1);

    lineup->continues[depth] =
        is_wanted (lineup, index) == is_wanted (lineup, before) &&
        regions_are_equal (&sheet->facets[index].region, &sheet->facets[before].region) &&
        (sheet->hole_count == 0 ||
         have_same_holes (sheet, &sheet->facets[index], &sheet->facets[before]));
  }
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

    while (lineup->continues[++depth])
      layers++;
    if (is_wanted (lineup, index) &&
        lay_behind (survey, lineup->sheet, facet, front_shows ? PLEAT_FRONT : PLEAT_BACK, layers))
      survey->shown[survey->shown_count++] = (PleatShownFacet){ .facet = index };
  }
}

static void
measure_shown (PleatSurvey *survey, const Lineup *lineup)
{
  size_t unmeasured = survey->shown_count;

  for (size_t depth = lineup->sheet->facet_count; depth > 0;) {
    uint32_t layers = 1;

    while (lineup->continues[--depth])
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
  PleatSurvey *made = calloc (1, sizeof *made);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;

  const Lineup lineup = { .sheet = sheet,
                          .vantage = vantage,
                          .among = among,
                          .continues = calloc (sheet->facet_count + 1, sizeof (bool)) };

  made->squares =
      (PleatPoint){ sheet->frame.x / PLEAT_HALF_UNIT, sheet->frame.y / PLEAT_HALF_UNIT };
  made->wedges = calloc ((size_t) made->squares.x * (size_t) made->squares.y,
                         WEDGES_PER_SQUARE * sizeof (Wedge));
  made->shown = malloc (sheet->facet_count * sizeof *made->shown);

  const bool allocated = lineup.continues && made->wedges && made->shown;

  if (allocated) {
    find_runs (&lineup);
    find_shown (made, &lineup);
    measure_shown (made, &lineup);
    *survey = made;
  } else {
    pleat_survey_free (made);
  }
  free (lineup.continues);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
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
  return (PleatCell){ .look = wedge->shows_back ? '#' : '*', .thickness = wedge->thickness };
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
