#include "fixtures.h"
#include "oracles.h"

const char *const picture_names[PICTURES_COUNT] = { "sparse", "random", "dense", "folded" };

PleatTarget
number_picture (int rows, int columns, guint64 number)
{
  PleatTarget target = { .rows = rows, .columns = columns };

  for (int i = 0; i < rows * columns; i++)
    target.holes |= number >> i & 1 ? PLEAT_TARGET_HOLE (i / columns, i % columns) : 0;
  return target;
}

/* It has no hole unless the punch has hit the centres of two cells or more, and nothing else. */
static guint64
fold_and_punch (GRand *dice, int rows, int columns)
{
  g_autoptr (PleatSheet) sheet = NULL;
  guint64 number = 0;
  size_t holes = 0;

  assert_ok (pleat_sheet_new (rows, columns, &sheet));
  for (int folds = g_rand_int_range (dice, 2, 9); folds > 0; folds--) {
    PleatFold fold = { .side = g_rand_int_range (dice, 0, 8) };

    fold.distance = PLEAT_HALF_UNIT *
                    g_rand_int_range (dice, 0, pleat_sheet_get_extent (sheet, fold.side) / 4 + 1);
    assert_ok (pleat_sheet_fold (sheet, fold));
  }

  const int x = g_rand_int_range (dice, 0, 2 * columns);
  const int y = g_rand_int_range (dice, 0, 2 * rows);

  pleat_sheet_punch (sheet, (PleatPoint){ PLEAT_HALF_UNIT * x, PLEAT_HALF_UNIT * y });
  for (int i = 0; i < rows * columns; i++)
    if (pleat_sheet_has_hole (sheet, (PleatPoint){ i % columns * 4 + 2, i / columns * 4 + 2 })) {
      number |= UINT64_C (1) << i;
      holes++;
    }
  return holes > 1 && holes == pleat_sheet_count_holes (sheet) ? number : 0;
}

static guint64
draw_number (GRand *dice, Pictures family, int rows, int columns)
{
  guint64 number = 0;

  if (family == PICTURES_FOLDED)
    return fold_and_punch (dice, rows, columns);
  for (int i = 0; family == PICTURES_RANDOM && i < rows * columns; i++)
    number |= (guint64) g_rand_boolean (dice) << i;
  for (int i = g_rand_int_range (dice, 2, 7); family != PICTURES_RANDOM && i > 0; i--)
    number |= UINT64_C (1) << g_rand_int_range (dice, 0, rows * columns);
  return family == PICTURES_DENSE ? ~number : number;
}

PleatTarget
make_picture (Pictures family, int rows, int columns, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  PleatTarget target = { 0 };

  while (!target.holes)
    target = number_picture (rows, columns, draw_number (dice, family, rows, columns));
  return target;
}
