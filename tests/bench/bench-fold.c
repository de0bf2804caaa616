/* Free folds and cuts. The argument, if there is one, is rabbit-ear's time for ten halvings. */
#include "papers.h"
#include "timing.h"
#include "unkind-sheets.h"

#include <stdio.h>

enum {
  SIZE = PLEAT_MAX_SHEET_SIZE,
  RUNS = 21,
};

typedef struct {
  PleatPaper *papers[RUNS];
  const PleatMove *move;
  PleatStatus status;
} Trial;

static void
make_move (gpointer data, int run)
{
  Trial *trial = data;

  trial->status = pleat_paper_make_move (trial->papers[run], trial->move);
}

/* All the copies are made first. Otherwise only thin paper would reuse memory that is warm. */
static double
time_move (const PleatPaper *paper, const PleatMove *move, int runs, PleatStatus *status)
{
  Trial trial = { .move = move };

  for (int run = 0; run < runs; run++)
    assert_succeeds (pleat_paper_copy (paper, &trial.papers[run]));

  const double time = time_median (make_move, &trial, runs);

  for (int run = 0; run < runs; run++)
    pleat_paper_free (trial.papers[run]);
  *status = trial.status;
  return time;
}

/* Frees the model. */
static PleatPaper *
take_paper (PleatModel *model)
{
  PleatPaper *paper = follow_model (model);

  pleat_model_free (model);
  return paper;
}

static double
time_corner_fold (int halvings, PleatVerb verb, PleatReach reach)
{
  g_autoptr (PleatPaper) paper = take_paper (unkind_halved (halvings));
  const double side = pleat_paper_get_bounds (paper).right;
  g_autoptr (PleatMove) move = fold_at (paper, verb, reach, (PleatSpot){ side, side },
                                        (PleatSpot){ 1, 1 }, (PleatSpot){ side, side / 2 });
  PleatStatus status = PLEAT_OK;
  const double time = time_move (paper, move, RUNS, &status);

  assert_succeeds (status);
  return time;
}

static void
report_growth (const char *name, PleatVerb verb, PleatReach reach)
{
  const double thin = time_corner_fold (8, verb, reach);
  const double thick = time_corner_fold (12, verb, reach);

  printf ("  %-18s %7.3f %7.3f %6.1fx  %s\n", name, thin, thick, thick / thin,
          verdict (thick / thin <= 30));
}

static void
follow (gpointer model, int run)
{
  pleat_paper_free (follow_model (model));
}

static void
report_halvings (const char *rival_time)
{
  g_autoptr (PleatModel) model = unkind_halved (10);
  const double ours = time_median (follow, model, RUNS);
  const double theirs = rival_time ? g_ascii_strtod (rival_time, NULL) : 0;

  if (rival_time)
    printf ("  ten halvings: %.3f ms, rabbit-ear %.0f ms, %.0fx of 1,000  %s\n", ours, theirs,
            theirs / ours, verdict (theirs / ours >= 1000));
  else
    printf ("  ten halvings: %.3f ms; rabbit-ear is not installed\n", ours);
}

static void
report_move (const char *name, const PleatPaper *paper, PleatMove *move)
{
  PleatStatus status = PLEAT_OK;
  const double time = time_move (paper, move, 3, &status);

  printf ("  %-44s %5zu facets %8.1f  %s\n", name, pleat_paper_count_facets (paper), time,
          status == PLEAT_OK ? "" : pleat_status_describe (status));
  pleat_move_free (move);
}

static void
print_views (gpointer paper, int run)
{
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_LAYERS; view++)
    g_free (print_view (paper, view));
}

/* Frees the model. */
static void
report_model (const char *name, PleatModel *model)
{
  g_autoptr (PleatPaper) paper = follow_model (model);

  printf ("  %-44s %5zu facets %8.1f for %zu steps, %.1f for three text views\n", name,
          pleat_paper_count_facets (paper), time_median (follow, model, 1),
          pleat_model_count_moves (model), time_median (print_views, paper, 1));
  pleat_model_free (model);
}

static void
report_reverse_folds (void)
{
  g_autoptr (PleatPaper) pile = take_paper (unkind_wrapped_pile ());
  g_autoptr (PleatPaper) roll = take_paper (unkind_roll ());
  const PleatSpot corner = { 0, 0 };

  for (PleatVerb verb = PLEAT_VERB_INSIDE; verb <= PLEAT_VERB_OUTSIDE; verb++)
    report_move (
        verb == PLEAT_VERB_INSIDE ? "wrapped pile, inside reverse fold"
                                  : "wrapped pile, outside reverse fold",
        pile,
        fold_at (pile, verb, PLEAT_ONE_FLAP, corner, (PleatSpot){ 1, 2 }, (PleatSpot){ 50, 10 }));
  report_move ("roll of 990 folds, inside reverse fold", roll,
               fold_at (roll, PLEAT_VERB_INSIDE, PLEAT_ONE_FLAP, corner, (PleatSpot){ 0, 1 },
                        (PleatSpot){ 0, 1 }));
}

static void
report_creased_gate (void)
{
  g_autoptr (PleatPaper) paper = take_paper (unkind_creased_gate ());
  const int door = CREASED_PANELS / 4;
  const int half = CREASED_PANELS / 2;
  const double panel = (double) SIZE / CREASED_PANELS;

  report_move ("creased gate fold, one door opened", paper,
               fold_at (paper, PLEAT_VERB_OVER, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                        (PleatSpot){ 1, 0 }, (PleatSpot){ door * panel, 0 }));
  report_move ("creased gate fold, inside reverse fold", paper,
               fold_at (paper, PLEAT_VERB_INSIDE, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                        (PleatSpot){ 0, 1 }, (PleatSpot){ 0, half * panel }));
}

static void
report_spirals (void)
{
  g_autoptr (PleatPaper) thick = take_paper (unkind_halved (4));
  g_autoptr (PleatPaper) thickest = take_paper (unkind_halved (12));

  report_move ("spiral of 500 corners, 16 layers", thick, unkind_spiral ());
  report_move ("spiral of 500 corners, refused", thickest, unkind_spiral ());
}

int
main (int argc, char **argv)
{
  setvbuf (stdout, NULL, _IOLBF, 0);
  printf (
      "Free folds: ms for 256 and 4,096 layers; 16 times the layers may cost 30 times the time\n");
  report_growth ("one flap", PLEAT_VERB_OVER, PLEAT_ONE_FLAP);
  report_growth ("all layers", PLEAT_VERB_OVER, PLEAT_ALL_LAYERS);
  report_growth ("inside reverse", PLEAT_VERB_INSIDE, PLEAT_ONE_FLAP);
  report_halvings (argc > 1 ? argv[1] : NULL);
  printf ("Unkind paper: ms\n");
  report_reverse_folds ();
  report_creased_gate ();
  report_spirals ();
  report_model ("creased sheet, folded and opened", unkind_creased_and_flapped ());
  report_model ("closed fan", unkind_fan (0.99));
  report_model ("spread fan", unkind_fan (0.5));
  report_model ("crumpled sheet", unkind_crumpled ());
  report_model ("lace of shaped punches", unkind_lace ());
  report_model ("grid paper, folded small and turned over", unkind_many_facets ());
  return 0;
}
