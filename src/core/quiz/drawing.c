#include "drawing.h"

#include "../sheet/geometry.h"

#include <pleat/cut.h>
#include <pleat/target.h>

enum {
  CELL_COUNT = PLEAT_QUIZ_SIZE * PLEAT_QUIZ_SIZE,
  DESK_SIZE = PLEAT_QUIZ_SIZE * PLEAT_UNIT,
  MOST_SHAPE_CORNERS = 6,
  NO_CELL = -1,
};

/* A shape to cut, in sixteenths of a cell from the cell's middle. No stencil is its own mirror
 * image in a level or upright line, so a copy that is not mirrored looks different. */
typedef struct {
  size_t count;
  PleatPoint corners[MOST_SHAPE_CORNERS];
} Stencil;

static const Stencil hole_stencils[] = {
  /* A triangle, an L and a flag. */
  { .count = 3, .corners = { { -5, -6 }, { 5, 6 }, { -5, 6 } } },
  { .count = 6, .corners = { { -5, -6 }, { -1, -6 }, { -1, 2 }, { 5, 2 }, { 5, 6 }, { -5, 6 } } },
  { .count = 5, .corners = { { -5, -6 }, { 6, -2 }, { -2, 1 }, { -2, 6 }, { -5, 6 } } },
};

/* Each opens on the cell's bottom side, and reaches a little past it. */
static const Stencil notch_stencils[] = {
  /* A wedge and a step. */
  { .count = 4, .corners = { { -5, -2 }, { 5, 8 }, { 5, 9 }, { -5, 9 } } },
  { .count = 6, .corners = { { -5, -1 }, { -1, -1 }, { -1, 4 }, { 5, 4 }, { 5, 9 }, { -5, 9 } } },
};

static PleatPoint
cell_centre (int cell)
{
  return (PleatPoint){ cell % PLEAT_QUIZ_SIZE * PLEAT_UNIT + PLEAT_HALF_UNIT,
                       cell / PLEAT_QUIZ_SIZE * PLEAT_UNIT + PLEAT_HALF_UNIT };
}

static PleatPoint
moved (PleatPoint point, PleatPoint way, int by)
{
  return (PleatPoint){ point.x + way.x * by, point.y + way.y * by };
}

static PleatPoint
to_frame (const PleatSheet *sheet, PleatPoint desk)
{
  return moved (desk, pleat_sheet_get_drift (sheet), -1);
}

/* What lies under one point of the desk. */
typedef struct {
  int layers;
  bool is_on_an_edge; /* of any of those layers */
} Probe;

static Probe
probe (const PleatSheet *sheet, PleatPoint desk)
{
  const PleatPoint point = to_frame (sheet, desk);
  Probe found = { 0 };

  for (size_t facet = 0; facet < pleat_sheet_count_facets (sheet); facet++) {
    if (!pleat_sheet_facet_holds (sheet, facet, point))
      continue;
    found.layers++;
    for (PleatSide side = PLEAT_RIGHT; side < SIDE_COUNT; side += 2)
      found.is_on_an_edge |=
          !pleat_sheet_facet_holds (sheet, facet, moved (point, side_normal (side), 1));
  }
  return found;
}

/* Whether the point is on a straight edge of the whole folded paper. An edge of one layer is not
 * enough, and a corner of the paper would leave only a speck of the hole. */
static bool
shows_half_a_hole (const PleatSheet *sheet, PleatPoint desk)
{
  int on_paper = 0;

  for (PleatSide side = PLEAT_RIGHT; side < SIDE_COUNT; side++)
    on_paper += probe (sheet, moved (desk, side_normal (side), 1)).layers > 0;
  return on_paper == SIDE_COUNT / 2 + 1; /* both neighbours along the edge count */
}

static bool
is_on_the_desk (const PleatSheet *sheet)
{
  const PleatPoint drift = pleat_sheet_get_drift (sheet);
  const PleatPoint frame = pleat_sheet_get_frame (sheet);

  return drift.x >= 0 && drift.y >= 0 && drift.x + frame.x <= DESK_SIZE &&
         drift.y + frame.y <= DESK_SIZE;
}

static PleatFold
draw_fold (Random *random, const Recipe *recipe, const PleatSheet *sheet)
{
  const PleatSide side =
      (PleatSide) (recipe->slants == SLANTS_NONE ? 2 * random_below (random, SIDE_COUNT / 2)
                                                 : random_below (random, SIDE_COUNT));
  const int grain = recipe->has_half_fold && !is_corner (side) ? PLEAT_HALF_UNIT : PLEAT_UNIT;
  const int lengths = pleat_sheet_get_extent (sheet, side) / 2 / grain + 1;

  return (PleatFold){ .side = side,
                      .direction = PLEAT_OVER,
                      .distance = grain * (1 + random_below (random, lengths)) };
}

