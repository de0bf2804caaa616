#include "graph.h"

#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

gboolean
fold_graph_init (FoldGraph *graph, size_t face_count, GError **error)
{
  *graph = (FoldGraph){ .vertices = g_array_new (FALSE, FALSE, sizeof (PleatPlace)),
                        .edges = g_array_new (FALSE, FALSE, sizeof (PleatEdge)),
                        .corners = g_array_new (FALSE, FALSE, sizeof (FoldCorner)),
                        .faces = g_array_new (FALSE, FALSE, sizeof (FoldFace)),
                        .holes = g_array_new (FALSE, FALSE, sizeof (PleatSpot)) };
  if (face_count > FOLD_MAX_FACETS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("the paper has %zu facets: the limit for a FOLD file is %d"), face_count,
                 FOLD_MAX_FACETS);
  return face_count <= FOLD_MAX_FACETS;
}

void
fold_graph_clear (FoldGraph *graph)
{
  g_array_unref (graph->vertices);
  g_array_unref (graph->edges);
  g_array_unref (graph->corners);
  g_array_unref (graph->faces);
  g_array_unref (graph->holes);
}

gboolean
fold_check_status (PleatStatus status, GError **error)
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
get_vertex (const FoldGraph *graph, size_t index, gboolean folded)
{
  const PleatPlace *vertex = &g_array_index (graph->vertices, PleatPlace, index);

  return folded ? vertex->desk : vertex->flat;
}

static double
measure_height (const FoldGraph *graph, gboolean folded)
{
  double height = 0;

  for (guint i = 0; i < graph->vertices->len; i++)
    height = MAX (height, get_vertex (graph, i, folded).y);
  return height;
}

static void
write_vertices (GString *json, const FoldGraph *graph, gboolean folded)
{
  const double height = measure_height (graph, folded);

  begin_list (json, "vertices_coords");
  for (guint i = 0; i < graph->vertices->len; i++)
    write_point (json, get_vertex (graph, i, folded), height);
  g_string_append_c (json, ']');
}

static void
write_edge_words (GString *json, const FoldGraph *graph, const char *key, const char *const *words)
{
  begin_list (json, key);
  for (guint i = 0; i < graph->edges->len; i++) {
    begin_entry (json);
    g_string_append (json, words[g_array_index (graph->edges, PleatEdge, i).kind]);
  }
  g_string_append_c (json, ']');
}

static void
write_edges (GString *json, const FoldGraph *graph)
{
  static const char *const assignments[] = { [PLEAT_EDGE_BORDER] = "\"B\"",
                                             [PLEAT_EDGE_VALLEY] = "\"V\"",
                                             [PLEAT_EDGE_MOUNTAIN] = "\"M\"",
                                             [PLEAT_EDGE_FLAT] = "\"F\"" };
  static const char *const angles[] = { [PLEAT_EDGE_BORDER] = "0",
                                        [PLEAT_EDGE_VALLEY] = "180",
                                        [PLEAT_EDGE_MOUNTAIN] = "-180",
                                        [PLEAT_EDGE_FLAT] = "0" };

  begin_list (json, "edges_vertices");
  for (guint i = 0; i < graph->edges->len; i++) {
    const PleatEdge *edge = &g_array_index (graph->edges, PleatEdge, i);

    begin_inner_list (json);
    write_index (json, edge->vertices[0]);
    write_index (json, edge->vertices[1]);
    g_string_append_c (json, ']');
  }
  g_string_append_c (json, ']');
  write_edge_words (json, graph, "edges_assignment", assignments);
  write_edge_words (json, graph, "edges_foldAngle", angles);
}

/* FOLD's faces run counter-clockwise, so the corners are written backwards. */
static void
write_faces (GString *json, const FoldGraph *graph, gboolean as_edges)
{
  begin_list (json, as_edges ? "faces_edges" : "faces_vertices");
  for (guint i = 0; i < graph->faces->len; i++) {
    const FoldFace *face = &g_array_index (graph->faces, FoldFace, i);
    const FoldCorner *corners = &g_array_index (graph->corners, FoldCorner, face->first_corner);

    begin_inner_list (json);
    for (size_t corner = face->corner_count; corner > 0; corner--)
      write_index (json, as_edges ? corners[corner - 1].edge
                                  : corners[corner % face->corner_count].vertex);
    g_string_append_c (json, ']');
  }
  g_string_append_c (json, ']');
}

/* [f, g, 1] says that face f lies on the side that the front of face g looks to, and [f, g, -1]
 * that it lies on the other. */
static void
write_orders (GString *json, const FoldGraph *graph)
{
  const FoldFace *faces = &g_array_index (graph->faces, FoldFace, 0);

  begin_list (json, "faceOrders");
  for (guint g = 0; g < graph->faces->len; g++) {
    for (guint f = 0; f < g; f++)
      if (!graph->source || pleat_mesh_faces_overlap (graph->source, f, g)) {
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
fold_graph_print (const FoldGraph *graph)
{
  GString *json = g_string_new ("{\n \"file_spec\": 1.2,\n \"file_creator\": \"Pleat " VERSION
                                "\",\n \"frame_classes\": [\"creasePattern\"]");
  const double height = measure_height (graph, FALSE);

  write_vertices (json, graph, FALSE);
  write_edges (json, graph);
  write_faces (json, graph, FALSE);
  write_faces (json, graph, TRUE);
  begin_list (json, "pleat:holes");
  for (guint i = 0; i < graph->holes->len; i++)
    write_point (json, g_array_index (graph->holes, PleatSpot, i), height);
  g_string_append (
      json,
      "],\n \"file_frames\": [{\n \"frame_classes\": [\"foldedForm\"],\n \"frame_parent\": 0,\n \"frame_inherit\": true");
  write_vertices (json, graph, TRUE);
  write_orders (json, graph);
  return g_string_free (g_string_append (json, "\n }]\n}\n"), FALSE);
}
