/* Fails each of the core's allocations in turn. */
#include "allocation-trials.h"
#include "fixtures.h"

#include <stdlib.h>

/* What the calls work on. */
static PleatPlan *plan;
static PleatSheet *sheet, *punched;
static PleatStrip *strip;
static PleatCard *blank, *card;

/* What they hand out. */
static struct Made {
  PleatPlan *plan;
  PleatSheet *sheet;
  PleatSurvey *survey;
  PleatPattern *pattern;
  PleatQuiz *quiz;
  PleatStrip *strip;
  PleatCard *card;
  PleatReader *reader;
  char *text;
  PleatTarget target;
  uint64_t repairs;
} made;

static void
set_up (void)
{
  plan = plan_of ("8 8\n4\nRO 3\nTLU 2\nBO 1.5\nP 3 3");
  sheet = sheet_of ("8 8\n3\nRO 3\nTLU 2\nBO 1.5");
  punched = sheet_of ("8 8\n3\nRO 3\nTLU 2\nP 3 3");
  strip = strip_of ("UUDUUDDUDDDUUDUDUUUDDUDDUUDUUUDDUDDDUDUDUUDDUUDUDDDUUUUDUDDUUDUDUUDUUDDDU");
  assert_ok (pleat_strip_fold (strip, 0, NULL));
  assert_ok (pleat_card_new (PLEAT_STOCK_GRID, 9, 9, &blank));
  assert_ok (pleat_card_new (PLEAT_STOCK_IBM, 12, 80, &card));
  assert_ok (pleat_card_set_hole (card, 1, 70, true));
  assert_ok (pleat_card_set_label (card, PLEAT_CARD_TITLE, "title"));
  assert_ok (pleat_card_set_label (card, PLEAT_CARD_TEXT, "text"));
}

static void
tear_down (void)
{
  pleat_plan_free (plan);
  pleat_sheet_free (sheet);
  pleat_sheet_free (punched);
  pleat_strip_free (strip);
  pleat_card_free (blank);
  pleat_card_free (card);

  pleat_plan_free (made.plan);
  pleat_sheet_free (made.sheet);
  pleat_survey_free (made.survey);
  pleat_pattern_free (made.pattern);
  pleat_quiz_free (made.quiz);
  pleat_strip_free (made.strip);
  pleat_card_free (made.card);
  pleat_reader_free (made.reader);
  free (made.text);
  made = (struct Made){ 0 };
}

static void
add_text (GString *state, PleatStatus status, char **text)
{
  assert_ok (status);
  g_string_append (state, *text);
  free (*text);
}

static char *
describe_objects (void)
{
  GString *state = g_string_new (pleat_card_get_label (card, PLEAT_CARD_TITLE));
  char *text = NULL;

  add_text (state, pleat_plan_print (plan, &text), &text);
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_HOLES; view++) {
    add_text (state, pleat_sheet_print (sheet, view, &text), &text);
    add_text (state, pleat_sheet_print (punched, view, &text), &text);
  }
  add_text (state, pleat_strip_print_creases (strip, &text), &text);
  add_text (state, pleat_strip_print_folds (strip, &text), &text);
  add_text (state, pleat_card_print_holes (blank, &text), &text);
  add_text (state, pleat_card_print_holes (card, &text), &text);
  return g_string_free (state, FALSE);
}

static void
assert_nothing_made (void)
{
  static const struct Made nothing;

  g_assert_cmpmem (&made, sizeof made, &nothing, sizeof nothing);
}

#define FAIL_EACH(call) FAIL_EACH_AFTER (set_up (), call)

static void
test_sheets (void)
{
  const PleatStep fold = {
    .fold = { .side = PLEAT_BOTTOM_LEFT, .direction = PLEAT_UNDER, .distance = 3 * PLEAT_UNIT }
  };
  const PleatStep punch = { .kind = PLEAT_STEP_PUNCH, .punch = { 3 * PLEAT_UNIT, 3 * PLEAT_UNIT } };

  FAIL_EACH (pleat_sheet_new (3, 5, &made.sheet));
  FAIL_EACH (pleat_sheet_copy (punched, &made.sheet));
  FAIL_EACH (pleat_sheet_fold (punched, fold.fold));
  FAIL_EACH (pleat_sheet_punch (sheet, punch.punch));
  FAIL_EACH (pleat_sheet_take_step (sheet, fold));
  FAIL_EACH (pleat_survey_new (punched, PLEAT_FROM_BELOW, &made.survey));
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_HOLES; view++)
    FAIL_EACH (pleat_sheet_print (punched, view, &made.text));
  FAIL_EACH (pleat_pattern_new (punched, &made.pattern));
  FAIL_EACH (pleat_plan_new (3, 5, &made.plan));
  FAIL_EACH (pleat_plan_copy (plan, 2, &made.plan));
  FAIL_EACH (pleat_plan_append (plan, fold));
  FAIL_EACH (pleat_plan_follow (plan, 4, &made.sheet));
  FAIL_EACH (pleat_plan_print (plan, &made.text));
}

