#include "graph.h"

/* Every crease is folded, so the panels face up and down by turns from the one that never moved. */
static gboolean
is_turned_over (const PleatStrip *strip, size_t panel)
{
  return panel % 2 != pleat_strip_get_span (strip).first % 2;
}

/* A border is a line across the strip: one of its two ends, or a crease. Border b has the vertices
 * 2b and 2b + 1, and the edges 3b to 3b + 2:
 *
 *     2b +--- 3b + 1 ---+ 2b + 2
 *     3b |   panel b    | 3b + 3
 * 2b + 1 +--- 3b + 2 ---+ 2b + 3
 */
static void
add_border (FoldGraph *graph, const PleatStrip *strip, size_t border)
{
  const gboolean is_last = border > pleat_strip_count_creases (strip);
  const int folded_x = is_turned_over (strip, border) ? 1 : 0;
  const size_t top = 2 * border;
  PleatEdge edges[] = { { .vertices = { top, top + 1 } },
                        { .vertices = { top, top + 2 } },
                        { .vertices = { top + 1, top + 3 } } };

  for (int y = 0; y <= 1; y++) {
    const PleatPlace vertex = { .flat = { (double) border, y }, .desk = { folded_x, y } };

    g_array_append_val (graph->vertices, vertex);
  }
  if (border > 0 && !is_last)
    edges[0].kind = pleat_strip_get_crease (strip, border - 1) == PLEAT_VALLEY
                        ? PLEAT_EDGE_VALLEY
                        : PLEAT_EDGE_MOUNTAIN;
  g_array_append_vals (graph->edges, edges, is_last ? 1 : G_N_ELEMENTS (edges));
}

static void
add_panel (FoldGraph *graph, const PleatStrip *strip, size_t i, size_t level)
{
  const FoldCorner corners[] = { { .vertex = 2 * i, .edge = 3 * i + 1 },
                                 { .vertex = 2 * i + 2, .edge = 3 * i + 3 },
                                 { .vertex = 2 * i + 3, .edge = 3 * i + 2 },
                                 { .vertex = 2 * i + 1, .edge = 3 * i } };
  const FoldFace face = {
    .first_corner = graph->corners->len,
    .corner_count = G_N_ELEMENTS (corners),
    .face_up = is_turned_over (strip, i) ? PLEAT_BACK : PLEAT_FRONT,
    .level = level,
  };

  g_array_append_vals (graph->corners, corners, face.corner_count);
  g_array_append_val (graph->faces, face);
}

char *
fold_file_of_strip (const PleatStrip *strip, GError **error)
{
  const size_t count = pleat_strip_count_creases (strip) + 1;
  g_autofree PleatPanel *panels = g_new (PleatPanel, count);
  g_auto (FoldGraph) graph = { 0 };

  if (!fold_graph_init (&graph, count, error) ||
      !fold_check_status (pleat_strip_place_panels (strip, panels), error))
    return NULL;
  for (size_t border = 0; border <= count; border++)
    add_border (&graph, strip, border);
  for (size_t i = 0; i < count; i++)
    add_panel (&graph, strip, i, panels[i].level);
  return fold_graph_print (&graph);
}
