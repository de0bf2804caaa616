/* Fails each allocation in turn, on grid paper and on free paper. */
#include "allocation-trials.h"
#include "papers.h"

#include <stdlib.h>

static const char *const starts[] = { "4 4\n2\nRO 2\nP 2 2",
                                      "4 4\n3\nOVER 4 0 TO 0 0\nP 2 2\nCREASE 4 4 TO 2 3" };

/* What the calls work on. */
static PleatModel *model;
static PleatPaper *paper, *other;
static PleatMove *move;

/* What they hand out. */
static struct Made {
  PleatModel *model;
  PleatPaper *paper, *offcut;
  PleatMove *move;
  PleatFlap *flap;
  PleatMesh *mesh;
  PleatSpot *spots;
  PleatShownFacet *shown;
  PleatRimCorner *rim;
  PleatFoldSide *folds;
  size_t count;
  char *text;
} made;

static char *
describe_objects (void)
{
  g_autofree char *of_paper = describe_paper (paper);
  char *of_model = NULL;

  assert_succeeds (pleat_model_print (model, &of_model));

  char *state = g_strconcat (of_paper, of_model, pleat_model_get_name (model), NULL);

  free (of_model);
  return state;
}

static void
set_up (const char *start, const char *move_text)
{
  model = read_model (start);
  assert_succeeds (pleat_model_set_name (model, "name"));
  paper = follow_model (model);
  other = fold_paper (4, 4, "OVER 0 0 TO 4 2\nP 2 2");
  move = read_move (paper, move_text);
}

static void
tear_down (void)
{
  pleat_model_free (model);
  pleat_paper_free (paper);
  pleat_paper_free (other);
  pleat_move_free (move);

  pleat_model_free (made.model);
  pleat_paper_free (made.paper);
  pleat_paper_free (made.offcut);
  pleat_move_free (made.move);
  pleat_flap_free (made.flap);
  pleat_mesh_free (made.mesh);
  free (made.spots);
  free (made.shown);
  free (made.rim);
  free (made.folds);
  free (made.text);
  made = (struct Made){ 0 };
}

static void
assert_nothing_made (void)
{
  static const struct Made nothing;

  g_assert_cmpmem (&made, sizeof made, &nothing, sizeof nothing);
}

#define FAIL_EACH_WITH(move_text, call) FAIL_EACH_AFTER (set_up (start, move_text), call)
#define FAIL_EACH(call) FAIL_EACH_WITH ("OVER 0 0 TO 1 1", call)

static void
test_moves (gconstpointer start)
{
  static const char *const folds[] = { "OVER 4 0 TO 2 0",          "UNDER ALL 0 0 TO 2 4",
                                       "INSIDE 2 0 ALONG 0 0 2 2", "OUTSIDE 2 0 ALONG 0 3 2 2",
                                       "CREASE 4 0 TO 3 1",        "TLU 1" };

  for (gsize i = 0; i < G_N_ELEMENTS (folds); i++) {
    FAIL_EACH_WITH (folds[i], pleat_paper_make_move (paper, move));
    FAIL_EACH_WITH (folds[i], pleat_paper_new_after (paper, move, &made.paper));
    FAIL_EACH_WITH (folds[i], pleat_flap_new (paper, move, &made.flap));
  }
  if (start == starts[0])
    FAIL_EACH_WITH ("TURN 30", pleat_paper_make_move (paper, move));
  else
    FAIL_EACH_WITH ("P 1 1", pleat_paper_make_move (paper, move));
  FAIL_EACH_WITH ("P 1 1", pleat_paper_new_after (paper, move, &made.paper));
  FAIL_EACH (pleat_move_new_turn (45, &made.move));
  FAIL_EACH (pleat_move_print (move, &made.text));
  FAIL_EACH (pleat_paper_express_fold (paper, PLEAT_VERB_OVER, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                                       (PleatHinge){ .normal = { 1, 0 }, .offset = 1 },
                                       &made.move));
}

static void
test_paper (gconstpointer start)
{
  const bool among[] = { true, false, true, true };

  FAIL_EACH (pleat_paper_new (3, 5, &made.paper));
  FAIL_EACH (pleat_paper_copy (paper, &made.paper));
  FAIL_EACH (pleat_paper_copy_holes (paper, other));
  FAIL_EACH (pleat_paper_list_holes (paper, &made.spots));
  FAIL_EACH (pleat_mesh_new (paper, &made.mesh));
  FAIL_EACH (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, NULL, &made.shown, &made.count));
  FAIL_EACH (pleat_paper_survey (paper, PLEAT_FROM_BELOW, among, &made.shown, &made.count));
  FAIL_EACH (pleat_paper_survey_panels (paper, PLEAT_FROM_ABOVE, NULL, &made.shown, &made.count));
  FAIL_EACH (pleat_paper_list_flat_creases (paper, &made.spots, &made.count));
  FAIL_EACH (pleat_paper_list_folds (paper, &made.folds, &made.count));
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_HOLES; view++)
    FAIL_EACH (pleat_paper_print (start == starts[0] ? paper : other, view, &made.text));
}

