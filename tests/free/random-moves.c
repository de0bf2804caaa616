#include "random-moves.h"

#include <math.h>

static int
below (GRand *random, size_t count)
{
  return g_rand_int_range (random, 0, (int) count);
}

PleatMove *
random_grid_move (GRand *random, const PleatPaper *paper)
{
  PleatStep step = { .kind = below (random, 4) == 0 ? PLEAT_STEP_PUNCH : PLEAT_STEP_FOLD };
  PleatMove *move = NULL;

  step.fold.side = below (random, PLEAT_TOP_RIGHT + 1);
  step.fold.direction = below (random, 2);
  step.fold.distance = below (random, pleat_paper_get_extent (paper, step.fold.side) + 2) & ~1;
  step.punch.x = below (random, pleat_paper_get_extent (paper, PLEAT_LEFT) + 3) & ~1;
  step.punch.y = below (random, pleat_paper_get_extent (paper, PLEAT_TOP) + 3) & ~1;
  assert_succeeds (pleat_move_new_step (step, &move));
  return move;
}

static Segment
random_edge (GRand *random, const PleatMesh *mesh)
{
  const PleatEdge edge = pleat_mesh_get_edge (mesh, below (random, pleat_mesh_count_edges (mesh)));

  return (Segment){ .from = pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat,
                    .to = pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat };
}

static PleatSpot
random_spot (GRand *random, const PleatMesh *mesh, PleatSpot size)
{
  switch (below (random, 6)) {
  case 0:
    size.x *= g_rand_double_range (random, -0.05, 1);
    size.y *= g_rand_double (random);
    return size;
  case 1:
    size.x *= below (random, 2);
    size.y *= below (random, 2);
    return size;
  case 2:
    return segment_point (random_edge (random, mesh), 0.5);
  default:
    return pleat_mesh_get_vertex (mesh, below (random, pleat_mesh_count_vertices (mesh))).flat;
  }
}

static PleatMove *
random_free_fold (GRand *random, const PleatPaper *paper)
{
  const PleatVerb verb = below (random, PLEAT_VERB_CREASE + 1);
  const gboolean reverses = verb == PLEAT_VERB_INSIDE || verb == PLEAT_VERB_OUTSIDE;
  const PleatReach reach = !reverses && below (random, 5) == 0 ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP;
  const int form = below (random, 3);
  g_autoptr (PleatMesh) mesh = NULL;
  PleatMove *move = NULL;
  PleatSpot spots[3];

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (gsize i = 0; i < G_N_ELEMENTS (spots); i++)
    spots[i] = random_spot (random, mesh, pleat_paper_get_flat_size (paper));

  const Segment line =
      form == 1 ? random_edge (random, mesh) : (Segment){ .from = spots[1], .to = spots[2] };

  if (form == 0)
    assert_succeeds (pleat_move_new_fold_to (verb, reach, spots[0], spots[1], &move));
  else
    assert_succeeds (pleat_move_new_fold_along (verb, reach, spots[0], line.from, line.to, &move));
  return move;
}

PleatMove *
random_move (GRand *random, const PleatPaper *paper)
{
  const int kind = below (random, 16);
  PleatMove *move = NULL;

  if (kind > 2)
    return random_free_fold (random, paper);
  if (kind > 0)
    return random_grid_move (random, paper);
  assert_succeeds (pleat_move_new_turn (
      g_rand_boolean (random) ? 22.5 * below (random, 16) : g_rand_double_range (random, -400, 400),
      &move));
  return move;
}

/* Each corner has a sector of its own round the centre, so the outline cannot cross itself. */
Polygon
random_outline (GRand *random, const PleatPaper *paper)
{
  const PleatFrame box = pleat_paper_get_bounds (paper);
  const double reach =
      hypot (box.right - box.left, box.bottom - box.top) * g_rand_double_range (random, 0.1, 0.6);
  const PleatSpot centre = { g_rand_double_range (random, box.left, box.right),
                             g_rand_double_range (random, box.top, box.bottom) };
  Polygon outline = { .count = 4 + (guint) below (random, 6) };
  const double sector = (g_rand_boolean (random) ? 2 : -2) * G_PI / outline.count;
  g_autoptr (PleatMesh) mesh = NULL;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (guint i = 0; i < outline.count; i++) {
    const double angle = sector * (i + g_rand_double_range (random, -0.4, 0.4));
    const double radius = reach * g_rand_double_range (random, 0.1, 1);
    const PleatSpot vertex =
        pleat_mesh_get_vertex (mesh, below (random, pleat_mesh_count_vertices (mesh))).desk;
    const double off =
        remainder (atan2 (vertex.y - centre.y, vertex.x - centre.x) - sector * i, 2 * G_PI);

    outline.corners[i] = fabs (off / sector) < 0.4 ? vertex
                                                   : (PleatSpot){ centre.x + radius * cos (angle),
                                                                  centre.y + radius * sin (angle) };
  }
  return outline;
}

PleatPaper *
random_paper (GRand *random)
{
  const int rows = 3 + below (random, 6);
  PleatPaper *paper = fold_paper (rows, 3 + below (random, 6), "TURN 0");

  for (int left = 1 + below (random, 8); left > 0;) {
    g_autoptr (PleatMove) move = random_move (random, paper);

    left -= pleat_paper_make_move (paper, move) == PLEAT_OK;
  }
  return paper;
}
