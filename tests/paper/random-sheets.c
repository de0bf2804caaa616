#include "random-sheets.h"

#include "sheet-model.h"

char *
random_data_set (guint32 seed, int most_steps)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const int rows = g_rand_int_range (random, 1, 7);
  const int columns = g_rand_int_range (random, 1, 7);
  const int steps = g_rand_int_range (random, 0, most_steps + 1);
  g_autoptr (SheetModel) model = sheet_model_new (rows, columns);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %d\n%d\n", rows, columns, steps);
  for (int i = 0; i < steps; i++) {
    g_autofree char *step = sheet_model_take_random_step (model, random, MODEL_ALL_STEPS);

    g_string_append_printf (text, "%s\n", step);
  }
  return g_string_free (text, FALSE);
}
