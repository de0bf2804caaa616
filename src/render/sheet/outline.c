#include "outline.h"

/* Where the outline leaves or enters the side that is kept. */
typedef struct {
  double position; /* along the line */
  guint corner;
} LineCrossing;

static Outline
outline_of_rim (const PleatRimCorner *rim, size_t count)
{
  const Outline outline = { .corners = g_new (Corner, count), .count = (guint) count };

  for (size_t i = 0; i < count; i++)
    outline.corners[i] = (Corner){ .at = { rim[i].desk.x, rim[i].desk.y },
                                   .rim = rim[i].rim,
                                   .next = (guint) rim[i].next };
  return outline;
}

Outline
outline_of_patch (const PleatPaper *paper, PleatPatch patch, const bool *among)
{
  g_autofree PleatRimCorner *rim = NULL;
  size_t count = 0;

  require_ok (pleat_paper_trace_patch (paper, patch, among, &rim, &count));
  return outline_of_rim (rim, count);
}

Outline
outline_of_panel (const PleatPaper *paper, PleatPatch panel, const bool *among)
{
  g_autofree PleatRimCorner *rim = NULL;
  size_t count = 0;

  require_ok (pleat_paper_trace_panel (paper, panel, among, &rim, &count));
  return outline_of_rim (rim, count);
}

Outline
outline_copy (const Outline *outline)
{
  return (Outline){ .corners = g_memdup2 (outline->corners, outline->count * sizeof (Corner)),
                    .count = outline->count };
}

void
outline_clear (Outline *outline)
{
  g_clear_pointer (&outline->corners, g_free);
  outline->count = 0;
}

GArray *
outlines_new (void)
{
  GArray *outlines = g_array_new (FALSE, FALSE, sizeof (Outline));

  g_array_set_clear_func (outlines, (GDestroyNotify) outline_clear);
  return outlines;
}

Colour
rim_get_colour (PleatRim rim, FaceColours colours)
{
  if (rim == PLEAT_RIM_CREASE)
    return colour_mixed (colours.paper, colours.edge, 0.35);
  return rim == PLEAT_RIM_EDGE ? colours.edge : colours.paper;
}

static int
compare_crossings (const void *a, const void *b)
{
  return compare_numbers (((const LineCrossing *) a)->position,
                          ((const LineCrossing *) b)->position);
}

/* Puts linked corners in the order of their loops. Those that lead nowhere are left out. */
static Outline
gather_loops (Corner *linked, guint count)
{
  Outline outline = { .corners = g_new (Corner, count) };

  for (guint first = 0; first < count; first++) {
    const guint start = outline.count;

    for (guint i = first; linked[i].next != G_MAXUINT;) {
      const guint next = linked[i].next;

      outline.corners[outline.count] = linked[i];
      outline.corners[outline.count].next = next == first ? start : outline.count + 1;
      outline.count++;
      linked[i].next = G_MAXUINT;
      i = next;
    }
  }
  return outline;
}

/* Along the line, paper and gaps take turns. So the first place where the outline leaves is joined
 * to the first where it comes back, the second to the second, and so on. */
Outline
outline_clip (const Outline *outline, Line line)
{
  const Point along = { -line.normal.y, line.normal.x };
  g_autofree Corner *linked = g_new (Corner, 2 * (gsize) outline->count);
  g_autofree LineCrossing *exits = g_new (LineCrossing, outline->count);
  g_autofree LineCrossing *entries = g_new (LineCrossing, outline->count);
  guint count = outline->count;
  guint exit_count = 0;
  guint entry_count = 0;

  for (guint i = 0; i < outline->count; i++) {
    const Corner from = outline->corners[i];
    const double here = line_distance (line, from.at);
    const double there = line_distance (line, outline_get_end (outline, i));
    const gboolean is_kept = here > PLEAT_TOLERANCE;

    linked[i] = (Corner){ .at = from.at, .rim = from.rim, .next = is_kept ? from.next : G_MAXUINT };
    if (is_kept == (there > PLEAT_TOLERANCE))
      continue;

    const Point at =
        point_lerp (from.at, outline_get_end (outline, i), CLAMP (here / (here - there), 0, 1));

    *(is_kept ? &exits[exit_count++] : &entries[entry_count++]) =
        (LineCrossing){ .position = point_dot (along, at), .corner = count };
    if (is_kept)
      linked[i].next = count;
    linked[count++] =
        (Corner){ .at = at, .rim = is_kept ? PLEAT_RIM_EDGE : from.rim, .next = from.next };
  }
  if (exit_count > 1) {
    qsort (exits, exit_count, sizeof (LineCrossing), compare_crossings);
    qsort (entries, entry_count, sizeof (LineCrossing), compare_crossings);
  }
  for (guint i = 0; i < MIN (exit_count, entry_count); i++)
    linked[exits[i].corner].next = entries[i].corner;
  return gather_loops (linked, count);
}

