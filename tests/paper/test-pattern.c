#include "fixtures.h"
#include "item.h"
#include "random-sheets.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatPattern, pleat_pattern_free)

typedef void (*Check) (const PleatSheet *sheet, const PleatPattern *pattern);

static PleatPoint
flat (const PleatPattern *pattern, size_t vertex)
{
  return pleat_pattern_get_vertex (pattern, vertex).flat;
}

/* Positive where a, b, c run clockwise, as y points down. */
static int
turn (PleatPoint a, PleatPoint b, PleatPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static void
check_maekawa (const PleatSheet *sheet, const PleatPattern *pattern)
{
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);

  for (size_t vertex = 0; vertex < pleat_pattern_count_vertices (pattern); vertex++) {
    const PleatPoint at = flat (pattern, vertex);
    const gboolean is_inner = at.x > 0 && at.y > 0 && at.x < size.x && at.y < size.y;
    int kinds[3] = { 0 };

    for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
      const PleatEdge edge = pleat_pattern_get_edge (pattern, i);

      kinds[edge.kind] += edge.vertices[0] == vertex || edge.vertices[1] == vertex;
    }
    g_assert_cmpint (kinds[PLEAT_EDGE_BORDER], ==, is_inner ? 0 : 2);
    if (is_inner)
      g_assert_cmpint (ABS (kinds[PLEAT_EDGE_MOUNTAIN] - kinds[PLEAT_EDGE_VALLEY]), ==, 2);
  }
}

static void
check_edges (const PleatSheet *sheet, const PleatPattern *pattern)
{
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);
    const PleatPoint a = flat (pattern, edge.vertices[0]);
    const PleatPoint b = flat (pattern, edge.vertices[1]);

    g_assert_cmpuint (edge.vertices[0], <, edge.vertices[1]);
    for (size_t vertex = 0; vertex < pleat_pattern_count_vertices (pattern); vertex++) {
      const PleatPoint p = flat (pattern, vertex);
      const gboolean is_on_edge =
          turn (a, b, p) == 0 && (p.x - a.x) * (p.x - b.x) + (p.y - a.y) * (p.y - b.y) <= 0;

      g_assert_true (is_on_edge == (vertex == edge.vertices[0] || vertex == edge.vertices[1]));
    }
    for (size_t j = 0; j < i; j++) {
      const PleatEdge other = pleat_pattern_get_edge (pattern, j);
      const PleatPoint c = flat (pattern, other.vertices[0]);
      const PleatPoint d = flat (pattern, other.vertices[1]);

      g_assert_cmpint (memcmp (edge.vertices, other.vertices, sizeof edge.vertices), !=, 0);
      g_assert_false (turn (a, b, c) * turn (a, b, d) < 0 && turn (c, d, a) * turn (c, d, b) < 0);
    }
  }
}

/* Convex faces tile the sheet if each crease has one on either side, and the areas add up. */
static void
check_faces (const PleatSheet *sheet, const PleatPattern *pattern)
{
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);
  const size_t edges = pleat_pattern_count_edges (pattern);
  g_autofree int *uses = g_new0 (int, 2 * edges);
  int twice_area = 0;

  for (size_t i = 0; i < pleat_sheet_count_facets (sheet); i++) {
    const PleatPatternFace face = pleat_pattern_get_face (pattern, i);

    for (size_t corner = 0; corner < face.count; corner++) {
      const size_t from = face.vertices[corner];
      const size_t to = face.vertices[(corner + 1) % face.count];
      const PleatEdge edge = pleat_pattern_get_edge (pattern, face.edges[corner]);
      const PleatVertex vertex = pleat_pattern_get_vertex (pattern, from);
      const PleatPoint placed =
          pleat_placement_apply (pleat_sheet_get_facet (sheet, i).placement, vertex.flat);

      g_assert_true (edge.vertices[0] == MIN (from, to) && edge.vertices[1] == MAX (from, to));
      g_assert_true (placed.x == vertex.folded.x && placed.y == vertex.folded.y);
      g_assert_cmpint (turn (vertex.flat, flat (pattern, to),
                             flat (pattern, face.vertices[(corner + 2) % face.count])),
                       >, 0);
      uses[2 * face.edges[corner] + (from < to)]++;
      twice_area += turn ((PleatPoint){ 0, 0 }, vertex.flat, flat (pattern, to));
    }
  }
  for (size_t i = 0; i < edges; i++)
    if (pleat_pattern_get_edge (pattern, i).kind == PLEAT_EDGE_BORDER)
      g_assert_cmpint (uses[2 * i] + uses[2 * i + 1], ==, 1);
    else
      g_assert_true (uses[2 * i] == 1 && uses[2 * i + 1] == 1);
  g_assert_cmpint (twice_area, ==, 2 * size.x * size.y);
  g_assert_cmpuint (pleat_pattern_count_vertices (pattern) + pleat_sheet_count_facets (sheet), ==,
                    edges + 1);
}

