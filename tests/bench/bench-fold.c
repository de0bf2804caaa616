/* Free folds and cuts. The argument, if there is one, is rabbit-ear's time for ten halvings. */
#include "papers.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>

enum {
  SIZE = PLEAT_MAX_SHEET_SIZE,
  RUNS = 21,
  PANELS = 141, /* the most whose square is within the limit on facets */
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

/* The line is on the desk, and runs square to the normal. */
static PleatMove *
fold_at (const PleatPaper *paper, PleatVerb verb, PleatReach reach, PleatSpot held,
         PleatSpot normal, PleatSpot through)
{
  const double length = hypot (normal.x, normal.y);
  const PleatHinge hinge = { { normal.x / length, normal.y / length },
                             (normal.x * through.x + normal.y * through.y) / length };
  PleatMove *move = NULL;

  assert_succeeds (pleat_paper_express_fold (paper, verb, reach, held, hinge, &move));
  return move;
}

static void
take_move (PleatPaper *paper, PleatMove *move)
{
  assert_succeeds (pleat_paper_make_move (paper, move));
  pleat_move_free (move);
}

static void
take_fold (PleatPaper *paper, PleatVerb verb, PleatSpot held, PleatSpot from, PleatSpot to)
{
  PleatMove *move = NULL;

  assert_succeeds (pleat_move_new_fold_along (verb, PLEAT_ONE_FLAP, held, from, to, &move));
  take_move (paper, move);
}

/* From the right and from the bottom by turns. */
static PleatPaper *
halve (int times)
{
  PleatPaper *paper = fold_paper (SIZE, SIZE, "");

  for (int i = 0; i < times; i++) {
    const double extent = ldexp (SIZE, -(i / 2));
    const PleatSpot held = { i % 2 ? 0 : extent, i % 2 ? extent : 0 };
    PleatMove *move = NULL;

    assert_succeeds (
        pleat_move_new_fold_to (PLEAT_VERB_OVER, PLEAT_ONE_FLAP, held, (PleatSpot){ 0, 0 }, &move));
    take_move (paper, move);
  }
  return paper;
}

static double
time_corner_fold (int halvings, PleatVerb verb, PleatReach reach)
{
  g_autoptr (PleatPaper) paper = halve (halvings);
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
halve_ten_times (gpointer data, int run)
{
  g_autoptr (PleatPaper) paper = halve (10);

  g_assert_cmpuint (pleat_paper_count_facets (paper), ==, 1024);
}

static void
report_halvings (const char *rival_time)
{
  const double ours = time_median (halve_ten_times, NULL, RUNS);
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

static void
report_views (const char *name, PleatPaper *paper)
{
  printf ("  %-44s %5zu facets %8.1f\n", name, pleat_paper_count_facets (paper),
          time_median (print_views, paper, 1));
}

/* A thick pile between two wide layers, which cover every fold that it has. */
static void
report_wrapped_pile (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "");
  const PleatSpot corner = { 0, 0 };

  for (double width = 50; pleat_paper_count_facets (paper) < 8192; width /= 2)
    take_fold (paper, PLEAT_VERB_OVER, (PleatSpot){ 50 + width, 0 },
               (PleatSpot){ 50 + width / 2, 0 }, (PleatSpot){ 50 + width / 2, SIZE });
  take_steps (paper, "OVER 50 0 ALONG 49 0 49 100\nOVER 0 0 ALONG 25 0 25 100");
  for (PleatVerb verb = PLEAT_VERB_INSIDE; verb <= PLEAT_VERB_OUTSIDE; verb++)
    report_move (
        verb == PLEAT_VERB_INSIDE ? "wrapped pile, inside reverse fold"
                                  : "wrapped pile, outside reverse fold",
        paper,
        fold_at (paper, verb, PLEAT_ONE_FLAP, corner, (PleatSpot){ 1, 2 }, (PleatSpot){ 50, 10 }));
}

/* Each fold of a roll is on a line of its own, and the middle of the stack is inside them all. */
static void
report_roll (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "BO 50\nBO 25\nBO 12.5");
  double edge = SIZE;

  for (int i = 0; i < 990; i++) {
    const double line = edge - 0.05 - i * 1e-4;

    take_fold (paper, PLEAT_VERB_OVER, (PleatSpot){ edge, 0 }, (PleatSpot){ line, 0 },
               (PleatSpot){ line, 12.5 });
    edge = line;
  }
  report_move ("roll of 990 folds, inside reverse fold", paper,
               fold_at (paper, PLEAT_VERB_INSIDE, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                        (PleatSpot){ 0, 1 }, (PleatSpot){ 0, 1 }));
}

static double
panel_edge (int panel)
{
  return (double) SIZE * panel / PANELS;
}

static void
fold_at_panel (PleatPaper *paper, PleatVerb verb, double held_x, int panel)
{
  take_fold (paper, verb, (PleatSpot){ held_x, 0 }, (PleatSpot){ panel_edge (panel), 0 },
             (PleatSpot){ panel_edge (panel), SIZE });
}

static void
fold_and_open (gpointer paper, int run)
{
  for (int i = 0; i < PLEAT_MAX_STEPS; i++)
    fold_at_panel (paper, PLEAT_VERB_OVER, SIZE, PANELS / 2 + 1);
}

static void
report_side_by_side (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "");

