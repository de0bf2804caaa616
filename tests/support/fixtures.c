#include "fixtures.h"

#include <stdlib.h>

PleatReader *
reader_of (const char *text)
{
  PleatReader *reader = NULL;

  assert_ok (pleat_reader_new (text, strlen (text), &reader));
  return reader;
}

PleatPlan *
plan_of (const char *text)
{
  PleatReader *reader = reader_of (text);
  PleatPlan *plan = NULL;

  assert_ok (pleat_reader_next_plan (reader, &plan));
  pleat_reader_free (reader);
  return plan;
}

PleatModel *
model_of (const char *text)
{
  PleatReader *reader = reader_of (text);
  PleatModel *model = NULL;

  assert_ok (pleat_reader_next_model (reader, &model));
  pleat_reader_free (reader);
  return model;
}

PleatSheet *
sheet_of (const char *text)
{
  PleatPlan *plan = plan_of (text);
  PleatSheet *sheet = NULL;

  assert_ok (pleat_plan_follow (plan, pleat_plan_count_steps (plan), &sheet));
  pleat_plan_free (plan);
  return sheet;
}

PleatStrip *
strip_of (const char *text)
{
  PleatReader *reader = reader_of (text);
  PleatStrip *strip = NULL;

  assert_ok (pleat_reader_next_strip (reader, &strip));
  pleat_reader_free (reader);
  return strip;
}

PleatStrip *
solved_strip_of (const char *text)
{
  PleatStrip *strip = strip_of (text);

  assert_ok (pleat_strip_solve (strip, NULL, NULL));
  return strip;
}

void
assert_sheet_prints (const PleatSheet *sheet, PleatView view, const char *expected)
{
  char *text = NULL;

  assert_ok (pleat_sheet_print (sheet, view, &text));
  g_assert_cmpstr (text, ==, expected);
  free (text);
}

char *
read_shared_data (const char *name)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "data", name, NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_test_skip ("there is no ../shared/data");
  return text;
}
