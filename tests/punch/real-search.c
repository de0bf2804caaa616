#include "fixtures.h"
#include "oracles.h"

enum {
  SIDE = 2 * PLEAT_MAX_TARGET_SIZE + 1 /* spots, half a cell apart */
};

static PleatPoint
find_in_frame (const PleatSheet *sheet, PleatPoint flat)
{
  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++) {
    const PleatPoint point =
        pleat_placement_apply (pleat_sheet_get_facet (sheet, i).placement, flat);

    if (pleat_sheet_facet_holds (sheet, i, point))
      return point;
  }
  g_assert_not_reached ();
}

/* Whether the target has a hole at this spot, which is counted in half cells. */
static gboolean
is_wanted (PleatTarget target, int x, int y)
{
  return x % 2 == 1 && y % 2 == 1 && target.holes >> (y / 2 * 8 + x / 2) & 1;
}

static gboolean
has_just_the_holes (const PleatSheet *sheet, PleatTarget target)
{
  for (int y = 0; y <= 2 * target.rows; y++)
    for (int x = 0; x <= 2 * target.columns; x++)
      if (pleat_sheet_has_hole (sheet, (PleatPoint){ 2 * x, 2 * y }) != is_wanted (target, x, y))
        return FALSE;
  return TRUE;
}

static gboolean
is_won_by_a_punch (const PleatSheet *sheet, PleatTarget target)
{
  const int cell = __builtin_ctzll (target.holes);
  g_autoptr (PleatSheet) punched = NULL;

  assert_ok (pleat_sheet_copy (sheet, &punched));
  assert_ok (pleat_sheet_punch (
      punched, find_in_frame (sheet, (PleatPoint){ cell % 8 * 4 + 2, cell / 8 * 4 + 2 })));
  return has_just_the_holes (punched, target);
}

/* Where the centres and corners of cells lie in the frame. NULL once a hole lies on paper that must
 * stay whole, since no later fold parts them. */
static char *
describe (const PleatSheet *sheet, PleatTarget target)
{
  g_autofree char *spots = g_strnfill ((gsize) SIDE * SIDE, '.');

  for (int y = 0; y <= 2 * target.rows; y++)
    for (int x = y % 2; x <= 2 * target.columns; x += 2) {
      const PleatPoint point = find_in_frame (sheet, (PleatPoint){ 2 * x, 2 * y });
      char *spot = &spots[point.y / 2 * SIDE + point.x / 2];
      const char mark = is_wanted (target, x, y) ? 'x' : '-';

      if (*spot != '.' && *spot != mark)
        return NULL;
      *spot = mark;
    }
  return g_steal_pointer (&spots);
}

static gboolean
is_allowed (const PleatSheet *sheet, PleatFold fold, PleatFoldLines lines)
{
  const PleatLine line = pleat_sheet_get_fold_line (sheet, fold);
  const PleatPoint corner = find_in_frame (sheet, (PleatPoint){ 0, 0 });

  return lines == PLEAT_LINES_ALL ||
         (line.normal.x * corner.x + line.normal.y * corner.y - line.offset) % PLEAT_UNIT == 0;
}

/* Four sides reach every line. Which part moves, and which way, only turns the result around. */
static void
add_next_sheets (const PleatSheet *sheet, PleatTarget target, PleatFoldLines lines,
                 GHashTable *seen, GPtrArray *next)
{
  for (PleatFold fold = { .side = PLEAT_RIGHT }; fold.side < PLEAT_LEFT; fold.side++)
    for (fold.distance = PLEAT_HALF_UNIT; fold.distance < pleat_sheet_get_extent (sheet, fold.side);
         fold.distance += PLEAT_HALF_UNIT) {
      g_autoptr (PleatSheet) folded = NULL;

      if (!is_allowed (sheet, fold, lines))
        continue;
      assert_ok (pleat_sheet_copy (sheet, &folded));
      assert_ok (pleat_sheet_fold (folded, fold));

      char *state = describe (folded, target);

      if (state && g_hash_table_add (seen, state))
        g_ptr_array_add (next, g_steal_pointer (&folded));
    }
}

int
fewest_folds_of_real_sheets (PleatTarget target, PleatFoldLines lines)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_sheet_free);
  PleatSheet *flat = NULL;

  assert_ok (pleat_sheet_new (target.rows, target.columns, &flat));
  g_ptr_array_add (sheets, flat);
  for (int folds = 0; sheets->len > 0; folds++) {
    const guint count = sheets->len;

    for (guint i = 0; i < count; i++)
      if (is_won_by_a_punch (sheets->pdata[i], target))
        return folds;
    for (guint i = 0; i < count; i++)
      add_next_sheets (sheets->pdata[i], target, lines, seen, sheets);
    g_ptr_array_remove_range (sheets, 0, count);
  }
  return IMPOSSIBLE;
}

int
fewest_folds_replayed (PleatTarget target, PleatFoldLines lines)
{
  g_autoptr (PleatSheet) sheet = NULL;
  PleatPlan *plan = NULL;

  assert_ok (pleat_target_solve (target, lines, NULL, NULL, &plan));
  if (!plan)
    return IMPOSSIBLE;

  const size_t folds = pleat_plan_count_steps (plan) - 1;

  assert_ok (pleat_plan_follow (plan, 0, &sheet));
  for (size_t i = 0; i <= folds; i++) {
    const PleatStep step = pleat_plan_get_step (plan, i);

    g_assert_true (i == folds
                       ? step.kind == PLEAT_STEP_PUNCH
                       : step.kind == PLEAT_STEP_FOLD && is_allowed (sheet, step.fold, lines));
    assert_ok (pleat_sheet_take_step (sheet, step));
  }
  g_assert_true (has_just_the_holes (sheet, target));
  pleat_plan_free (plan);
  return (int) folds;
}
