/* A fold lays each spot of the flap on its mirror image. So opening a fold turns each hole into
 * two: the hole itself, and its image in the fold's line. No layers need be followed, because a
 * copy that lands where there was no paper drops out later: it lies beyond an earlier fold's line,
 * or off the sheet.
 *
 * Fold the right column of a 4 × 4 sheet over, and punch the first. The hole's image would be in
 * column 6, so only the hole itself is left. */
#include "opening.h"

#include "../paper/contour.h"

#include <pleat/cut.h>
#include <pleat/flap.h>

#include <string.h>

static const double least_area = 1e-3;

/* Mirroring in a diagonal leaves errors in the last bits, which could differ between machines. */
static PleatSpot
round_spot (PleatSpot spot)
{
  const double grain = 1 << 16;

  return (PleatSpot){ round (spot.x * grain) / grain, round (spot.y * grain) / grain };
}

static double
measure_area (const Gap *gap)
{
  return fabs (contour_measure_area ((Contour){ .corners = gap->corners, .count = gap->count }));
}

/* Cuts off the part of the gap that is beyond the line. False if nothing is left. */
static bool
clip (Gap *gap, PleatHinge line)
{
  const double slack = 1e-4; /* more than round_spot moves a spot */

  if (gap->count == 1)
    return hinge_distance (line, gap->corners[0]) <= slack;

  PleatSpot whole[GAP_ROOM];
  const size_t count = gap->count;

  memcpy (whole, gap->corners, count * sizeof *whole);
  gap->count = 0;
  for (size_t i = 0; i < count && gap->count + 2 <= GAP_ROOM; i++) {
    const PleatSpot next = whole[(i + 1) % count];
    const double here = hinge_distance (line, whole[i]);
    const double there = hinge_distance (line, next);

    if (here <= slack)
      gap->corners[gap->count++] = whole[i];
    if ((here < -slack && there > slack) || (here > slack && there < -slack))
      gap->corners[gap->count++] =
          round_spot (spot_between (whole[i], next, here / (here - there)));
  }
  return gap->count >= 3 && measure_area (gap) > least_area;
}

static void
copy_gap (Gap *to, const Gap *from)
{
  to->count = from->count;
  memmove (to->corners, from->corners, from->count * sizeof *from->corners);
}

static void
clip_all (Opening *opening, PleatHinge line)
{
  size_t kept = 0;

  for (size_t i = 0; i < opening->count; i++)
    if (clip (&opening->gaps[i], line))
      copy_gap (&opening->gaps[kept++], &opening->gaps[i]);
  opening->count = kept;
}

PleatHinge
punched_sheet_get_axis (const PunchedSheet *punched, int axis)
{
  const double slant = sqrt (0.5);
  const PleatSpot normals[AXIS_COUNT] = { { 0, 1 }, { 1, 0 }, { slant, -slant }, { slant, slant } };

  return (PleatHinge){ .normal = normals[axis],
                       .offset = spot_dot (normals[axis], punched->size) / 2 };
}

static PleatHinge
imagine_line (const PunchedSheet *punched, PleatHinge line, Way way)
{
  /* The least shift that keeps the middles of cells on the middles of cells. */
  const double step = fabs (line.normal.x * line.normal.y) > PLEAT_TOLERANCE ? sqrt (0.5) : 0.5;
  const int shifts[WAY_COUNT] = { [WAY_LINE_BEFORE] = -1,
                                  [WAY_LINE_BEYOND] = 1,
                                  [WAY_LINE_FAR_BEFORE] = -2,
                                  [WAY_LINE_FAR_BEYOND] = 2 };
  const Way axes[AXIS_COUNT] = { WAY_LINE_ACROSS, WAY_LINE_DOWN, WAY_LINE_FALLING,
                                 WAY_LINE_RISING };

  for (int axis = 0; axis < AXIS_COUNT; axis++)
    if (way == axes[axis])
      return punched_sheet_get_axis (punched, axis);
  line.offset += step * shifts[way];
  return line;
}

