#include "paper-shape.h"

Outline
outline_of_opened (const SheetScene *folded)
{
  g_autoptr (SheetScene) result = sheet_scene_new_result (folded, NULL, NULL);
  const PleatPaper *paper = sheet_scene_get_paper (result);

  return outline_of_patch (paper, pleat_paper_find_patch (paper, 0), NULL);
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return compare_numbers (((const Point *) a)->y, ((const Point *) b)->y);
}

/* The library's own order allows for rounding, and so is not strict enough for a search. */
static GArray *
list_holes (const PleatPaper *paper)
{
  GArray *holes = g_array_new (FALSE, FALSE, sizeof (Point));
  g_autofree PleatSpot *centres = NULL;

  require_ok (pleat_paper_list_holes (paper, &centres));
  for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
    g_array_append_vals (holes, (const Point[]){ point_of_spot (centres[i]) }, 1);
  g_array_sort (holes, compare_heights);
  return holes;
}

GArray *
list_opened_paths (const SheetScene *folded)
{
  g_auto (Outline) outline = outline_of_opened (folded);
  g_autoptr (GArray) holes = list_holes (sheet_scene_get_paper (folded));

  return list_blade_paths (&outline, holes);
}

GArray *
list_opened_creases (const SheetScene *folded)
{
  g_autoptr (GArray) creases = list_creases (sheet_scene_get_paper (folded));
  g_autoptr (GArray) holes = list_holes (sheet_scene_get_paper (folded));

  /* They all run downwards, whichever way the mesh happens to have them. */
  for (guint i = 0; i < creases->len; i++) {
    Crease *crease = &g_array_index (creases, Crease, i);

    if (crease->from.y > crease->to.y)
      *crease = (Crease){ .from = crease->to, .to = crease->from, .kind = crease->kind };
  }
  return trim_creases (creases, holes);
}

GArray *
list_patch_paths (const Stack *stack, const Patch *patch)
{
  g_autoptr (GArray) holes = g_array_new (FALSE, FALSE, sizeof (Point));

  for (guint i = 0; i < patch->hole_count; i++)
    g_array_append_val (holes, g_array_index (stack->holes, Hole, patch->first_hole + i).centre);
  g_array_sort (holes, compare_heights);
  return list_blade_paths (&patch->outline, holes);
}

static void
trace_stroke (const Stage *stage, const Stroke *stroke)
{
  const Point from = camera_to_view (stage->camera, stroke->from);
  const Point centre = camera_to_view (stage->camera, stroke->centre);
  const double angle = atan2 (from.y - centre.y, from.x - centre.x);

  if (stroke->turn > 0)
    cairo_arc_negative (stage->cr, centre.x, centre.y, point_distance (from, centre), angle,
                        angle - stroke->turn);
  else
    cairo_line_to (stage->cr, from.x, from.y);
}

void
paths_trace (const Stage *stage, const GArray *paths)
{
  for (guint i = 0; i < paths->len; i++) {
    const GArray *strokes = g_array_index (paths, BladePath, i).strokes;

    cairo_new_sub_path (stage->cr);
    for (guint j = 0; j < strokes->len; j++)
      trace_stroke (stage, &g_array_index (strokes, Stroke, j));
    cairo_close_path (stage->cr);
  }
}
