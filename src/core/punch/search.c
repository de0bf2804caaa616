#include "search.h"

#include "../numbers.h"
#include "../sheet/geometry.h"
#include "options.h"

enum {
  POSITIONS_BETWEEN_REPORTS = 4096
};

/* A fold at most halves the holes. */
static int
count_halvings (int holes)
{
  int folds = 0;

  while (1 << folds < holes)
    folds++;
  return folds;
}

static int try_within (Search *search, const Position *position, int budget);

static int
try_option (Search *search, const Position *position, const Options *options, int index, int budget)
{
  const int least = count_halvings (options->options[index].holes);
  Position folded;

  if (least > budget || least == 0)
    return least;
  options_fold (options, position, index, &folded);
  return try_within (search, &folded, budget);
}

static int
try_options (Search *search, const Position *position, int budget)
{
  Options options;
  int best = NO_ANSWER;

  options_list (&options, position, search->lines);
  /* If even the part that a trim leaves needs too many folds, so does the whole. Parts are quick to
   * search, and many positions share them. */
  if (options.count > 0 && options.options[0].is_trim) {
    const int of_part = try_option (search, position, &options, 0, budget);

    if (of_part != budget)
      return of_part < budget ? of_part + 1 : of_part;
  }
  for (int i = 0; i < options.count && best > budget; i++)
    best = min_int (best, 1 + try_option (search, position, &options, i, budget - 1));
  return best;
}

/* Whether the position can be solved in `budget` folds. If so, the result is a number of folds that
 * will do. If not, it is more than the budget, and no fewer folds can do. The two functions above
 * answer in the same way. */
static int
try_within (Search *search, const Position *position, int budget)
{
  const PositionKey key = position_get_key (position);
  Bounds bounds = memo_find (&search->memo, &key);

  if (bounds.most <= budget || bounds.least > budget)
    return bounds.most <= budget ? bounds.most : bounds.least;
  if (search->status == PLEAT_OK && search->positions++ % POSITIONS_BETWEEN_REPORTS == 0 &&
      search->watch && search->watch (search->least_folds, search->positions, search->watch_data))
    search->status = PLEAT_ERROR_STOPPED;
  if (search->status != PLEAT_OK)
    return NO_ANSWER;

  const int folds = try_options (search, position, budget);

  *(folds <= budget ? &bounds.most : &bounds.least) = (uint8_t) folds;
  if (search->status == PLEAT_OK && !memo_keep (&search->memo, &key, bounds))
    search->status = PLEAT_ERROR_NO_MEMORY;
  return folds;
}

int
search_count_folds (Search *search, const PleatSheet *sheet)
{
  Position position;

  if (!position_read (&position, sheet, search->target, search->lines))
    return NO_ANSWER;
  position_settle (&position);
  search->least_folds = count_halvings (position.holes);
  while (position.holes > 1 && search->least_folds < NO_ANSWER) {
    const int folds = try_within (search, &position, search->least_folds);

    if (folds <= search->least_folds)
      break;
    search->least_folds = folds;
  }
  return search->least_folds;
}

/* `shift` is how far the position was moved from the sheet's frame. */
static PleatFold
fold_of_option (const PleatSheet *sheet, const Option *option, PleatPoint shift)
{
  PleatFold fold = { .side = option->side, .direction = PLEAT_OVER };
  const PleatLine edge = pleat_sheet_get_fold_line (sheet, fold);

  fold.distance = edge.offset - PLEAT_HALF_UNIT * (option->place - dot (edge.normal, shift));
  return fold;
}

PleatStep
search_find_step (Search *search, const PleatSheet *sheet, int folds_left)
{
  Position position;
  Options options;
  int index = 0;

  position_read (&position, sheet, search->target, search->lines);
  if (folds_left == 0) {
    while (!position.marks[index].is_hole)
      index++;
    return (PleatStep){ .kind = PLEAT_STEP_PUNCH,
                        .punch = { position.marks[index].x * PLEAT_HALF_UNIT,
                                   position.marks[index].y * PLEAT_HALF_UNIT } };
  }

  const PleatPoint shift = position_settle (&position);

  options_list (&options, &position, search->lines);
  /* One of them will do, so the last need not be tried. */
  while (index + 1 < options.count &&
         try_option (search, &position, &options, index, folds_left - 1) >= folds_left)
    index++;
  return (PleatStep){ .kind = PLEAT_STEP_FOLD,
                      .fold = fold_of_option (sheet, &options.options[index], shift) };
}
