/* Seeded folds and cuts, against a sheet of sample points that the test folds and cuts by itself.
 * `-m thorough` tries many more. */
#include "laws.h"
#include "random-moves.h"
#include "stack.h"

#include <math.h>

enum {
  SIZE = 6,
  ACROSS = 40,
  SAMPLES = ACROSS * ACROSS,
  MOST_FACETS = 250,
};

static const double spacing = (double) SIZE / ACROSS;

typedef struct {
  PleatSpot flat, desk;
  gboolean is_gone;
  double clearance; /* from the nearest cut so far */
} Sample;

typedef struct {
  guint cuts, concave_cuts, cuts_with_loose_pieces, folds_after_cuts;
} Tally;

static void
scatter (Sample *samples)
{
  for (int i = 0; i < SAMPLES; i++) {
    const int row = i / ACROSS;
    const PleatSpot flat = { (i % ACROSS + 0.4137) * spacing, (row + 0.5719) * spacing };

    samples[i] = (Sample){ .flat = flat, .desk = flat, .clearance = INFINITY };
  }
}

static gboolean
has_spot (const PleatPaper *paper, PleatSpot flat)
{
  PleatSpot desk;

  return paper && pleat_paper_locate (paper, flat, &desk);
}

static gboolean
fold (GRand *random, PleatPaper *paper, Sample *samples)
{
  const Sample *held = &samples[g_rand_int_range (random, 0, SAMPLES)];
  const Sample *target = &samples[g_rand_int_range (random, 0, SAMPLES)];
  const PleatSpot from = held->desk;
  const PleatSpot to = target->desk;
  const double length = distance_between (from, to);
  g_autoptr (PleatMove) move = NULL;

  if (held->is_gone || target->is_gone || length < 0.1)
    return FALSE;
  assert_succeeds (pleat_move_new_fold_to (g_rand_boolean (random), PLEAT_ALL_LAYERS, held->flat,
                                           target->flat, &move));
  assert_succeeds (pleat_paper_make_move (paper, move));
  for (Sample *sample = samples; sample < samples + SAMPLES; sample++) {
    const PleatSpot way = { (to.x - from.x) / length, (to.y - from.y) / length };
    const double before_line =
        length / 2 - (sample->desk.x - from.x) * way.x - (sample->desk.y - from.y) * way.y;

    sample->desk.x += 2 * fmax (before_line, 0) * way.x;
    sample->desk.y += 2 * fmax (before_line, 0) * way.y;
  }
  return TRUE;
}

static gboolean
winds_round (const Polygon *outline, PleatSpot spot)
{
  double angle = 0;

  for (guint i = 0; i < outline->count; i++) {
    const Segment side = polygon_side (outline, i);

    angle += remainder (atan2 (side.to.y - spot.y, side.to.x - spot.x) -
                            atan2 (side.from.y - spot.y, side.from.x - spot.x),
                        2 * G_PI);
  }
  return fabs (angle) > G_PI;
}

static double
measure_clearance (const Polygon *outline, PleatSpot spot)
{
  double least = INFINITY;

  for (guint i = 0; i < outline->count; i++) {
    const Segment side = polygon_side (outline, i);
    const double along = ((spot.x - side.from.x) * (side.to.x - side.from.x) +
                          (spot.y - side.from.y) * (side.to.y - side.from.y)) /
                         pow (distance_between (side.from, side.to), 2);

    least = fmin (least, distance_between (spot, segment_point (side, CLAMP (along, 0, 1))));
  }
  return least;
}

static gboolean
is_concave (const Polygon *outline)
{
  for (guint i = 0; i < outline->count; i++)
    if (segment_offset (polygon_side (outline, i), outline->corners[(i + 2) % outline->count]) *
            polygon_area (outline) <
        0)
      return TRUE;
  return FALSE;
}