static void
carry_across (Gap *gap, PleatHinge line, Way way)
{
  const PleatFrame bounds = shape_of (gap->corners, gap->count).bounds;
  const PleatSpot centre = { (bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2 };
  const PleatSpot landing = hinge_mirror (line, centre);

  for (size_t i = 0; i < gap->count; i++)
    gap->corners[i] = round_spot (
        way == WAY_NOT_MIRRORED || way == WAY_TURNED
            ? spot_along (landing, spot_minus (gap->corners[i], centre), way == WAY_TURNED ? -1 : 1)
            : hinge_mirror (line, gap->corners[i]));
}

/* A hole that is centred on a fold is its own image, and must be listed only once. */
static void
drop_doubled_holes (Opening *opening)
{
  size_t kept = 0;

  for (size_t i = 0; i < opening->count; i++) {
    bool is_twin = false;

    for (size_t other = 0; other < kept && opening->gaps[i].count == 1; other++)
      is_twin |=
          opening->gaps[other].count == 1 &&
          spot_distance (opening->gaps[other].corners[0], opening->gaps[i].corners[0]) < least_area;
    if (!is_twin)
      copy_gap (&opening->gaps[kept++], &opening->gaps[i]);
  }
  opening->count = kept;
}

static void
open_fold (const PunchedSheet *punched, int fold, Ways ways, Opening *opening)
{
  const Way way = ways.by_fold[fold];
  const PleatHinge line = imagine_line (punched, punched->hinges[fold], way);

  if (way != WAY_OVER_NOTHING)
    clip_all (opening, punched->hinges[fold]);
  if (way == WAY_LEFT_OUT)
    return;

  const size_t count = opening->count;

  for (size_t i = 0; i < count; i++) {
    Gap *image = &opening->gaps[way == WAY_MOVED ? i : opening->count++];

    copy_gap (image, &opening->gaps[i]);
    carry_across (image, line,
                  ways.skips_mirroring && way >= WAY_LINE_BEFORE ? WAY_NOT_MIRRORED : way);
  }
}

void
punched_sheet_open (const PunchedSheet *punched, Ways ways, Opening *opening)
{
  const PleatHinge edges[] = { { .normal = { -1, 0 }, .offset = 0 },
                               { .normal = { 0, -1 }, .offset = 0 },
                               { .normal = { 1, 0 }, .offset = punched->size.x },
                               { .normal = { 0, 1 }, .offset = punched->size.y } };

  opening->count = (size_t) punched->punch_count;
  for (size_t i = 0; i < opening->count; i++)
    copy_gap (&opening->gaps[i], &punched->punches[i]);
  for (int fold = punched->fold_count - 1; fold >= 0; fold--)
    open_fold (punched, fold, ways, opening);
  for (size_t i = 0; i < sizeof edges / sizeof *edges; i++)
    clip_all (opening, edges[i]);
  drop_doubled_holes (opening);
}

bool
opening_is_on_centres (const Opening *opening)
{
  for (const Gap *gap = opening->gaps; gap < opening->gaps + opening->count; gap++)
    if (gap->count > 1 || fmod (gap->corners[0].x, 1) != 0.5 || fmod (gap->corners[0].y, 1) != 0.5)
      return false;
  return true;
}

double
opening_measure_smallest_shape (const Opening *opening)
{
  double smallest = INFINITY;

  for (const Gap *gap = opening->gaps; gap < opening->gaps + opening->count; gap++)
    if (gap->count > 1)
      smallest = fmin (smallest, measure_area (gap));
  return smallest;
}

PleatSlip
way_get_slip (Way way)
{
  static const PleatSlip slips[WAY_LINE_BEFORE] = {
    [WAY_RIGHT] = PLEAT_SLIP_NONE,
    [WAY_LEFT_OUT] = PLEAT_SLIP_LEFT_OUT,
    [WAY_NOT_MIRRORED] = PLEAT_SLIP_NOT_MIRRORED,
    [WAY_TURNED] = PLEAT_SLIP_TURNED,
    [WAY_OVER_NOTHING] = PLEAT_SLIP_OVER_NOTHING,
    [WAY_MOVED] = PLEAT_SLIP_MOVED,
  };

  return way < WAY_LINE_BEFORE ? slips[way] : PLEAT_SLIP_WRONG_LINE;
}

static PleatStatus
read_free_fold (const PleatPaper *paper, const PleatMove *move, PleatHinge *hinge)
{
  PleatFlap *flap = NULL;
  const PleatStatus status = pleat_flap_new (paper, move, &flap);

  if (status != PLEAT_OK)
    return status;

  const bool is_simple =
      pleat_flap_takes_all (flap) && pleat_move_get_verb (move) <= PLEAT_VERB_UNDER;

  *hinge = pleat_flap_get_hinge (flap);
  pleat_flap_free (flap);
  return is_simple ? PLEAT_OK : PLEAT_ERROR_NOT_A_QUESTION;
}

/* A cut that makes a piece fall off is refused, since that piece is gone although no outline goes
 * round it. */
static PleatStatus
read_cut (const PleatPaper *paper, const PleatMove *move, Gap *gap)
{
  PleatPaper *loose = NULL;

  gap->count = pleat_move_count_spots (move);
  if (gap->count > PLEAT_QUESTION_MAX_CORNERS)
    return PLEAT_ERROR_NOT_A_QUESTION;

  const PleatStatus status = pleat_paper_new_offcut (paper, move, PLEAT_OFFCUT_LOOSE, &loose);
  const bool falls_apart = loose != NULL;

  pleat_paper_free (loose);
  if (status != PLEAT_OK)
    return status;
  return falls_apart ? PLEAT_ERROR_NOT_A_QUESTION
                     : pleat_paper_place_cut (paper, move, gap->corners);
}

static PleatStatus
read_move (const PleatPaper *paper, const PleatMove *move, PunchedSheet *punched)
{
  const PleatMoveKind kind = pleat_move_get_kind (move);
  const bool folds = kind == PLEAT_MOVE_GRID_FOLD || kind == PLEAT_MOVE_FREE_FOLD;
  PleatStep step = { 0 };

  if (punched->punch_count == PLEAT_QUESTION_MAX_PUNCHES ||
      (folds && (punched->punch_count > 0 || punched->fold_count == PLEAT_QUESTION_MAX_FOLDS)))
    return PLEAT_ERROR_NOT_A_QUESTION;
  pleat_move_get_step (move, &step);
  switch (kind) {
  case PLEAT_MOVE_GRID_FOLD:
    punched->hinges[punched->fold_count++] = pleat_paper_get_grid_hinge (paper, step.fold);
    return PLEAT_OK;
  case PLEAT_MOVE_FREE_FOLD:
    return read_free_fold (paper, move, &punched->hinges[punched->fold_count++]);
  case PLEAT_MOVE_PUNCH:
    punched->punches[punched->punch_count++] =
        (Gap){ .count = 1, .corners = { pleat_paper_get_grid_point (paper, step.punch) } };
    return PLEAT_OK;
  case PLEAT_MOVE_CUT:
    punched->has_shapes = true;
    return read_cut (paper, move, &punched->punches[punched->punch_count++]);
  case PLEAT_MOVE_TURN:
    break;
  }
  return PLEAT_ERROR_NOT_A_QUESTION;
}

PleatStatus
punched_sheet_read (const PleatModel *model, PunchedSheet *punched)
{
  const int rows = pleat_model_get_rows (model);
  const int columns = pleat_model_get_columns (model);
  PleatPaper *paper = NULL;
  PleatStatus status = rows > PLEAT_QUESTION_MAX_SIZE || columns > PLEAT_QUESTION_MAX_SIZE
                           ? PLEAT_ERROR_NOT_A_QUESTION
                           : pleat_paper_new (rows, columns, &paper);

  *punched = (PunchedSheet){ .size = { columns, rows } };
  for (size_t i = 0; status == PLEAT_OK && i < pleat_model_count_moves (model); i++) {
    status = read_move (paper, pleat_model_get_move (model, i), punched);
    if (status == PLEAT_OK)
      status = pleat_paper_make_move (paper, pleat_model_get_move (model, i));
  }
  pleat_paper_free (paper);
  return status == PLEAT_OK && (punched->fold_count == 0 || punched->punch_count == 0)
             ? PLEAT_ERROR_NOT_A_QUESTION
             : status;
}