  for (int i = 1; i < PANELS; i++) {
    fold_at_panel (paper, PLEAT_VERB_CREASE, 0, i);
    take_fold (paper, PLEAT_VERB_CREASE, (PleatSpot){ 0, 0 }, (PleatSpot){ 0, panel_edge (i) },
               (PleatSpot){ SIZE, panel_edge (i) });
  }
  report_views ("creased sheet, three text views", paper);
  printf ("  %-44s %5zu facets %8.1f\n", "creased sheet, 1,000 steps",
          pleat_paper_count_facets (paper), time_median (fold_and_open, paper, 1));

  fold_at_panel (paper, PLEAT_VERB_OVER, 0, PANELS / 4);
  fold_at_panel (paper, PLEAT_VERB_OVER, SIZE, PANELS - PANELS / 4);
  report_move ("creased gate fold, one door opened", paper,
               fold_at (paper, PLEAT_VERB_OVER, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                        (PleatSpot){ 1, 0 }, (PleatSpot){ panel_edge (PANELS / 4), 0 }));
  report_move ("creased gate fold, inside reverse fold", paper,
               fold_at (paper, PLEAT_VERB_INSIDE, PLEAT_ONE_FLAP, (PleatSpot){ 0, 0 },
                        (PleatSpot){ 0, 1 }, (PleatSpot){ 0, panel_edge (PANELS / 2) }));
}

/* Pleats from one corner, each of which goes `back` times as far back as it went forward. */
static void
report_fan (const char *name, double back)
{
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "");
  const double forward = G_PI / (1 + back) / (PLEAT_MAX_STEPS + 2);
  double angle = 0;

  for (int i = 0; i < PLEAT_MAX_STEPS; i++) {
    angle += i % 2 ? back * forward : forward;
    take_fold (paper, PLEAT_VERB_OVER, (PleatSpot){ 0, SIZE }, (PleatSpot){ 0, 0 },
               (PleatSpot){ SIZE * cos (angle), SIZE * sin (angle) });
  }
  report_views (name, paper);
}

/* Folds at every angle leave thousands of layers with no two edges alike. */
static void
report_crumpled (void)
{
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "");
  PleatStatus status = PLEAT_OK;

  for (int i = 0; status == PLEAT_OK; i++) {
    const PleatFrame box = pleat_paper_get_bounds (paper);
    g_autoptr (PleatMove) move =
        fold_at (paper, PLEAT_VERB_OVER, PLEAT_ALL_LAYERS, (PleatSpot){ 1, 2 },
                 (PleatSpot){ cos (2.4 * i), sin (2.4 * i) },
                 (PleatSpot){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 });

    status = pleat_paper_make_move (paper, move);
  }
  g_assert_cmpint (status, ==, PLEAT_ERROR_FACET_LIMIT);
  report_views ("crumpled sheet, three text views", paper);
}

/* A spiral's sides cross the lines of all those before them. */
static PleatMove *
make_spiral (double turns)
{
  const int half = PLEAT_MAX_CUT_CORNERS / 2;
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
  PleatMove *cut = NULL;

  for (int i = 0; i < PLEAT_MAX_CUT_CORNERS; i++) {
    const int along = i < half ? i : PLEAT_MAX_CUT_CORNERS - 1 - i;
    const double angle = 2 * G_PI * turns * along / half;
    const double radius = 1 + 9.0 * along / half + (i < half ? 0 : 3 / turns);

    corners[i] = (PleatSpot){ 12.5 + radius * cos (angle), 12.5 + radius * sin (angle) };
  }
  assert_succeeds (pleat_move_new_cut (corners, PLEAT_MAX_CUT_CORNERS, NULL, &cut));
  return cut;
}

static void
punch_triangles (gpointer paper, int run)
{
  for (int i = 0; i < PLEAT_MAX_STEPS; i++) {
    const int row = i / 32;
    PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
    const size_t count = pleat_punch_trace (
        PLEAT_PUNCH_TRIANGLE, (PleatSpot){ 1 + i % 32 * 1.5, 1 + row * 1.5 }, 0.8, i, corners);
    PleatMove *cut = NULL;

    assert_succeeds (pleat_paper_express_cut (paper, corners, count, &cut));
    take_move (paper, cut);
  }
}

static void
report_cuts (void)
{
  g_autoptr (PleatPaper) thick = halve (4);
  g_autoptr (PleatPaper) thickest = halve (12);
  g_autoptr (PleatPaper) lace = halve (2);
  g_autoptr (PleatMove) spiral = make_spiral (10);

  report_move ("spiral of 500 corners, 16 layers", thick, make_spiral (10));
  report_move ("spiral of 500 corners, refused", thickest, make_spiral (10));
  assert_succeeds (pleat_paper_make_move (thick, spiral));
  report_views ("after that spiral, three text views", thick);

  const double time = time_median (punch_triangles, lace, 1);

  printf ("  %-44s %5zu facets %8.1f\n", "1,000 shaped punches, 4 layers",
          pleat_paper_count_facets (lace), time);
  report_views ("after those, three text views", lace);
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
  report_wrapped_pile ();
  report_roll ();
  report_side_by_side ();
  report_fan ("closed fan of 1,000 folds, three text views", 0.99);
  report_fan ("spread fan of 1,000 folds, three text views", 0.5);
  report_crumpled ();
  report_cuts ();
  return 0;
}
