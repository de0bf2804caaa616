#include "reprint.h"

#include "fixtures.h"

#include <stdlib.h>

static gboolean
reprint_item (TextFormat format, PleatReader *reader, GString *clean)
{
  PleatPlan *plan = NULL;
  PleatStrip *strip = NULL;
  PleatCard *card = NULL;
  char *text = NULL;
  const gsize length_before = clean->len;

  if (format == FORMAT_SHEETS && pleat_reader_next_plan (reader, &plan) == PLEAT_OK && plan)
    assert_ok (pleat_plan_print (plan, &text));
  if (format == FORMAT_STRIPS && pleat_reader_next_strip (reader, &strip) == PLEAT_OK && strip)
    assert_ok (pleat_strip_print_creases (strip, &text));
  if (format == FORMAT_CARDS &&
      pleat_reader_next_card (reader, PLEAT_STOCK_GRID, &card) == PLEAT_OK && card)
    g_string_append_printf (clean, "%d %d\n", pleat_card_get_rows (card),
                            pleat_card_get_columns (card));
  if (text)
    g_string_append (clean, text);
  free (text);
  pleat_plan_free (plan);
  pleat_strip_free (strip);
  pleat_card_free (card);
  return clean->len > length_before;
}

static void
keep_warning (const PleatProblem *warning, void *problem)
{
  *(PleatProblem *) problem = *warning;
}

char *
reprint (TextFormat format, const char *text, size_t length, PleatProblem *problem)
{
  g_autoptr (GString) clean = g_string_new (NULL);
  PleatReader *reader = NULL;
  size_t count = 0;

  *problem = (PleatProblem){ 0 };
  assert_ok (pleat_reader_new (text, length, &reader));
  pleat_reader_on_warning (reader, keep_warning, problem);
  while (reprint_item (format, reader, clean))
    count++;

  const gboolean failed = pleat_reader_get_problem (reader)->status != PLEAT_OK;

  if (failed)
    *problem = *pleat_reader_get_problem (reader);
  pleat_reader_free (reader);
  if (failed)
    return NULL;
  return format == FORMAT_CARDS ? g_strdup_printf ("%zu\n%s", count, clean->str)
                                : g_strdup (clean->str);
}
