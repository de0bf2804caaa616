#include "question.h"

#include "../sheet/geometry.h"

static PleatPoint
to_frame (const PleatSheet *sheet, PleatPoint desk)
{
  const PleatPoint drift = pleat_sheet_get_drift (sheet);

  return (PleatPoint){ desk.x - drift.x, desk.y - drift.y };
}

static bool
facet_surrounds (const PleatSheet *sheet, size_t facet, PleatPoint point)
{
  for (PleatSide side = PLEAT_RIGHT; side < SIDE_COUNT; side += 2)
    if (!pleat_sheet_facet_holds (
            sheet, facet,
            (PleatPoint){ point.x + side_normal (side).x, point.y + side_normal (side).y }))
      return false;
  return true;
}

/* The cells' centres that have paper, or that lie on the edge of a layer. */
static PleatHoles
find_centres (const PleatSheet *sheet, bool on_edges)
{
  const size_t facet_count = pleat_sheet_count_facets (sheet);
  PleatHoles found = 0;

  for (int cell = 0; cell < CELL_COUNT; cell++) {
    const PleatPoint point = to_frame (sheet, cell_centre (cell));

    for (size_t facet = 0; facet < facet_count && !(found >> cell & 1); facet++)
      if (pleat_sheet_facet_holds (sheet, facet, point) &&
          !(on_edges && facet_surrounds (sheet, facet, point)))
        found |= (PleatHoles) (1U << cell);
  }
  return found;
}

static bool
is_on_the_desk (const PleatSheet *sheet)
{
  const PleatPoint drift = pleat_sheet_get_drift (sheet);
  const PleatPoint frame = pleat_sheet_get_frame (sheet);

  return drift.x >= 0 && drift.y >= 0 && drift.x + frame.x <= DESK_SIZE &&
         drift.y + frame.y <= DESK_SIZE;
}

/* Sets `fits` if the fold bends the paper and leaves it on the desk. */
static PleatStatus
fold_at_random (Random *random, int level, PleatSheet *sheet, Question *question, bool *fits)
{
  const PleatSide side = (PleatSide) (level > 1 ? random_below (random, SIDE_COUNT)
                                                : 2 * random_below (random, SIDE_COUNT / 2));
  const int grain = level > 2 && !is_corner (side) ? PLEAT_HALF_UNIT : PLEAT_UNIT;
  const PleatFold fold = {
    side, PLEAT_OVER,
    grain * (1 + random_below (random, pleat_sheet_get_extent (sheet, side) / 2 / grain + 1))
  };
  const size_t facets_before = pleat_sheet_count_facets (sheet);
  PleatLine *line = &question->lines[question->fold_count];

  *line = pleat_sheet_get_fold_line (sheet, fold);
  line->offset += dot (line->normal, pleat_sheet_get_drift (sheet));
  question->paper[question->fold_count++] = find_centres (sheet, false);
  question->steps[question->step_count++] = (PleatStep){ .kind = PLEAT_STEP_FOLD, .fold = fold };

  const PleatStatus status = line->offset % grain == 0 ? pleat_sheet_fold (sheet, fold) : PLEAT_OK;

  *fits = pleat_sheet_count_facets (sheet) > facets_before && is_on_the_desk (sheet);
  return status == PLEAT_ERROR_FOLD_TOO_FAR ? PLEAT_OK : status;
}

static bool
suits_level (const Question *question, int level)
{
  bool has_diagonal = false;
  bool has_half = false;

  for (int i = 0; i < question->fold_count; i++) {
    has_diagonal = has_diagonal || is_corner (question->steps[i].fold.side);
    has_half = has_half || (question->lines[i].offset % PLEAT_UNIT != 0 &&
                            question->steps[i].fold.distance % PLEAT_UNIT != 0);
  }
  return level == 1 || (level == 2 ? has_diagonal : has_half);
}

static PleatStatus
punch_at_random (Random *random, PleatHoles places, PleatSheet *sheet, Question *question)
{
  int cell = random_below (random, CELL_COUNT);

  if (places == 0)
    return PLEAT_OK;
  while (!(places >> cell & 1))
    cell = random_below (random, CELL_COUNT);

  const PleatStep step = { .kind = PLEAT_STEP_PUNCH,
                           .punch = to_frame (sheet, cell_centre (cell)) };

  question->punched |= (PleatHoles) (1U << cell);
  question->steps[question->step_count++] = step;
  return pleat_sheet_take_step (sheet, step);
}

/* Only level 3 punches on an edge, where a half hole opens into a whole one. */
static PleatStatus
punch_and_open (Random *random, int level, int punch_count, PleatSheet *sheet, Question *question)
{
  const PleatHoles on_edges = find_centres (sheet, true);
  const PleatHoles inside = find_centres (sheet, false) & (PleatHoles) ~on_edges;
  PleatStatus status = punch_at_random (random, level > 2 ? on_edges : inside, sheet, question);

  if (status == PLEAT_OK && punch_count > 1 && question->punched != 0)
    status = punch_at_random (random, inside & (PleatHoles) ~question->punched, sheet, question);
  for (int cell = 0; cell < CELL_COUNT; cell++)
    question->holes |=
        (PleatHoles) ((unsigned) pleat_sheet_has_hole (sheet, cell_centre (cell)) << cell);
  return status;
}

PleatStatus
question_draw (Random *random, int level, int punch_count, Question *question)
{
  const int fold_count = level == PLEAT_QUIZ_LEVELS ? MOST_FOLDS : level + random_below (random, 2);
  PleatSheet *sheet = NULL;
  PleatStatus status = pleat_sheet_new (PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE, &sheet);
  bool fits = true;

  *question = (Question){ 0 };
  while (status == PLEAT_OK && fits && question->fold_count < fold_count)
    status = fold_at_random (random, level, sheet, question, &fits);
  if (status == PLEAT_OK && fits && suits_level (question, level))
    status = punch_and_open (random, level, punch_count, sheet, question);
  pleat_sheet_free (sheet);
  return status;
}