PleatStatus
draw_folds (Random *random, const Recipe *recipe, DrawnFolds *folds)
{
  PleatStatus status = pleat_sheet_new (PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE, &folds->sheet);
  bool has_slant = false;
  bool has_half = false;
  uint64_t key = 1;

  folds->key = 0;
  for (int i = 0; status == PLEAT_OK && i < recipe->fold_count; i++) {
    const PleatFold fold = folds->folds[i] = draw_fold (random, recipe, folds->sheet);
    const bool is_off_grid = !pleat_fold_lines_allow (PLEAT_LINES_WHOLE, folds->sheet, fold);
    const size_t facets_before = pleat_sheet_count_facets (folds->sheet);

    /* A diagonal that misses the corners of cells would mirror their middles onto corners. */
    if ((is_off_grid && is_corner (fold.side)) ||
        fold.distance > pleat_sheet_get_extent (folds->sheet, fold.side))
      return PLEAT_OK;
    status = pleat_sheet_fold (folds->sheet, fold);
    if (pleat_sheet_count_facets (folds->sheet) == facets_before || !is_on_the_desk (folds->sheet))
      return status;
    has_slant |= is_corner (fold.side);
    has_half |= is_off_grid && fold.distance % PLEAT_UNIT != 0;
    key =
        (key * SIDE_COUNT + fold.side) * (uint64_t) (2 * DESK_SIZE + 1) + (uint64_t) fold.distance;
  }
  if (has_half == recipe->has_half_fold && (has_slant || recipe->slants != SLANTS_SOME))
    folds->key = key;
  return status;
}

/* Draws a cell to punch, other than `taken`, or gives NO_CELL. Cells with more layers are likelier,
 * so that most of the folds matter. */
static int
draw_cell (Random *random, const PleatSheet *sheet, bool is_half, int taken)
{
  int total = 0;
  int drawn = NO_CELL;

  for (int cell = 0; cell < CELL_COUNT; cell++) {
    const Probe found = probe (sheet, cell_centre (cell));
    const bool fits =
        is_half ? shows_half_a_hole (sheet, cell_centre (cell)) : !found.is_on_an_edge;
    const int weight = fits && cell != taken ? found.layers * found.layers : 0;

    total += weight;
    if (weight > 0 && random_below (random, total) < weight)
      drawn = cell;
  }
  return drawn;
}

static PleatStatus
append_step (PleatModel *model, PleatStep step)
{
  PleatMove *move = NULL;
  PleatStatus status = pleat_move_new_step (step, &move);

  if (status == PLEAT_OK)
    status = pleat_model_append (model, move);
  pleat_move_free (move);
  return status;
}

/* The stencil's bottom is turned towards the side. */
static PleatStatus
append_cut (PleatModel *model, const Stencil *stencil, int cell, PleatSide side, bool is_mirrored)
{
  const double sixteenth = 1.0 / 16;
  const PleatPoint down = side_normal (side);
  const PleatPoint centre = cell_centre (cell);
  const PleatPose pose = { .origin = { (double) centre.x / PLEAT_UNIT,
                                       (double) centre.y / PLEAT_UNIT },
                           .across = { down.y * sixteenth, -down.x * sixteenth },
                           .down = { down.x * sixteenth, down.y * sixteenth } };
  PleatSpot corners[MOST_SHAPE_CORNERS];
  PleatPaper *paper = NULL;
  PleatMove *move = NULL;
  PleatStatus status = pleat_model_follow (model, pleat_model_count_moves (model), &paper);

  for (size_t i = 0; i < stencil->count; i++)
    corners[i] = pleat_pose_apply (
        pose, (PleatSpot){ stencil->corners[i].x * (is_mirrored ? -1 : 1), stencil->corners[i].y });
  if (status == PLEAT_OK)
    status = pleat_paper_express_cut (paper, corners, stencil->count, &move);
  if (status == PLEAT_OK)
    status = pleat_model_append (model, move);
  pleat_move_free (move);
  pleat_paper_free (paper);
  return status;
}

/* Cuts a shape in the cell, turned towards a random side. If the paper ends at that side, the shape
 * is a notch three times in four. */
static PleatStatus
append_shape (Random *random, const PleatSheet *sheet, int cell, PleatModel *model)
{
  const PleatSide side = (PleatSide) (2 * random_below (random, SIDE_COUNT / 2));
  const bool is_notch =
      probe (sheet, moved (cell_centre (cell), side_normal (side), PLEAT_UNIT)).layers == 0 &&
      random_below (random, 4) > 0;
  const Stencil *stencil =
      is_notch
          ? &notch_stencils[random_below (random, sizeof notch_stencils / sizeof *notch_stencils)]
          : &hole_stencils[random_below (random, sizeof hole_stencils / sizeof *hole_stencils)];

  return append_cut (model, stencil, cell, side, random_below (random, 2));
}

PleatStatus
draw_punches (Random *random, const Recipe *recipe, const DrawnFolds *folds, PleatModel **model)
{
  const int first = draw_cell (random, folds->sheet, recipe->has_half_hole, NO_CELL);
  const int cells[] = { first, recipe->punch_count > 1
                                   ? draw_cell (random, folds->sheet, false, first)
                                   : first };
  PleatModel *made = NULL;

  if (cells[0] == NO_CELL || cells[1] == NO_CELL)
    return PLEAT_OK;

  PleatStatus status = pleat_model_new (PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE, &made);

  for (int i = 0; status == PLEAT_OK && i < recipe->fold_count; i++)
    status = append_step (made, (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = folds->folds[i] });
  for (int i = 0; status == PLEAT_OK && i < (recipe->punch_count > 1 ? 2 : 1); i++)
    status =
        recipe->cuts_shapes
            ? append_shape (random, folds->sheet, cells[i], made)
            : append_step (made,
                           (PleatStep){ .kind = PLEAT_STEP_PUNCH,
                                        .punch = to_frame (folds->sheet, cell_centre (cells[i])) });
  if (status == PLEAT_OK)
    *model = made;
  else
    pleat_model_free (made);
  return status;
}