static void
set_up_cut (const char *start, const char *cut)
{
  set_up (start, cut);
  g_clear_pointer (&other, pleat_paper_free);
  assert_succeeds (pleat_paper_copy (paper, &other));
  assert_succeeds (pleat_paper_make_move (other, move));
}

static void
test_cuts (gconstpointer start)
{
  const char *cut = "CUT 1 1 3 0.5 1.2 1.5 3 5 0.5 5 0.7 -1";
  const PleatSpot stroke[] = { { -1, 1 }, { 1, 2 }, { 5, 1 } };

#define FAIL_EACH_CUT(call) FAIL_EACH_AFTER (set_up_cut (start, cut), call)
  FAIL_EACH_CUT (pleat_paper_make_move (paper, move));
  FAIL_EACH_AFTER ((set_up (start, "OVER 0 4 TO 0 2"), take_steps (paper, "CUT 1 1 1.5 1 1 1.5")),
                   pleat_paper_make_move (paper, move));
  FAIL_EACH_CUT (pleat_move_copy (move, &made.move));
  FAIL_EACH_CUT (pleat_move_new_cut_keeping (move, stroke[1], &made.move));
  FAIL_EACH_CUT (pleat_model_append (model, move));
  FAIL_EACH_CUT (pleat_paper_new_offcut (paper, move, PLEAT_OFFCUT_ALL, &made.paper));
  FAIL_EACH_CUT (pleat_paper_cut_apart (paper, move, &made.paper, &made.offcut));
  FAIL_EACH_CUT (pleat_paper_copy_cuts (paper, other));
  FAIL_EACH_CUT (pleat_paper_express_stroke (paper, stroke, 3, 0.01, &made.move));
  FAIL_EACH_CUT (pleat_paper_survey (other, PLEAT_FROM_ABOVE, NULL, &made.shown, &made.count));
  FAIL_EACH_CUT (pleat_paper_trace_patch (other, pleat_paper_find_patch (other, 0), NULL, &made.rim,
                                          &made.count));
}

static PleatStatus
read_text (const char *text, bool is_one_move)
{
  g_autoptr (PleatReader) reader = NULL;
  PleatStatus status = pleat_reader_new (text, strlen (text), &reader);

  if (status != PLEAT_OK)
    return status;
  status = is_one_move ? pleat_reader_read_move (reader, paper, &made.move)
                       : pleat_reader_next_model (reader, &made.model);
  g_assert_cmpint (pleat_reader_get_problem (reader)->status, ==, status);
  return status;
}

static void
test_models (gconstpointer start)
{
  PleatPlan *plan = NULL;

  FAIL_EACH (pleat_model_new (3, 5, &made.model));
  FAIL_EACH (pleat_model_copy (model, 2, &made.model));
  FAIL_EACH (pleat_model_append (model, move));
  FAIL_EACH (pleat_model_remove_move (model, 1));
  FAIL_EACH (pleat_model_resize (model, 6, 4));
  FAIL_EACH (pleat_model_set_name (model, "another"));
  FAIL_EACH (pleat_model_follow (model, 2, &made.paper));
  FAIL_EACH (pleat_model_print (model, &made.text));
  FAIL_EACH (read_text (start, false));
  FAIL_EACH (read_text ("over 0,0 to 1,1", true));

  /* The plan outlives the trials, so it is left out of their count of blocks. */
  assert_succeeds (pleat_plan_new (3, 5, &plan));
  for (int i = 0; i < 3; i++)
    assert_succeeds (pleat_plan_append (plan, (PleatStep){ .kind = PLEAT_STEP_PUNCH }));

  const long blocks_of_plan = live_blocks;

  live_blocks = 0;
  FAIL_EACH (pleat_model_new_from_plan (plan, &made.model));
  live_blocks = blocks_of_plan;
  pleat_plan_free (plan);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/allocation/grid/moves", starts[0], test_moves);
  g_test_add_data_func ("/allocation/grid/paper", starts[0], test_paper);
  g_test_add_data_func ("/allocation/grid/models", starts[0], test_models);
  g_test_add_data_func ("/allocation/grid/cuts", starts[0], test_cuts);
  g_test_add_data_func ("/allocation/free/cuts", starts[1], test_cuts);
  g_test_add_data_func ("/allocation/free/moves", starts[1], test_moves);
  g_test_add_data_func ("/allocation/free/paper", starts[1], test_paper);
  g_test_add_data_func ("/allocation/free/models", starts[1], test_models);
  return g_test_run ();
}
