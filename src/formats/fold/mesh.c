#include "mesh.h"

#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

gboolean
mesh_init (Mesh *mesh, size_t face_count, GError **error)
{
  *mesh = (Mesh){ .vertices = g_array_new (FALSE, FALSE, sizeof (PleatPlace)),
                  .edges = g_array_new (FALSE, FALSE, sizeof (PleatEdge)),
                  .corners = g_array_new (FALSE, FALSE, sizeof (MeshCorner)),
                  .faces = g_array_new (FALSE, FALSE, sizeof (MeshFace)),
                  .holes = g_array_new (FALSE, FALSE, sizeof (PleatSpot)) };
  if (face_count > FOLD_MAX_FACETS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("the paper has %zu facets: the limit for a FOLD file is %d"), face_count,
                 FOLD_MAX_FACETS);
  return face_count <= FOLD_MAX_FACETS;
}

void
mesh_clear (Mesh *mesh)
{
  g_array_unref (mesh->vertices);
  g_array_unref (mesh->edges);
  g_array_unref (mesh->corners);
  g_array_unref (mesh->faces);
  g_array_unref (mesh->holes);
}

gboolean
mesh_check_status (PleatStatus status, GError **error)
{
  if (status != PLEAT_OK)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, pleat_status_describe (status));
  return status == PLEAT_OK;
}

static void
begin_list (GString *json, const char *key)
{
  g_string_append (json, ",\n \"");
  g_string_append (json, key);
  g_string_append (json, "\": [");
}

static void
begin_entry (GString *json)
{
  if (json->str[json->len - 1] != '[')
    g_string_append (json, ", ");
}

static void
begin_inner_list (GString *json)
{
  begin_entry (json);
  g_string_append_c (json, '[');
}

/* A file is mostly small whole numbers, and printf would take most of the time to write it. */
static void
write_digits (GString *json, size_t number)
{
  char digits[sizeof "18446744073709551615"];
  char *const end = digits + sizeof digits;
  char *first = end;

  do {
    *--first = (char) ('0' + number % 10);
    number /= 10;
  } while (number > 0);
  g_string_append_len (json, first, end - first);
}

static void
write_index (GString *json, size_t index)
{
  begin_entry (json);
  write_digits (json, index);
}

static void
write_coordinate (GString *json, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  begin_entry (json);
  if (!signbit (value) && value <= G_MAXINT && value == (int) value)
    write_digits (json, (size_t) value);
  else
    g_string_append (json, g_ascii_dtostr (text, sizeof text, value));
}

/* FOLD's y points up. */
static void
write_point (GString *json, PleatSpot point, double height)
{
  begin_inner_list (json);
  write_coordinate (json, point.x);
  write_coordinate (json, height - point.y);
  g_string_append_c (json, ']');
}

static PleatSpot
get_vertex (const Mesh *mesh, size_t index, gboolean folded)
{
  const PleatPlace *vertex = &g_array_index (mesh->vertices, PleatPlace, index);

  return folded ? vertex->desk : vertex->flat;
}

static double
measure_height (const Mesh *mesh, gboolean folded)
{
  double height = 0;

  for (guint i = 0; i < mesh->vertices->len; i++)
    height = MAX (height, get_vertex (mesh, i, folded).y);
  return height;
}

static void
write_vertices (GString *json, const Mesh *mesh, gboolean folded)
{
  const double height = measure_height (mesh, folded);

  begin_list (json, "vertices_coords");
  for (guint i = 0; i < mesh->vertices->len; i++)
    write_point (json, get_vertex (mesh, i, folded), height);
  g_string_append_c (json, ']');
}

static void
write_edge_words (GString *json, const Mesh *mesh, const char *key, const char *const *words)
{
  begin_list (json, key);
  for (guint i = 0; i < mesh->edges->len; i++) {
    begin_entry (json);
    g_string_append (json, words[g_array_index (mesh->edges, PleatEdge, i).kind]);
  }
  g_string_append_c (json, ']');
}

static void
write_edges (GString *json, const Mesh *mesh)
{
  begin_list (json, "edges_vertices");
  for (guint i = 0; i < mesh->edges->len; i++) {
    const PleatEdge *edge = &g_array_index (mesh->edges, PleatEdge, i);

    begin_inner_list (json);
    write_index (json, edge->vertices[0]);
    write_index (json, edge->vertices[1]);
    g_string_append_c (json, ']');
  }
  g_string_append_c (json, ']');
  write_edge_words (json, mesh, "edges_assignment",
                    (const char *const[]){ "\"B\"", "\"V\"", "\"M\"", "\"F\"" });
  write_edge_words (json, mesh, "edges_foldAngle",
                    (const char *const[]){ "0", "180", "-180", "0" });
}

/* Backwards, to run counter-clockwise. */
static void
write_faces (GString *json, const Mesh *mesh, gboolean as_edges)
{
  begin_list (json, as_edges ? "faces_edges" : "faces_vertices");
  for (guint i = 0; i < mesh->faces->len; i++) {
    const MeshFace *face = &g_array_index (mesh->faces, MeshFace, i);
    const MeshCorner *corners = &g_array_index (mesh->corners, MeshCorner, face->first_corner);

    begin_inner_list (json);
    for (size_t corner = face->corner_count; corner > 0; corner--)
      write_index (json, as_edges ? corners[corner - 1].edge
                                  : corners[corner % face->corner_count].vertex);
    g_string_append_c (json, ']');
  }
  g_string_append_c (json, ']');
}

static void
write_orders (GString *json, const Mesh *mesh)
{
  const MeshFace *faces = &g_array_index (mesh->faces, MeshFace, 0);

  begin_list (json, "faceOrders");
  for (guint g = 0; g < mesh->faces->len; g++) {
    for (guint f = 0; f < g; f++)
      if (!mesh->source || pleat_mesh_faces_overlap (mesh->source, f, g)) {
        const gboolean is_on_front =
            (faces[f].level > faces[g].level) == (faces[g].face_up == PLEAT_FRONT);

        begin_inner_list (json);
        write_index (json, f);
        write_index (json, g);
        g_string_append (json, is_on_front ? ", 1]" : ", -1]");
      }
  }
  g_string_append_c (json, ']');
}

char *
mesh_write_fold (const Mesh *mesh)
{
  GString *json = g_string_new ("{\n \"file_spec\": 1.2,\n \"file_creator\": \"Pleat " VERSION
                                "\",\n \"frame_classes\": [\"creasePattern\"]");
  const double height = measure_height (mesh, FALSE);

  write_vertices (json, mesh, FALSE);
  write_edges (json, mesh);
  write_faces (json, mesh, FALSE);
  write_faces (json, mesh, TRUE);
  begin_list (json, "pleat:holes");
  for (guint i = 0; i < mesh->holes->len; i++)
    write_point (json, g_array_index (mesh->holes, PleatSpot, i), height);
  g_string_append (
      json,
      "],\n \"file_frames\": [{\n \"frame_classes\": [\"foldedForm\"],\n \"frame_parent\": 0,\n \"frame_inherit\": true");
  write_vertices (json, mesh, TRUE);
  write_orders (json, mesh);
  return g_string_free (g_string_append (json, "\n }]\n}\n"), FALSE);
}
