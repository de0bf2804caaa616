#include "punch.h"

static const double snap_reach = 6; /* pixels */

/* In degrees clockwise from upright or level, whichever is nearer. */
static double
measure_lean (Segment segment)
{
  const double radians = atan2 (segment.to.y - segment.from.y, segment.to.x - segment.from.x);

  return remainder (radians * 180 / G_PI, 90);
}

Punch
punch_snap (Punch punch, const Landmarks *landmarks, double pixel)
{
  Punch snapped = punch;
  double reach = snap_reach * pixel;

  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark landmark = g_array_index (landmarks->points, Landmark, i);

    if (landmark.kind == LANDMARK_CORNER && point_distance (punch.centre, landmark.at) < reach) {
      snapped.centre = landmark.at;
      return snapped;
    }
  }
  for (guint i = 0; i < landmarks->segments->len; i++) {
    const Segment segment = g_array_index (landmarks->segments, Segment, i);
    const Point nearest = nearest_on_segment (punch.centre, segment.from, segment.to);

    if (point_distance (punch.centre, nearest) < reach) {
      reach = point_distance (punch.centre, nearest);
      snapped.centre = nearest;
      snapped.degrees = punch.degrees + measure_lean (segment);
    }
  }
  return snapped;
}

static size_t
list_corners (Punch punch, const PleatPaper *paper, PleatSpot *corners)
{
  const PleatSpot sheet = pleat_paper_get_flat_size (paper);

  return pleat_punch_trace (punch.shape, spot_of_point (punch.centre),
                            punch.size * sqrt (sheet.x * sheet.y), punch.degrees, corners);
}

PleatStatus
punch_express (Punch punch, const PleatPaper *paper, PleatMove **cut)
{
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];

  return pleat_paper_express_cut (paper, corners, list_corners (punch, paper, corners), cut);
}

void
punch_trace (Punch punch, const Stage *stage, const PleatPaper *paper)
{
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];

  trace_spots (stage->cr, stage->camera, corners, list_corners (punch, paper, corners));
}

void
trace_spots (cairo_t *cr, Camera camera, const PleatSpot *spots, size_t count)
{
  cairo_new_sub_path (cr);
  for (size_t i = 0; i < count; i++) {
    const Point at = camera_to_view (camera, point_of_spot (spots[i]));

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
}