Box
outline_get_bounds (const Outline *outline)
{
  Box bounds = BOX_EMPTY;

  for (guint i = 0; i < outline->count; i++)
    bounds = box_including (bounds, outline->corners[i].at);
  return bounds;
}

Point
outline_get_centre (const Outline *outline)
{
  Point centre = { 0, 0 };

  for (guint i = 0; i < outline->count; i++)
    centre = point_along (centre, outline->corners[i].at, 1.0 / outline->count);
  return centre;
}

double
outline_measure_area (const Outline *outline)
{
  double twice = 0;

  for (guint i = 0; i < outline->count; i++)
    twice += point_cross (outline->corners[i].at, outline_get_end (outline, i));
  return twice / 2;
}

double
outline_measure_length (const Outline *outline)
{
  double length = 0;

  for (guint i = 0; i < outline->count; i++)
    length += point_distance (outline->corners[i].at, outline_get_end (outline, i));
  return length;
}

/* A ray to the right from a point inside an outline crosses an odd number of its sides. */
static gboolean
crosses_ray (Point from, Point to, Point start)
{
  return (from.y > start.y) != (to.y > start.y) &&
         lerp (from.x, to.x, (start.y - from.y) / (to.y - from.y)) > start.x;
}

double
outline_measure_depth (const Outline *outline, Point point)
{
  double least_square = INFINITY;
  gboolean is_inside = FALSE;

  for (guint i = 0; i < outline->count; i++) {
    const Point from = outline->corners[i].at;
    const Point to = outline_get_end (outline, i);
    const Point gap = point_along (nearest_on_segment (point, from, to), point, -1);

    least_square = MIN (least_square, point_dot (gap, gap));
    is_inside ^= crosses_ray (from, to, point);
  }
  return is_inside ? sqrt (least_square) : -sqrt (least_square);
}

gboolean
outline_surrounds (const Outline *outline, Point point, double margin)
{
  const Box around = { point.x - margin, point.y - margin, point.x + margin, point.y + margin };
  gboolean is_inside = FALSE;

  for (guint i = 0; i < outline->count; i++)
    is_inside ^= crosses_ray (outline->corners[i].at, outline_get_end (outline, i), point);
  for (guint i = 0; is_inside && i < outline->count; i++) {
    const Segment side = { outline->corners[i].at, outline_get_end (outline, i) };

    is_inside = !box_meets (box_of_segment (side), around) ||
                !point_is_near (point, nearest_on_segment (point, side.from, side.to), margin);
  }
  return is_inside;
}

gboolean
outline_holds (const Outline *outline, Point point)
{
  return outline_measure_depth (outline, point) >= -1e-9;
}

gboolean
outline_get_polygon (const Outline *outline, Polygon *polygon)
{
  if (outline->count == 0 || outline->count > POLYGON_MAX_CORNERS ||
      outline->corners[outline->count - 1].next != 0)
    return FALSE;

  const double way_round = copysign (1, outline_measure_area (outline));

  polygon->count = outline->count;
  for (guint i = 0; i < outline->count; i++) {
    const Point corner = outline_get_end (outline, i);
    const Point in = point_along (corner, outline->corners[i].at, -1);
    const Point out = point_along (outline_get_end (outline, outline->corners[i].next), corner, -1);

    if (way_round * point_cross (in, out) < -PLEAT_TOLERANCE * (fabs (in.x) + fabs (in.y)))
      return FALSE;
    polygon->corners[i] = outline->corners[i].at;
  }
  return TRUE;
}

/* The path must not end with a new sub-path: cairo writes a clip like that into a PDF as empty. */
void
outline_trace (cairo_t *cr, const Outline *outline)
{
  for (guint i = 0; i < outline->count; i++) {
    const Corner *corner = &outline->corners[i];

    if (i == 0 || corner[-1].next != i)
      cairo_new_sub_path (cr);
    cairo_line_to (cr, corner->at.x, corner->at.y);
    if (corner->next != i + 1)
      cairo_close_path (cr);
  }
}

void
outline_trace_on (const Stage *stage, const Outline *outline)
{
  cairo_save (stage->cr);
  cairo_translate (stage->cr, stage->camera.origin.x, stage->camera.origin.y);
  cairo_scale (stage->cr, stage->camera.scale, stage->camera.scale);
  outline_trace (stage->cr, outline);
  cairo_restore (stage->cr);
}
