#include "strip-mesh.h"

#include "export/fold-file.h"
#include "profile.h"

/* Border b has the vertices 2b, at the top, and 2b + 1. Its own edge is 3b, and those along the
 * top and the bottom of the panel after it follow. */
static void
add_border (Mesh *mesh, const Profile *profile, guint border)
{
  const guint panel = MIN (border, profile->panel_count - 1);
  const gboolean is_at_right = (border != panel) != profile->reversed[panel];
  const int folded_x = is_at_right ? PLEAT_UNIT : 0;
  const size_t top = 2 * (size_t) border;
  PleatEdge edges[] = { { { top, top + 1 } }, { { top, top + 2 } }, { { top + 1, top + 3 } } };

  for (int y = 0; y <= PLEAT_UNIT; y += PLEAT_UNIT)
    g_array_append_vals (mesh->vertices,
                         &(PleatVertex){ { (int) border * PLEAT_UNIT, y }, { folded_x, y } }, 1);
  if (border > 0 && border == panel)
    edges[0].kind = pleat_strip_get_crease (profile->strip, border - 1) == PLEAT_VALLEY
                        ? PLEAT_EDGE_VALLEY
                        : PLEAT_EDGE_MOUNTAIN;
  g_array_append_vals (mesh->edges, edges, border == panel ? G_N_ELEMENTS (edges) : 1);
}

char *
strip_write_fold (const PleatStrip *strip, GError **error)
{
  g_auto (Mesh) mesh = { 0 };

  if (!mesh_init (&mesh, pleat_strip_count_creases (strip) + 1, error))
    return NULL;

  g_autoptr (Profile) profile = profile_new (strip, pleat_strip_count_folds (strip));

  for (guint border = 0; border <= profile->panel_count; border++)
    add_border (&mesh, profile, border);
  for (size_t i = 0; i < profile->panel_count; i++) {
    const PleatPatternFace square = { 4,
                                      { 2 * i, 2 * i + 2, 2 * i + 3, 2 * i + 1 },
                                      { 3 * i + 1, 3 * i + 3, 3 * i + 2, 3 * i } };

    g_array_append_vals (mesh.faces,
                         &(MeshFace){ square, profile->reversed[i] ? PLEAT_BACK : PLEAT_FRONT,
                                      profile->panels[i].level },
                         1);
  }
  return mesh_write_fold (&mesh);
}
