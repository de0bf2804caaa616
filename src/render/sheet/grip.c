#include "grip.h"

#include "crowd-paint.h"
#include "pen.h"

/* In cells: points this close count as one. */
static const double together = 10 * PLEAT_TOLERANCE;
static const double ring_radius = 7;

/* Choosing a side compares every two facets at the spot. */
static const guint most_facets_with_sides = 128;

/* Each side is compared with every other, and with every edge that shows. So where a great many
 * patches meet at the spot, only the top ones give theirs. */
static const guint most_patches_with_sides = 64;

/* A corner wins over a middle that is not much nearer, and either wins over an edge. */
static gboolean
move_to_landmark (const Landmarks *landmarks, double reach, Grip *grip)
{
  const Point point = grip->at;
  double nearest = reach;

  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark *landmark = &g_array_index (landmarks->points, Landmark, i);
    const double gap =
        point_distance (point, landmark->at) + (landmark->kind == LANDMARK_MIDDLE ? reach / 3 : 0);

    if (gap < nearest) {
      nearest = gap;
      grip->at = landmark->at;
    }
  }
  return nearest < reach;
}

static void
move_to_edge (const Landmarks *landmarks, double reach, Grip *grip)
{
  const Point point = grip->at;

  for (guint i = 0; i < landmarks->segments->len; i++) {
    const Segment *segment = &g_array_index (landmarks->segments, Segment, i);
    const Point foot = nearest_on_segment (point, segment->from, segment->to);

    if (point_distance (point, foot) < reach) {
      reach = point_distance (point, foot);
      grip->at = foot;
    }
  }
}

static gboolean
is_same_spot (PleatSpot a, PleatSpot b)
{
  return point_is_near (point_of_spot (a), point_of_spot (b), together);
}

static gboolean
is_listed (const GArray *grips, PleatSpot flat)
{
  /* Facets that share a spot are seldom far apart in the stack. In a pile of thousands, nobody
   * will miss a layer that is counted twice. */
  const guint most_compared = grips->len < 1000 ? 64 : 8;

  for (guint i = grips->len; i-- > grips->len - MIN (grips->len, most_compared);)
    if (is_same_spot (g_array_index (grips, Grip, i).flat, flat))
      return TRUE;
  return FALSE;
}

gboolean
grip_find (SheetScene *scene, const Landmarks *landmarks, Point point, double reach,
           PleatVantage vantage, guint layer, Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const size_t count = pleat_paper_count_facets (paper);
  g_autoptr (GArray) grips = g_array_new (FALSE, FALSE, sizeof (Grip));
  Grip found = { .at = point };

  found.is_landmark = move_to_landmark (landmarks, reach, &found);
  if (!found.is_landmark)
    move_to_edge (landmarks, reach / 2, &found);
  for (size_t depth = 0; depth < count; depth++) {
    const size_t facet = vantage == PLEAT_FROM_ABOVE ? count - 1 - depth : depth;

    if (!pleat_paper_facet_holds (paper, facet, spot_of_point (found.at)))
      continue;
    found.flat = pleat_pose_undo (pleat_paper_get_pose (paper, facet), spot_of_point (found.at));
    found.layer = grips->len;
    if (!is_listed (grips, found.flat))
      g_array_append_val (grips, found);
  }
  if (grips->len == 0)
    return FALSE;
  *grip = g_array_index (grips, Grip, MIN (layer, grips->len - 1));
  grip->layer_count = grips->len;
  return TRUE;
}

static GArray *
list_corners (const PleatPaper *paper, size_t facet)
{
  const guint count = (guint) pleat_paper_get_corners (paper, facet, NULL, 0);
  GArray *corners = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PleatSpot)), count);

  pleat_paper_get_corners (paper, facet, (PleatSpot *) corners->data, count);
  return corners;
}

/* A facet that lies under the grip, with its own flat spot there, and the way to its middle. */
typedef struct {
  size_t facet;
  PleatSpot flat;
  Point way;
} Wedge;

static Wedge
make_wedge (const PleatPaper *paper, size_t facet, Point at)
{
  g_autoptr (GArray) corners = list_corners (paper, facet);
  Point middle = { 0, 0 };

  for (guint i = 0; i < corners->len; i++)
    middle = point_along (middle, point_of_spot (g_array_index (corners, PleatSpot, i)),
                          1.0 / corners->len);
  return (Wedge){ .facet = facet,
                  .flat = pleat_pose_undo (pleat_paper_get_pose (paper, facet), spot_of_point (at)),
                  .way = point_along (middle, at, -1) };
}

static gboolean
reaches_into (const PleatPaper *paper, Point at, const Wedge *wedge, const Wedge *other)
{
  return pleat_paper_facet_holds (paper, other->facet,
                                  spot_of_point (point_along (at, wedge->way, 0.05)));
}

