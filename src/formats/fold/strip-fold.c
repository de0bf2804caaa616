#include "mesh.h"

/* Every crease is folded, so the panels face up and down by turns from the one that never moved. */
static gboolean
is_turned_over (const PleatStrip *strip, size_t panel)
{
  return panel % 2 != pleat_strip_get_span (strip).first % 2;
}

/* Border b has the vertices 2b, at the top, and 2b + 1. Its own edge is 3b, and those along the
 * top and the bottom of the panel after it follow. */
static void
add_border (Mesh *mesh, const PleatStrip *strip, size_t border)
{
  const gboolean is_last = border > pleat_strip_count_creases (strip);
  const int folded_x = is_turned_over (strip, border) ? 1 : 0;
  const size_t top = 2 * border;
  PleatEdge edges[] = { { .vertices = { top, top + 1 } },
                        { .vertices = { top, top + 2 } },
                        { .vertices = { top + 1, top + 3 } } };

  for (int y = 0; y <= 1; y++) {
    const PleatPlace vertex = { .flat = { (double) border, y }, .desk = { folded_x, y } };

    g_array_append_val (mesh->vertices, vertex);
  }
  if (border > 0 && !is_last)
    edges[0].kind = pleat_strip_get_crease (strip, border - 1) == PLEAT_VALLEY
                        ? PLEAT_EDGE_VALLEY
                        : PLEAT_EDGE_MOUNTAIN;
  g_array_append_vals (mesh->edges, edges, is_last ? 1 : G_N_ELEMENTS (edges));
}

static void
add_panel (Mesh *mesh, const PleatStrip *strip, size_t i, size_t level)
{
  const MeshCorner corners[] = {
    { 2 * i, 3 * i + 1 }, { 2 * i + 2, 3 * i + 3 }, { 2 * i + 3, 3 * i + 2 }, { 2 * i + 1, 3 * i }
  };
  const MeshFace face = {
    .first_corner = mesh->corners->len,
    .corner_count = G_N_ELEMENTS (corners),
    .face_up = is_turned_over (strip, i) ? PLEAT_BACK : PLEAT_FRONT,
    .level = level,
  };

  g_array_append_vals (mesh->corners, corners, face.corner_count);
  g_array_append_val (mesh->faces, face);
}

char *
fold_file_of_strip (const PleatStrip *strip, GError **error)
{
  const size_t count = pleat_strip_count_creases (strip) + 1;
  g_autofree PleatPanel *panels = g_new (PleatPanel, count);
  g_auto (Mesh) mesh = { 0 };

  if (!mesh_init (&mesh, count, error) ||
      !mesh_check_status (pleat_strip_place_panels (strip, panels), error))
    return NULL;
  for (size_t border = 0; border <= count; border++)
    add_border (&mesh, strip, border);
  for (size_t i = 0; i < count; i++)
    add_panel (&mesh, strip, i, panels[i].level);
  return mesh_write_fold (&mesh);
}
