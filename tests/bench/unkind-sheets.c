#include "unkind-sheets.h"

#include "papers.h"

#include <math.h>

enum {
  SIZE = PLEAT_MAX_SHEET_SIZE
};

/* A model in the making, with the paper that its moves have led to. */
typedef struct {
  PleatModel *model;
  PleatPaper *paper;
} Folding;

static Folding
go_on_from (PleatModel *model)
{
  return (Folding){ .model = model, .paper = follow_model (model) };
}

static Folding
start (int size)
{
  PleatModel *model = NULL;

  assert_succeeds (pleat_model_new (size, size, &model));
  return go_on_from (model);
}

static PleatModel *
finish (Folding folding)
{
  pleat_paper_free (folding.paper);
  return folding.model;
}

static gboolean
has_room (Folding folding)
{
  return pleat_model_count_moves (folding.model) < PLEAT_MAX_STEPS;
}

/* Frees the move. */
static void
take_move (Folding folding, PleatMove *move)
{
  assert_succeeds (pleat_paper_make_move (folding.paper, move));
  assert_succeeds (pleat_model_append (folding.model, move));
  pleat_move_free (move);
}

/* Steps are parted by commas. */
static void
take_written (Folding folding, const char *steps)
{
  g_auto (GStrv) lines = g_strsplit (steps, ", ", -1);

  for (char **line = lines; *line; line++)
    take_move (folding, read_move (folding.paper, *line));
}

/* For a move that is known to fit however often it is made, and is too slow to make here. */
static PleatModel *
repeat_last_move (PleatModel *model)
{
  while (pleat_model_count_moves (model) < PLEAT_MAX_STEPS)
    assert_succeeds (pleat_model_append (
        model, pleat_model_get_move (model, pleat_model_count_moves (model) - 1)));
  return model;
}

static void
take_fold (Folding folding, PleatVerb verb, PleatSpot held, PleatSpot from, PleatSpot to)
{
  PleatMove *move = NULL;

  assert_succeeds (pleat_move_new_fold_along (verb, PLEAT_ONE_FLAP, held, from, to, &move));
  take_move (folding, move);
}

PleatMove *
fold_at (const PleatPaper *paper, PleatVerb verb, PleatReach reach, PleatSpot held,
         PleatSpot normal, PleatSpot through)
{
  const double length = hypot (normal.x, normal.y);
  const PleatHinge hinge = { .normal = { normal.x / length, normal.y / length },
                             .offset = (normal.x * through.x + normal.y * through.y) / length };
  PleatMove *move = NULL;

  assert_succeeds (pleat_paper_express_fold (paper, verb, reach, held, hinge, &move));
  return move;
}

PleatModel *
unkind_halved (int times)
{
  const Folding folding = start (SIZE);

  for (int i = 0; i < times; i++) {
    const double extent = ldexp (SIZE, -(i / 2));
    const PleatSpot held = { i % 2 ? 0 : extent, i % 2 ? extent : 0 };
    PleatMove *move = NULL;

    assert_succeeds (
        pleat_move_new_fold_to (PLEAT_VERB_OVER, PLEAT_ONE_FLAP, held, (PleatSpot){ 0, 0 }, &move));
    take_move (folding, move);
  }
  return finish (folding);
}

PleatModel *
unkind_wrapped_pile (void)
{
  const Folding folding = start (SIZE);

  for (double width = 50; pleat_paper_count_facets (folding.paper) < 8192; width /= 2)
    take_fold (folding, PLEAT_VERB_OVER, (PleatSpot){ 50 + width, 0 },
               (PleatSpot){ 50 + width / 2, 0 }, (PleatSpot){ 50 + width / 2, SIZE });
  take_written (folding, "OVER 50 0 ALONG 49 0 49 100, OVER 0 0 ALONG 25 0 25 100");
  return finish (folding);
}

PleatModel *
unkind_roll (void)
{
  const Folding folding = start (SIZE);
  double edge = SIZE;

  take_written (folding, "BO 50, BO 25, BO 12.5");
  for (int i = 0; i < 990; i++) {
    const double line = edge - 0.05 - i * 1e-4;

    take_fold (folding, PLEAT_VERB_OVER, (PleatSpot){ edge, 0 }, (PleatSpot){ line, 0 },
               (PleatSpot){ line, 12.5 });
    edge = line;
  }
  return finish (folding);
}

static double
panel_edge (int panel)
{
  return (double) SIZE * panel / CREASED_PANELS;
}

static void
fold_at_panel (Folding folding, PleatVerb verb, double held_x, int panel)
{
  take_fold (folding, verb, (PleatSpot){ held_x, 0 }, (PleatSpot){ panel_edge (panel), 0 },
             (PleatSpot){ panel_edge (panel), SIZE });
}

static Folding
start_creased (void)
{
  const Folding folding = start (SIZE);

  for (int i = 1; i < CREASED_PANELS; i++) {
    fold_at_panel (folding, PLEAT_VERB_CREASE, 0, i);
    take_fold (folding, PLEAT_VERB_CREASE, (PleatSpot){ 0, 0 }, (PleatSpot){ 0, panel_edge (i) },
               (PleatSpot){ SIZE, panel_edge (i) });
  }
  return folding;
}