/* Whether a facet that has the flat spot is covered by a facet of another spot. The wedges are in
 * order, nearest to the eye first. */
static gboolean
is_overlaid (const PleatPaper *paper, Point at, const GArray *wedges, PleatSpot flat)
{
  const Wedge *first = (const Wedge *) wedges->data;

  for (const Wedge *own = first; own < first + wedges->len; own++)
    for (const Wedge *nearer = first; is_same_spot (own->flat, flat) && nearer < own; nearer++)
      if (!is_same_spot (nearer->flat, flat) &&
          (reaches_into (paper, at, own, nearer) || reaches_into (paper, at, nearer, own)))
        return TRUE;
  return FALSE;
}

gboolean
grip_choose_side (const SheetScene *scene, PleatVantage vantage, Point towards, Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const size_t count = pleat_paper_count_facets (paper);
  const Point heading = point_along (towards, grip->at, -1);
  g_autoptr (GArray) wedges = g_array_new (FALSE, FALSE, sizeof (Wedge));
  const Wedge *best = NULL;
  double best_aim = -INFINITY;

  if (grip->layer_count < 2 || hypot (heading.x, heading.y) <= together)
    return FALSE;
  for (size_t depth = 0; depth < count && wedges->len < most_facets_with_sides; depth++) {
    const size_t facet = vantage == PLEAT_FROM_ABOVE ? count - 1 - depth : depth;

    if (pleat_paper_facet_holds (paper, facet, spot_of_point (grip->at)))
      g_array_append_vals (wedges, (const Wedge[]){ make_wedge (paper, facet, grip->at) }, 1);
  }
  for (guint i = 0; i < wedges->len; i++) {
    const Wedge *wedge = &g_array_index (wedges, Wedge, i);
    const double aim = point_dot (wedge->way, heading) / hypot (wedge->way.x, wedge->way.y);

    if (aim > best_aim && !is_overlaid (paper, grip->at, wedges, wedge->flat)) {
      best_aim = aim;
      best = wedge;
    }
  }
  if (!best || is_same_spot (best->flat, grip->flat))
    return FALSE;
  grip->flat = best->flat;
  return TRUE;
}

static gboolean
holds_grip (const PleatPaper *paper, size_t facet, const Grip *grip)
{
  const PleatSpot place = pleat_pose_apply (pleat_paper_get_pose (paper, facet), grip->flat);

  return is_same_spot (place, spot_of_point (grip->at)) &&
         pleat_paper_facet_holds (paper, facet, spot_of_point (grip->at));
}

/* The outline of each patch that has the spot. */
static GArray *
list_outlines (const SheetScene *scene, const Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  GArray *outlines = outlines_new ();

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++)
    if (holds_grip (paper, facet, grip)) {
      const PleatPatch patch = pleat_paper_find_patch (paper, facet);
      const Outline outline = outline_of_patch (paper, patch, NULL);

      g_array_append_val (outlines, outline);
      facet = patch.end - 1;
    }
  return outlines;
}

GArray *
grip_list_sides (const SheetScene *scene, const Grip *grip)
{
  g_autoptr (GArray) outlines = list_outlines (scene, grip);
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (Segment));

  for (guint i = outlines->len - MIN (outlines->len, most_patches_with_sides); i < outlines->len;
       i++) {
    g_autoptr (GArray) own = list_guiding_sides (&g_array_index (outlines, Outline, i));

    for (guint j = 0; j < own->len; j++) {
      const Segment side = g_array_index (own, Segment, j);

      if (point_distance (side.from, side.to) > 100 * together)
        segments_add (sides, side);
    }
  }
  return sides;
}

/* A sheet that is still one patch gets only the ring, since its outline would say nothing. */
void
grip_paint (const Stage *stage, const SheetScene *scene, const Grip *grip)
{
  const PleatPaper *paper = sheet_scene_get_paper (scene);
  const gboolean is_one_patch =
      pleat_paper_find_patch (paper, 0).end == pleat_paper_count_facets (paper);
  const Palette *palette = stage->palette;
  g_autoptr (GArray) outlines = is_one_patch ? outlines_new () : list_outlines (scene, grip);

  for (guint i = 0; i < outlines->len; i++) {
    const Outline *outline = &g_array_index (outlines, Outline, i);

    for (guint j = 0; j < outline->count; j++)
      outline->corners[j].at = camera_to_view (stage->camera, outline->corners[j].at);
  }
  cairo_save (stage->cr);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  crowd_fill_outlines (stage, outlines, colour_faded (palette->on_accent, 0.18));
  crowd_stroke_outlines (stage, outlines, palette->accent, 1.5);
  cairo_restore (stage->cr);
  pen_trace_disc (stage->cr, camera_to_view (stage->camera, grip->at),
                  grip->is_landmark ? ring_radius : ring_radius * 0.7);
  pen_fill_and_stroke (stage->cr, palette->accent, palette->on_accent, 2);
}