/* Neighbours that no cut has come between are on one piece, so both stay or both go. */
static void
assert_pieces_are_whole (const Sample *samples)
{
  for (int i = 0; i < SAMPLES; i++) {
    if (samples[i].clearance <= spacing)
      continue;
    if (i % ACROSS + 1 < ACROSS)
      g_assert_cmpint (samples[i].is_gone, ==, samples[i + 1].is_gone);
    if (i + ACROSS < SAMPLES)
      g_assert_cmpint (samples[i].is_gone, ==, samples[i + ACROSS].is_gone);
  }
}

static void
cut_samples (Sample *samples, const Polygon *outline, const PleatPaper *kept,
             const PleatPaper *loose, const PleatPaper *offcut)
{
  for (Sample *sample = samples; sample < samples + SAMPLES; sample++) {
    const double clearance = measure_clearance (outline, sample->desk);
    const gboolean stays = has_spot (kept, sample->flat);

    sample->clearance = fmin (sample->clearance, clearance);
    if (!sample->is_gone && sample->clearance > STACK_MARGIN) {
      g_assert_cmpint (stays + has_spot (loose, sample->flat) + winds_round (outline, sample->desk),
                       ==, 1);
      g_assert_cmpint (has_spot (offcut, sample->flat), ==, !stays);
    }
    sample->is_gone |= !stays;
  }
  assert_pieces_are_whole (samples);
}

/* Returns the area that was taken away. */
static double
cut (GRand *random, PleatPaper *paper, Sample *samples, Tally *tally)
{
  const Polygon outline = random_outline (random, paper);
  g_autoptr (PleatMove) move = NULL;
  g_autoptr (PleatPaper) loose = NULL;
  g_autoptr (PleatPaper) offcut = NULL;
  PleatStatus status = pleat_paper_express_cut (paper, outline.corners, outline.count, &move);

  if (status == PLEAT_OK)
    status = pleat_paper_new_offcut (paper, move, PLEAT_OFFCUT_ALL, &offcut);
  if (status != PLEAT_OK) {
    g_assert_true (status == PLEAT_ERROR_CUTS_NOTHING || status == PLEAT_ERROR_CUTS_EVERYTHING);
    for (const Sample *sample = samples; sample < samples + SAMPLES; sample++)
      if (!sample->is_gone && measure_clearance (&outline, sample->desk) > STACK_MARGIN)
        g_assert_cmpint (winds_round (&outline, sample->desk), ==,
                         status == PLEAT_ERROR_CUTS_EVERYTHING);
    return 0;
  }
  assert_succeeds (pleat_paper_new_offcut (paper, move, PLEAT_OFFCUT_LOOSE, &loose));
  assert_succeeds (pleat_paper_make_move (paper, move));
  cut_samples (samples, &outline, paper, loose, offcut);
  if (loose)
    g_assert_cmpfloat (measure_largest_piece (loose), <, measure_area (paper) + STACK_MARGIN);
  tally->cuts++;
  tally->concave_cuts += is_concave (&outline);
  tally->cuts_with_loose_pieces += loose != NULL;
  return measure_area (offcut);
}

/* Whether the outlines of the patches that show cover a desk point. Each winds once or not at all.
 */
static gboolean
shows_paper (const GPtrArray *rims, const GArray *counts, PleatSpot spot)
{
  gboolean shows = FALSE;

  for (guint patch = 0; patch < rims->len; patch++) {
    const PleatRimCorner *rim = rims->pdata[patch];
    int winding = 0;

    for (size_t i = 0; i < g_array_index (counts, size_t, patch); i++) {
      const Segment side = { .from = rim[i].desk, .to = rim[rim[i].next].desk };
      const int way = (side.to.y > spot.y) - (side.from.y > spot.y);

      winding += way * segment_offset (side, spot) > 0 ? way : 0;
    }
    g_assert_true (winding == 0 || winding == 1);
    shows |= winding == 1;
  }
  return shows;
}