static void
test_random_sheets (gconstpointer check)
{
  for (guint32 seed = 0; seed < 1500; seed++) {
    g_autofree char *text = random_data_set (seed, 12);
    g_autoptr (PleatSheet) sheet = sheet_of (text);
    g_autoptr (PleatPattern) pattern = NULL;

    assert_ok (pleat_pattern_new (sheet, &pattern));
    (*(const Check *) check) (sheet, pattern);
  }
}

/* Each crease's letter stands at its middle, on a map with a character for each half cell. */
static void
assert_creases (const char *data_set, const char *expected)
{
  g_autoptr (PleatSheet) sheet = sheet_of (data_set);
  g_autoptr (PleatPattern) pattern = NULL;
  const PleatPoint size = pleat_sheet_get_flat_size (sheet);
  const int stride = size.x / PLEAT_HALF_UNIT;
  g_autofree char *map = g_strnfill (stride * (size.y / PLEAT_HALF_UNIT - 1) - 1, '.');

  for (gsize i = stride - 1; i < strlen (map); i += stride)
    map[i] = '/';
  assert_ok (pleat_pattern_new (sheet, &pattern));
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);
    const PleatPoint a = flat (pattern, edge.vertices[0]);
    const PleatPoint b = flat (pattern, edge.vertices[1]);

    if (edge.kind != PLEAT_EDGE_BORDER)
      map[((a.y + b.y) / PLEAT_UNIT - 1) * stride + (a.x + b.x) / PLEAT_UNIT - 1] =
          edge.kind == PLEAT_EDGE_VALLEY ? 'V' : 'M';
  }
  g_assert_cmpstr (map, ==, expected);
}

static void
test_known_creases (void)
{
  assert_creases ("1 2\n0", "...");
  assert_creases ("1 2\n1\nRO 1", ".V.");
  assert_creases ("1 2\n1\nRU 1", ".M.");
  assert_creases ("1 2\n2\nLO 2\nRO 1", ".M.");
  assert_creases ("1 2\n2\nRO 1\nLO 1", ".V.");
  assert_creases ("1 4\n2\nRO 2\nRO 1", ".V.V.M.");
  assert_creases ("2 2\n2\nRO 1\nBO 1", ".V./V.M/.V.");
  assert_creases ("2 2\n1\nTLU 1", "M../.../...");
  assert_creases ("2 2\n2\nTLO 2\nTRO 2", "M.V/.../V.V");
}

static void
test_copy_holes (void)
{
  g_autoptr (PleatSheet) punched = sheet_of ("2 4\n3\nRO 2\nBO 1\nP 1 1");
  g_autoptr (PleatSheet) opened = sheet_of ("2 4\n2\nRO 2\nP 1 2");
  g_autoptr (PleatSheet) blank = sheet_of ("2 4\n0");
  g_autoptr (PleatSheet) turned = sheet_of ("4 2\n0");

  assert_ok (pleat_sheet_copy_holes (opened, punched));
  assert_ok (pleat_sheet_copy_holes (opened, opened));
  g_assert_cmpint (pleat_sheet_copy_holes (opened, turned), ==, PLEAT_ERROR_ARGUMENT);
  assert_sheet_prints (opened, PLEAT_VIEW_HOLES, "1 1\n1 4\n2 1\n2 4\n");
  assert_sheet_prints (opened, PLEAT_VIEW_LAYERS, "2 2\n2 2\n");
  g_assert_cmpuint (pleat_sheet_count_holes (opened), ==, 4);

  assert_ok (pleat_sheet_copy_holes (opened, blank));
  assert_sheet_prints (opened, PLEAT_VIEW_HOLES, "");
  g_assert_cmpuint (pleat_sheet_count_holes (opened), ==, 0);
  g_assert_cmpuint (pleat_sheet_count_holes (punched), ==, 4);
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_maekawa, check_edges, check_faces };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/pattern/maekawa", &checks[0], test_random_sheets);
  g_test_add_data_func ("/pattern/edges-meet-at-their-ends", &checks[1], test_random_sheets);
  g_test_add_data_func ("/pattern/faces-tile-the-sheet", &checks[2], test_random_sheets);
  g_test_add_func ("/pattern/known-creases", test_known_creases);
  g_test_add_func ("/pattern/copy-holes", test_copy_holes);
  return g_test_run ();
}