PleatModel *
unkind_creased (void)
{
  return finish (start_creased ());
}

PleatModel *
unkind_creased_gate (void)
{
  const Folding folding = start_creased ();

  fold_at_panel (folding, PLEAT_VERB_OVER, 0, CREASED_PANELS / 4);
  fold_at_panel (folding, PLEAT_VERB_OVER, SIZE, CREASED_PANELS - CREASED_PANELS / 4);
  return finish (folding);
}

PleatModel *
unkind_creased_and_flapped (void)
{
  const Folding folding = start_creased ();

  fold_at_panel (folding, PLEAT_VERB_OVER, SIZE, CREASED_PANELS / 2 + 1);
  return repeat_last_move (finish (folding));
}

PleatModel *
unkind_fan (double back)
{
  const Folding folding = start (SIZE);
  const double forward = G_PI / (1 + back) / (PLEAT_MAX_STEPS + 2);
  double angle = 0;

  for (int i = 0; has_room (folding); i++) {
    angle += i % 2 ? back * forward : forward;
    take_fold (folding, PLEAT_VERB_OVER, (PleatSpot){ 0, SIZE }, (PleatSpot){ 0, 0 },
               (PleatSpot){ SIZE * cos (angle), SIZE * sin (angle) });
  }
  return finish (folding);
}

PleatModel *
unkind_crumpled (void)
{
  const Folding folding = start (SIZE);

  for (int i = 0;; i++) {
    const PleatFrame box = pleat_paper_get_bounds (folding.paper);
    g_autoptr (PleatMove) move =
        fold_at (folding.paper, PLEAT_VERB_OVER, PLEAT_ALL_LAYERS, (PleatSpot){ 1, 2 },
                 (PleatSpot){ cos (2.4 * i), sin (2.4 * i) },
                 (PleatSpot){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 });
    const PleatStatus status = pleat_paper_make_move (folding.paper, move);

    if (status == PLEAT_ERROR_FACET_LIMIT)
      return finish (folding);
    assert_succeeds (status);
    assert_succeeds (pleat_model_append (folding.model, move));
  }
}

PleatMove *
unkind_spiral (void)
{
  const double turns = 10;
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

PleatModel *
unkind_spiral_in_16_layers (void)
{
  const Folding folding = go_on_from (unkind_halved (4));

  take_move (folding, unkind_spiral ());
  return finish (folding);
}

PleatModel *
unkind_lace (void)
{
  const Folding folding = go_on_from (unkind_halved (2));

  for (int i = 0; has_room (folding); i++) {
    const int row = i / 32;
    PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
    const size_t count = pleat_punch_trace (
        PLEAT_PUNCH_TRIANGLE, (PleatSpot){ 1 + i % 32 * 1.5, 1 + row * 1.5 }, 0.8, i, corners);
    PleatMove *cut = NULL;

    assert_succeeds (pleat_paper_express_cut (folding.paper, corners, count, &cut));
    take_move (folding, cut);
  }
  return finish (folding);
}

PleatModel *
unkind_smallest_pile (void)
{
  const Folding folding = start (SIZE);

  take_written (folding,
                "RO 50, RO 25, RO 12.5, RO 6, RO 3, RO 1.5, RO 1, RO 0.5, "
                "BO 50, BO 25, BO 12.5, BO 6, BO 3, BO 1.5, BO 1, BO 0.5, TLO 0.5, RO 0.5");
  return finish (folding);
}

PleatModel *
unkind_many_facets (void)
{
  return repeat_last_move (unkind_smallest_pile ());
}

/* Each pleat takes two cells of paper, and is one cell further on than the last. */
PleatModel *
unkind_spread_pleats (void)
{
  const Folding folding = start (SIZE);

  for (int way = 0; way < 2; way++)
    for (int left = 2 * SIZE - 3; left > 1; left -= 4) {
      g_autofree char *pleat =
          g_strdup_printf ("%cO %d.%d, %cO %d.%d", "RB"[way], left / 2, left % 2 * 5, "LT"[way],
                           (left - 1) / 2, (left - 1) % 2 * 5);

      take_written (folding, pleat);
    }
  return finish (folding);
}

PleatModel *
unkind_many_holes (void)
{
  const Folding folding = start (SIZE);

  take_written (folding, "RO 50, RO 25, RO 12, RO 6, RO 3, RO 2, RO 1, "
                         "BO 50, BO 25, BO 12, BO 6, BO 3, BO 2, BO 1, P 1 1");
  return finish (folding);
}

PleatModel *
unkind_many_creases (void)
{
  const Folding folding = start (82);

  take_written (folding, "RO 41, RO 20, RO 10, RO 5, RO 3, RO 1, RO 1, "
                         "BO 41, BO 20, BO 10, BO 5, BO 3, BO 1, BO 1, TLO 1");
  return finish (folding);
}

PleatModel *
unkind_many_punches (void)
{
  const int size = 32;
  const Folding folding = start (size);

  for (int i = 0; has_room (folding); i++) {
    g_autofree char *punch = g_strdup_printf ("P %d %d", 1 + i / size, 1 + i % size);

    take_written (folding, punch);
  }
  return finish (folding);
}