static gboolean
covers (const PleatPaper *paper, PleatSpot desk)
{
  for (size_t i = 0; i < pleat_paper_count_facets (paper); i++)
    if (pleat_paper_facet_holds (paper, i, desk))
      return TRUE;
  return FALSE;
}

/* The paper has the samples that are left, at these places, and its outlines show just the paper.
 */
static void
assert_lies_like (const PleatPaper *paper, const Sample *samples, const Sample *places)
{
  g_autoptr (GPtrArray) rims = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (size_t));
  g_autofree PleatShownFacet *shown = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, NULL, &shown, &count));
  g_array_set_size (counts, (guint) count);
  for (size_t i = 0; i < count; i++) {
    PleatRimCorner *rim = NULL;

    assert_succeeds (pleat_paper_trace_patch (paper, pleat_paper_find_patch (paper, shown[i].facet),
                                              NULL, &rim, &g_array_index (counts, size_t, i)));
    g_ptr_array_add (rims, rim);
  }
  for (int i = 0; i < SAMPLES; i++) {
    PleatSpot desk = places[i].desk;

    if (samples[i].clearance <= STACK_MARGIN)
      continue;
    g_assert_cmpint (pleat_paper_locate (paper, samples[i].flat, &desk), ==, !samples[i].is_gone);
    g_assert_cmpfloat (distance_between (desk, places[i].desk), <, STACK_MARGIN);

    /* On the very edge neither answer is wrong, so agreeing at a place just beside it is enough. */
    const PleatSpot beside = { desk.x + 0.0123, desk.y + 0.0071 };

    g_assert_true (shows_paper (rims, counts, desk) == covers (paper, desk) ||
                   shows_paper (rims, counts, beside) == covers (paper, beside));
  }
}

static void
check_plan (guint32 seed, Tally *tally)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (PleatPaper) paper = fold_paper (SIZE, SIZE, "");
  g_autoptr (PleatPaper) earlier = NULL;
  g_autofree Sample *samples = g_new (Sample, SAMPLES);
  g_autofree Sample *earlier_samples = NULL;
  const guint32 step_to_reopen = seed % 5;
  double removed = 0;

  if (g_test_thorough ())
    g_test_message ("seed %u", seed);
  scatter (samples);
  for (guint32 step = 0; step < 8 && pleat_paper_count_facets (paper) < MOST_FACETS; step++) {
    if (step <= step_to_reopen) {
      g_clear_pointer (&earlier, pleat_paper_free);
      g_free (earlier_samples);
      assert_succeeds (pleat_paper_copy (paper, &earlier));
      earlier_samples = g_memdup2 (samples, SAMPLES * sizeof *samples);
    }
    if (step < seed % 4 || g_rand_int_range (random, 0, 3) == 0)
      tally->folds_after_cuts += fold (random, paper, samples) && removed > 0;
    else
      removed += cut (random, paper, samples, tally);
    g_assert_cmpfloat_with_epsilon (measure_area (paper) + removed, SIZE * SIZE, 1e-8);
  }
  assert_lies_like (paper, samples, samples);
  assert_succeeds (pleat_paper_copy_cuts (earlier, paper));
  assert_lies_like (earlier, samples, earlier_samples);
  if (pleat_paper_count_facets (paper) < MOST_FACETS / 3) {
    assert_obeys_laws (paper);
    assert_obeys_laws (earlier);
  }
}

static void
test_plans (void)
{
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < (g_test_thorough () ? 3000 : 150); seed++)
    check_plan (seed, &tally);
  g_test_message ("%u cuts: %u concave, %u with loose pieces; %u folds after them", tally.cuts,
                  tally.concave_cuts, tally.cuts_with_loose_pieces, tally.folds_after_cuts);
  g_assert_cmpuint (tally.concave_cuts, >=, 40);
  g_assert_cmpuint (tally.cuts_with_loose_pieces, >=, 40);
  g_assert_cmpuint (tally.folds_after_cuts, >=, 40);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sampled-cuts/plans", test_plans);
  return g_test_run ();
}