static void
test_strips (void)
{
  const PleatCrease creases[] = { PLEAT_VALLEY, PLEAT_MOUNTAIN };
  PleatPanel panels[100];

  FAIL_EACH (pleat_strip_new (creases, G_N_ELEMENTS (creases), &made.strip));
  FAIL_EACH (pleat_strip_copy (strip, 1, &made.strip));
  FAIL_EACH (pleat_strip_solve (strip, NULL, NULL));
  FAIL_EACH (pleat_strip_place_panels (strip, panels));
  FAIL_EACH (pleat_strip_print_creases (strip, &made.text));
  FAIL_EACH (pleat_strip_print_folds (strip, &made.text));
}

/* Each allocation means a whole run, and these try many candidates. So the seeds are ones whose
 * puzzles are found soon. */
static void
test_generators (void)
{
  for (int level = 1; level <= PLEAT_QUIZ_LEVELS; level++)
    FAIL_EACH (pleat_quiz_new (57, level, level == 1 ? 2 : 1, &made.quiz));
  for (int level = 1; level <= PLEAT_PUZZLE_LEVELS; level++)
    FAIL_EACH (pleat_strip_new_puzzle (6, level, &made.strip));
}

static void
test_targets (void)
{
  const PleatTarget target = { .rows = 3, .columns = 3, .holes = 0x50603 };

  FAIL_EACH (pleat_target_print (target, &made.text));
  FAIL_EACH (pleat_target_solve (target, PLEAT_LINES_ALL, NULL, NULL, &made.plan));
  FAIL_EACH (pleat_target_find_repairs (target, PLEAT_LINES_ALL, NULL, NULL, &made.repairs));
  FAIL_EACH (pleat_ladder_make_target (1, 0, &made.target, &(PleatFoldLines){ 0 }));
  FAIL_EACH (pleat_ladder_make_strip (1, 0, &made.strip));
}

static void
test_cards (void)
{
  FAIL_EACH (pleat_card_new (PLEAT_STOCK_REWARD, 2, 5, &made.card));
  FAIL_EACH (pleat_card_copy (card, &made.card));
  FAIL_EACH (pleat_card_set_label (card, PLEAT_CARD_TITLE, "another"));
  FAIL_EACH (pleat_card_set_hole (blank, 1, 1, true));
  FAIL_EACH (pleat_card_resize (blank, 2, 2));
  FAIL_EACH (pleat_card_invert (card));
  FAIL_EACH (pleat_card_mirror (card));
  FAIL_EACH (pleat_card_shift (card, 1, 1));
  FAIL_EACH (pleat_card_repeat (card, pleat_card_find_holes (card), 12));
  FAIL_EACH (pleat_card_print_text (card, &made.text));
  FAIL_EACH (pleat_card_print_line (card, PLEAT_CODE_026, &made.text));
  FAIL_EACH (pleat_card_print_holes (card, &made.text));
  FAIL_EACH (pleat_card_print (blank, 1, &made.text));
}

typedef enum {
  READ_PLAN,
  READ_STEP,
  READ_STRIP,
  READ_CARD,
} Reading;

static PleatStatus
read_text (Reading reading, PleatStock stock, const char *text)
{
  PleatReader *reader = NULL;
  PleatStatus status = pleat_reader_new (text, strlen (text), &reader);
  PleatStep step;

  if (status != PLEAT_OK)
    return status;
  status = reading == READ_PLAN    ? pleat_reader_next_plan (reader, &made.plan)
           : reading == READ_STEP  ? pleat_reader_take_step (reader, sheet, &step)
           : reading == READ_STRIP ? pleat_reader_next_strip (reader, &made.strip)
                                   : pleat_reader_next_card (reader, stock, &made.card);
  g_assert_cmpint (pleat_reader_get_problem (reader)->status, ==, status);
  pleat_reader_free (reader);
  return status;
}

static void
test_readers (void)
{
  FAIL_EACH (pleat_reader_new ("U", 1, &made.reader));
  FAIL_EACH (read_text (READ_PLAN, 0, "4 4\n3\nRO 1\nP 2 2\nTLU 1"));
  FAIL_EACH (read_text (READ_STEP, 0, "LO 1"));
  FAIL_EACH (read_text (READ_STRIP, 0, "UUD"));
  FAIL_EACH (read_text (READ_CARD, PLEAT_STOCK_GRID, "1\n3 4"));
  FAIL_EACH (read_text (READ_CARD, PLEAT_STOCK_IBM, "HELLO"));
  FAIL_EACH (read_text (READ_CARD, PLEAT_STOCK_IBM, "~raw7777"));
  FAIL_EACH (read_text (READ_CARD, PLEAT_STOCK_KNIT24, "x-\n-x"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/allocation/sheets", test_sheets);
  g_test_add_func ("/allocation/strips", test_strips);
  g_test_add_func ("/allocation/generators", test_generators);
  g_test_add_func ("/allocation/targets", test_targets);
  g_test_add_func ("/allocation/cards", test_cards);
  g_test_add_func ("/allocation/readers", test_readers);
  return g_test_run ();
}
