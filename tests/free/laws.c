#include "laws.h"

#include "stack.h"

#include <math.h>

typedef struct {
  double angles[2]; /* the sum of its corners in facets that show each face */
  double narrowest; /* of its facets */
  int mountains, valleys;
  gboolean is_on_border;
} Vertex;

static void
assert_rigid (PleatPose pose)
{
  const PleatSpot zero = { 0, 0 };

  g_assert_cmpfloat_with_epsilon (distance_between (pose.across, zero), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (distance_between (pose.down, zero), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (distance_between (pose.across, pose.down), G_SQRT2, 1e-9);
}

double
measure_edges (const PleatPaper *paper, PleatEdgeKind kind)
{
  g_autoptr (PleatMesh) mesh = NULL;
  double length = 0;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    if (edge.kind == kind && !pleat_mesh_edge_is_seam (mesh, i))
      length += distance_between (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat,
                                  pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat);
  }
  return length;
}

static double
measure_face (const PleatMesh *mesh, size_t face)
{
  const size_t count = pleat_mesh_count_corners (mesh, face);
  double twice = 0;

  for (size_t i = 0; i < count; i++) {
    const PleatSpot from =
        pleat_mesh_get_vertex (mesh, pleat_mesh_get_corner_vertex (mesh, face, i)).flat;
    const PleatSpot to =
        pleat_mesh_get_vertex (mesh, pleat_mesh_get_corner_vertex (mesh, face, (i + 1) % count))
            .flat;

    twice += from.x * to.y - from.y * to.x;
  }
  return twice / 2;
}

double
measure_area (const PleatPaper *paper)
{
  g_autoptr (PleatMesh) mesh = NULL;
  double area = 0;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (size_t face = 0; face < pleat_mesh_count_faces (mesh); face++)
    area += measure_face (mesh, face);
  return area;
}

static double
measure_piece (const PleatMesh *mesh, size_t face, gboolean *is_counted)
{
  if (face == PLEAT_NO_FACET || is_counted[face])
    return 0;

  double area = measure_face (mesh, face);

  is_counted[face] = TRUE;
  for (size_t i = 0; i < 2 * pleat_mesh_count_corners (mesh, face); i++)
    area += measure_piece (mesh,
                           pleat_mesh_get_edge_face (
                               mesh, pleat_mesh_get_corner_edge (mesh, face, i / 2), (int) (i % 2)),
                           is_counted);
  return area;
}

double
measure_largest_piece (const PleatPaper *paper)
{
  g_autoptr (PleatMesh) mesh = NULL;
  g_autofree gboolean *is_counted = g_new0 (gboolean, pleat_paper_count_facets (paper));
  double largest = 0;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  for (size_t face = 0; face < pleat_mesh_count_faces (mesh); face++)
    largest = fmax (largest, measure_piece (mesh, face, is_counted));
  return largest;
}

static void
assert_keeps_area (const PleatPaper *paper, const GArray *facets)
{
  const PleatSpot size = pleat_paper_get_flat_size (paper);
  double area = 0;

  for (guint i = 0; i < facets->len; i++) {
    assert_rigid (facet_at (facets, i)->pose);
    g_assert_cmpfloat (polygon_area (&facet_at (facets, i)->flat), >, -1e-12);
    area += polygon_area (&facet_at (facets, i)->flat);
  }
  g_assert_cmpfloat_with_epsilon (
      area, pleat_paper_is_cut (paper) ? measure_largest_piece (paper) : size.x * size.y, 1e-8);
}

/* Each facet carries a shared vertex to the same place, and each edge is used once either way. */
static void
assert_joined (const PleatMesh *mesh, const GArray *facets)
{
  g_autofree guint *uses = g_new0 (guint, 2 * pleat_mesh_count_edges (mesh));

  for (guint face = 0; face < facets->len; face++) {
    const Polygon *desk = &facet_at (facets, face)->desk;

    for (guint i = 0; i < desk->count; i++) {
      const size_t from = pleat_mesh_get_corner_vertex (mesh, face, i);
      const size_t to = pleat_mesh_get_corner_vertex (mesh, face, (i + 1) % desk->count);
      const size_t edge = pleat_mesh_get_corner_edge (mesh, face, i);
      const int earlier_uses = (int) (uses[2 * edge] + uses[2 * edge + 1]);

      g_assert_cmpfloat (
          distance_between (pleat_mesh_get_vertex (mesh, from).desk, desk->corners[i]), <,
          STACK_MARGIN);
      g_assert_cmpuint (pleat_mesh_get_edge (mesh, edge).vertices[0], ==, MIN (from, to));
      g_assert_cmpuint (pleat_mesh_get_edge (mesh, edge).vertices[1], ==, MAX (from, to));
      g_assert_cmpuint (uses[2 * edge + (from < to)]++, ==, 0);
      g_assert_cmpuint (pleat_mesh_get_edge_face (mesh, edge, earlier_uses), ==, face);
    }
  }
}

/* Uncut paper has only the sheet's own border, and Euler's formula shows that it has no hole. */
static void
assert_whole (const PleatPaper *paper, const PleatMesh *mesh)
{
  const PleatSpot size = pleat_paper_get_flat_size (paper);
  double border = 0;

  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    if (edge.kind == PLEAT_EDGE_BORDER)
      border += distance_between (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat,
                                  pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat);
  }
  g_assert_cmpfloat_with_epsilon (border, 2 * (size.x + size.y), 1e-8);
  g_assert_cmpuint (pleat_mesh_count_vertices (mesh) + pleat_mesh_count_faces (mesh), ==,
                    pleat_mesh_count_edges (mesh) + 1);
}

