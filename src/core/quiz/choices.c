/* Wrong answers come from opening the sheet as a pupil would, with a slip at one or two folds. */
#include "question.h"

#include "../sheet/geometry.h"

#include <stddef.h>

typedef enum {
  SLIP_NONE,
  SLIP_FORGOTTEN,    /* the fold is not opened */
  SLIP_OVER_NOTHING, /* holes are copied where there was no paper */
  SLIP_LINE_BEFORE,  /* the rest mirror in the wrong line */
  SLIP_LINE_BEYOND,
  SLIP_LINE_ACROSS,
  SLIP_LINE_DOWN,
  SLIP_LINE_FALLING,
  SLIP_LINE_RISING,
  SLIP_COUNT,
} Slip;

enum {
  MOST_SLIPS = 2,
  MOST_OPENINGS = SLIP_COUNT * SLIP_COUNT * SLIP_COUNT,
};

static PleatLine
line_as_imagined (PleatLine line, Slip slip)
{
  const int shift = line.normal.x != 0 && line.normal.y != 0 ? PLEAT_UNIT : PLEAT_HALF_UNIT;

  switch (slip) {
  case SLIP_LINE_BEFORE:
    return (PleatLine){ line.normal, line.offset - shift };
  case SLIP_LINE_BEYOND:
    return (PleatLine){ line.normal, line.offset + shift };
  case SLIP_LINE_ACROSS:
    return (PleatLine){ { 0, 1 }, DESK_SIZE / 2 };
  case SLIP_LINE_DOWN:
    return (PleatLine){ { 1, 0 }, DESK_SIZE / 2 };
  case SLIP_LINE_FALLING:
    return (PleatLine){ { 1, -1 }, 0 };
  case SLIP_LINE_RISING:
    return (PleatLine){ { 1, 1 }, DESK_SIZE };
  default:
    return line;
  }
}

static PleatHoles
mirror_holes (PleatHoles holes, PleatLine line)
{
  PleatHoles mirrored = 0;

  for (int cell = 0; holes >> cell != 0; cell++) {
    if (!(holes >> cell & 1))
      continue;

    const PleatPoint point = cell_centre (cell);
    const int steps = 2 * (dot (line.normal, point) - line.offset) / dot (line.normal, line.normal);
    const PleatPoint image = { point.x - steps * line.normal.x, point.y - steps * line.normal.y };

    if (image.x > 0 && image.y > 0 && image.x < DESK_SIZE && image.y < DESK_SIZE)
      mirrored |=
          (PleatHoles) (1U << (image.y / PLEAT_UNIT * PLEAT_QUIZ_SIZE + image.x / PLEAT_UNIT));
  }
  return mirrored;
}

/* `slips` holds one for each fold, as the digits of a number. Returns 0 if there are too many. */
static PleatHoles
open_with_slips (const Question *question, int slips, bool any_line)
{
  PleatHoles holes = question->punched;
  int made = 0;

  for (int fold = question->fold_count - 1; fold >= 0; fold--, slips /= SLIP_COUNT) {
    const Slip slip = (Slip) (slips % SLIP_COUNT);

    made += slip != SLIP_NONE;
    if (made > MOST_SLIPS ||
        (!any_line && slip >= SLIP_LINE_FALLING && !is_corner (question->steps[fold].fold.side)))
      return 0;
    if (slip != SLIP_FORGOTTEN)
      holes |= mirror_holes (holes, line_as_imagined (question->lines[fold], slip));
    if (slip == SLIP_NONE)
      holes &= question->paper[fold];
  }
  return holes;
}

static bool
is_among (PleatHoles holes, const PleatHoles *list, int count)
{
  for (int i = 0; i < count; i++)
    if (list[i] == holes)
      return true;
  return false;
}

bool
question_choose_mistakes (const Question *question, Random *random, bool any_line,
                          const int *hole_counts, int answer, PleatHoles *choices)
{
  PleatHoles openings[MOST_OPENINGS];
  int opening_count = 1;

  for (int fold = 0; fold < question->fold_count; fold++)
    opening_count *= SLIP_COUNT;
  for (int slips = 0; slips < opening_count; slips++)
    openings[slips] = open_with_slips (question, slips, any_line);
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
    choices[choice] = choice == answer ? question->holes : 0;

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    PleatHoles chosen = choices[choice];

    for (int i = 0, seen = 0; choice != answer && i < opening_count; i++)
      if (count_holes (openings[i]) == hole_counts[choice] &&
          !is_among (openings[i], choices, PLEAT_QUIZ_CHOICES) &&
          random_below (random, ++seen) == 0)
        chosen = openings[i];
    if (chosen == 0)
      return false;
    choices[choice] = chosen;
  }
  return true;
}
