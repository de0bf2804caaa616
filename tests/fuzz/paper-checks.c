#include "paper-checks.h"

#include "laws.h"
#include "polygon.h"

#include <stdlib.h>

/* The laws are checked slowly, so larger paper is only folded. */
enum {
  MOST_MOVES = 32,
  MOST_FACETS = 64,
  MOST_CELLS = 400,
};

static const PleatModel *in_hand;

char *
print_model_in_hand (void)
{
  char *text = NULL;

  return in_hand && pleat_model_print (in_hand, &text) == PLEAT_OK ? text : NULL;
}

static void
check_outputs (const PleatPaper *paper)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);
  PleatShownFacet *shown = NULL;
  size_t count = 0;

  assert_succeeds (pleat_paper_survey (paper, PLEAT_FROM_ABOVE, NULL, &shown, &count));
  g_assert_cmpuint (count, >, 0);
  free (shown);
  if ((frame.right - frame.left) * (frame.bottom - frame.top) > MOST_CELLS)
    return;
  for (PleatView view = PLEAT_VIEW_TOP; view <= PLEAT_VIEW_HOLES; view++) {
    g_autofree char *text = print_view (paper, view);

    g_assert_true (view == PLEAT_VIEW_HOLES || g_str_has_suffix (text, "\n"));
  }
}

/* Unfolding must leave the same paper, in one patch. */
static void
check_opening (const PleatModel *model, const PleatPaper *folded)
{
  g_autoptr (PleatPaper) opened = NULL;

  assert_succeeds (pleat_model_follow (model, 0, &opened));
  assert_succeeds (pleat_paper_copy_cuts (opened, folded));
  g_assert_cmpuint (pleat_paper_find_patch (opened, 0).end, ==, pleat_paper_count_facets (opened));
  g_assert_cmpfloat_with_epsilon (measure_area (opened), measure_area (folded), 1e-7);
  check_outputs (opened);
}

static gboolean
fits_the_laws (const PleatPaper *paper)
{
  for (size_t i = 0; i < pleat_paper_count_facets (paper); i++)
    if (pleat_paper_get_corners (paper, i, NULL, 0) > MOST_CORNERS)
      return FALSE;
  return pleat_paper_count_facets (paper) <= 2 * MOST_FACETS;
}

static void
check_model (const PleatModel *model)
{
  char *text = NULL;

  in_hand = model;
  assert_succeeds (pleat_model_print (model, &text));

  g_autoptr (PleatModel) reread = read_model (text);
  g_autoptr (PleatPaper) paper = follow_model (model);

  free (text);
  g_assert_cmpuint (pleat_model_count_moves (reread), ==, pleat_model_count_moves (model));
  for (size_t i = 0; i < pleat_model_count_moves (model); i++)
    g_assert_true (
        pleat_moves_are_equal (pleat_model_get_move (model, i), pleat_model_get_move (reread, i)));
  if (pleat_model_count_moves (model) <= MOST_MOVES && fits_the_laws (paper)) {
    assert_obeys_laws (paper);
    check_outputs (paper);
    check_opening (model, paper);
  }
  in_hand = NULL;
}

gboolean
check_models (const char *text, gsize length)
{
  g_autoptr (PleatReader) reader = NULL;
  PleatModel *model = NULL;

  assert_succeeds (pleat_reader_new (text, length, &reader));
  while (pleat_reader_next_model (reader, &model) == PLEAT_OK && model) {
    check_model (model);
    pleat_model_free (model);
  }

  const PleatProblem *problem = pleat_reader_get_problem (reader);

  g_assert_true (problem->status == PLEAT_OK || problem->line > 0);
  g_assert_true (g_utf8_validate (problem->found, -1, NULL));
  return problem->status == PLEAT_OK;
}

/* Two bytes choose a corner or the middle of an edge, and how far to miss it by. */
static PleatSpot
decode_spot (const PleatMesh *mesh, const guint8 *bytes)
{
  static const double misses[] = { 0,      0,       0,    0,     4e-7, -4e-7, 9.9e-7, -9.9e-7,
                                   1.1e-6, -1.1e-6, 3e-6, -3e-6, 1e-5, -2e-5, 3e-4,   -1e-2 };
  const PleatEdge edge = pleat_mesh_get_edge (mesh, bytes[0] / 3 % pleat_mesh_count_edges (mesh));
  const Segment side = { pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat,
                         pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat };
  const PleatSpot aim = segment_point (side, bytes[0] % 3 / 2.0);

  return (PleatSpot){ aim.x + misses[bytes[1] % 16], aim.y + misses[bytes[1] / 16] };
}

enum {
  BYTES_PER_MOVE = 7
};

/* Returns NULL for a cut whose corners make no outline. */
static PleatMove *
decode_move (const PleatPaper *paper, const guint8 *bytes)
{
  const PleatVerb verb = bytes[0] % 5;
  const PleatReach reach =
      !pleat_verb_reverses (verb) && bytes[0] / 5 % 4 == 0 ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP;
  const int form = bytes[0] / 20;
  const PleatStep step = { .kind = bytes[1] % 3 == 0 ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD,
                           .fold = { .side = bytes[2] % 8,
                                     .direction = bytes[3] % 2,
                                     .distance = bytes[4] % 32 * PLEAT_HALF_UNIT },
                           .punch = { bytes[5] % 8 * PLEAT_HALF_UNIT,
                                      bytes[6] % 8 * PLEAT_HALF_UNIT } };
  g_autoptr (PleatMesh) mesh = NULL;
  PleatMove *move = NULL;

  assert_succeeds (pleat_mesh_new (paper, &mesh));

  const PleatSpot spots[] = { decode_spot (mesh, bytes + 1), decode_spot (mesh, bytes + 3),
                              decode_spot (mesh, bytes + 5) };

  if (form == 0)
    assert_succeeds (pleat_move_new_turn (bytes[1] * 22.5 + bytes[2] * 1e-6, &move));
  else if (form == 1)
    assert_succeeds (pleat_move_new_step (step, &move));
  else if (form == 10 || form == 11)
    pleat_move_new_cut (spots, G_N_ELEMENTS (spots), NULL, &move);
  else if (form % 3 == 0)
    assert_succeeds (pleat_move_new_fold_to (verb, reach, spots[0], spots[1], &move));
  else
    assert_succeeds (pleat_move_new_fold_along (verb, reach, spots[0], spots[1], spots[2], &move));
  return move;
}

gboolean
check_slivers (const char *input, gsize length)
{
  g_autoptr (PleatModel) model = read_model ("8 8\n0");
  g_autoptr (PleatPaper) paper = follow_model (model);

  for (gsize i = 0; i < MIN (length / BYTES_PER_MOVE, MOST_MOVES) &&
                    pleat_paper_count_facets (paper) <= MOST_FACETS;
       i++) {
    g_autoptr (PleatMove) move = decode_move (paper, (const guint8 *) input + i * BYTES_PER_MOVE);

    if (move && pleat_paper_make_move (paper, move) == PLEAT_OK)
      assert_succeeds (pleat_model_append (model, move));
  }
  check_model (model);
  return pleat_model_count_moves (model) > 0;
}