static void
add_corners (Vertex *vertices, const PleatMesh *mesh, const Facet *facet, guint face)
{
  const Polygon *flat = &facet->flat;

  for (guint i = 0; i < flat->count; i++) {
    Vertex *vertex = &vertices[pleat_mesh_get_corner_vertex (mesh, face, i)];
    const Segment out = polygon_side (flat, i);
    const Segment in = polygon_side (flat, (i + flat->count - 1) % flat->count);
    const double turn = atan2 (out.to.y - out.from.y, out.to.x - out.from.x) -
                        atan2 (in.to.y - in.from.y, in.to.x - in.from.x);

    vertex->angles[facet_shows_front (facet)] += G_PI - remainder (turn, 2 * G_PI);
    vertex->narrowest = fmin (vertex->narrowest, polygon_width (flat));
    vertex->narrowest = fmin (vertex->narrowest, distance_between (out.from, out.to));
    vertex->narrowest = fmin (vertex->narrowest, distance_between (in.from, in.to));
  }
}

/* Maekawa's theorem: at an inner vertex, mountains and valleys differ by two. Kawasaki's: the
 * angles of the facets that show one face add up to 180 degrees, and so do the others. */
static void
assert_folds_flat (const PleatMesh *mesh, const GArray *facets)
{
  const size_t count = pleat_mesh_count_vertices (mesh);
  g_autofree Vertex *vertices = g_new (Vertex, count);

  for (size_t i = 0; i < count; i++)
    vertices[i] = (Vertex){ .narrowest = 1 };
  for (guint face = 0; face < facets->len; face++)
    add_corners (vertices, mesh, facet_at (facets, face), face);
  for (size_t i = 0; i < 2 * pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i / 2);
    Vertex *end = &vertices[edge.vertices[i % 2]];

    end->mountains += edge.kind == PLEAT_EDGE_MOUNTAIN;
    end->valleys += edge.kind == PLEAT_EDGE_VALLEY;
    end->is_on_border |= edge.kind == PLEAT_EDGE_BORDER;
  }
  for (const Vertex *vertex = vertices; vertex < vertices + count; vertex++) {
    if (vertex->is_on_border || vertex->narrowest < STACK_MARGIN ||
        vertex->mountains + vertex->valleys == 0)
      continue;
    g_assert_cmpint (ABS (vertex->mountains - vertex->valleys), ==, 2);
    g_assert_cmpfloat_with_epsilon (vertex->angles[0], G_PI, STACK_MARGIN / vertex->narrowest);
    g_assert_cmpfloat_with_epsilon (vertex->angles[1], G_PI, STACK_MARGIN / vertex->narrowest);
  }
}

void
assert_obeys_laws (const PleatPaper *paper)
{
  g_autoptr (GArray) facets = list_facets (paper);
  g_autoptr (PleatMesh) mesh = NULL;

  assert_succeeds (pleat_mesh_new (paper, &mesh));
  assert_keeps_area (paper, facets);
  assert_joined (mesh, facets);
  if (!pleat_paper_is_cut (paper))
    assert_whole (paper, mesh);
  assert_folds_flat (mesh, facets);
  g_assert_true (stack_is_valid (facets));
}
