#include "progress.h"

static void
clear_miss (gpointer miss)
{
  pleat_model_free (((Miss *) miss)->model);
}

Progress *
progress_new (void)
{
  Progress *progress = g_new (Progress, 1);

  *progress = (Progress){ .kind = { .style = PLEAT_STYLE_HOLES, .level = 1 },
                          .days = g_array_new (FALSE, FALSE, sizeof (Day)),
                          .missed = g_array_new (FALSE, FALSE, sizeof (Miss)) };
  g_array_set_clear_func (progress->missed, clear_miss);
  return progress;
}

void
progress_free (Progress *progress)
{
  g_array_unref (progress->days);
  g_array_unref (progress->missed);
  g_free (progress);
}

/* Adds the day if it is new. That is not always at the end, since the clock may have been wrong. */
static Day *
find_day (GArray *days, const char *date)
{
  Day day = { 0 };
  guint place = 0;

  for (guint i = 0; i < days->len; i++) {
    const int order = strcmp (g_array_index (days, Day, i).date, date);

    if (order == 0)
      return &g_array_index (days, Day, i);
    place += order < 0;
  }
  g_strlcpy (day.date, date, sizeof day.date);
  g_array_insert_val (days, place, day);
  return &g_array_index (days, Day, place);
}

static gboolean
have_same_moves (const PleatModel *model, const PleatModel *other)
{
  gboolean are_same = pleat_model_count_moves (model) == pleat_model_count_moves (other);

  for (size_t i = 0; are_same && i < pleat_model_count_moves (model); i++)
    are_same =
        pleat_moves_are_equal (pleat_model_get_move (model, i), pleat_model_get_move (other, i));
  return are_same;
}

void
progress_add (Progress *progress, const char *date, const Attempt *attempt)
{
  Day *day = find_day (progress->days, date);
  Miss miss = { .style = attempt->kind.style };

  day->kind = attempt->kind;
  day->answered++;
  day->right += attempt->is_right;
  day->seconds += attempt->seconds;
  for (guint i = progress->missed->len; i-- > 0;) {
    const Miss *old = &g_array_index (progress->missed, Miss, i);

    if (old->style == miss.style && have_same_moves (old->model, attempt->model))
      g_array_remove_index (progress->missed, i);
  }
  if (attempt->is_right)
    return;
  if (progress->missed->len >= MOST_MISSED)
    g_array_remove_index (progress->missed, 0);
  expect_ok (
      pleat_model_copy (attempt->model, pleat_model_count_moves (attempt->model), &miss.model));
  g_array_append_val (progress->missed, miss);
}

void
stars_add (Stars *stars, int level, int count)
{
  stars->by_level[level - 1] = (guint8) MAX (stars->by_level[level - 1], count);
}

guint
stars_count (const Stars *stars)
{
  guint count = 0;

  for (int i = 0; i < PLEAT_LADDER_LEVELS; i++)
    count += stars->by_level[i];
  return count;
}

int
stars_suggest_level (const Stars *stars)
{
  const int enough[] = { 1, PLEAT_MOST_STARS };

  for (gsize pass = 0; pass < G_N_ELEMENTS (enough); pass++)
    for (int i = 0; i < PLEAT_LADDER_LEVELS; i++)
      if (stars->by_level[i] < enough[pass])
        return i + 1;
  return PLEAT_LADDER_LEVELS;
}
