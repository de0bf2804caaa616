#include "contour.h"

double
contour_measure_area (Contour contour)
{
  double twice = 0;

  for (size_t i = 1; i + 1 < contour.count; i++)
    twice += spot_cross (spot_minus (contour.corners[i], contour.corners[0]),
                         spot_minus (contour.corners[i + 1], contour.corners[0]));
  return twice / 2;
}

/* A ray to the right from a spot inside crosses an odd number of sides. */
bool
contour_holds (Contour contour, PleatSpot spot)
{
  bool holds = false;

  for (size_t i = 0; i < contour.count; i++) {
    const PleatSpot from = contour.corners[i];
    const PleatSpot to = contour_get_corner (contour, i + 1);

    if ((from.y > spot.y) != (to.y > spot.y))
      holds ^= spot_between (from, to, (spot.y - from.y) / (to.y - from.y)).x > spot.x;
  }
  return holds;
}

static bool
lies_on (PleatSpot spot, const PleatSpot segment[2])
{
  return distance_to_segment (spot, segment[0], segment[1]) <= PLEAT_TOLERANCE;
}

static PleatFrame
get_padded_bounds (const PleatSpot segment[2])
{
  return frame_grown (frame_of_segment (segment[0], segment[1]), 2 * PLEAT_TOLERANCE);
}

bool
segments_meet (const PleatSpot a[2], const PleatSpot b[2], PleatSpot *place)
{
  if (!frames_overlap (get_padded_bounds (a), get_padded_bounds (b)))
    return false;
  for (int end = 0; end < 4; end++) {
    *place = end < 2 ? a[end] : b[end - 2];
    if (lies_on (*place, end < 2 ? b : a))
      return true;
  }

  const PleatSpot way_a = spot_minus (a[1], a[0]);
  const PleatSpot way_b = spot_minus (b[1], b[0]);
  const double here = spot_cross (way_b, spot_minus (a[0], b[0]));
  const double there = spot_cross (way_b, spot_minus (a[1], b[0]));

  if (here * there >= 0 ||
      spot_cross (way_a, spot_minus (b[0], a[0])) * spot_cross (way_a, spot_minus (b[1], a[0])) >=
          0)
    return false;
  *place = spot_between (a[0], a[1], here / (here - there));
  return true;
}

PleatStatus
contour_check (Contour contour)
{
  for (size_t i = 0; i < contour.count; i++)
    if (spot_distance (contour.corners[i], contour_get_corner (contour, i + 1)) <= PLEAT_TOLERANCE)
      return PLEAT_ERROR_CORNERS_TOGETHER;
  for (size_t i = 0; i < contour.count; i++) {
    const PleatSpot side[] = { contour.corners[i], contour_get_corner (contour, i + 1) };
    const PleatSpot following[] = { side[1], contour_get_corner (contour, i + 2) };
    PleatSpot place;

    /* Neighbouring sides always share a corner, so they only count as crossing if one doubles back
     * along the other. */
    if (lies_on (following[1], side) || lies_on (side[0], following))
      return PLEAT_ERROR_OUTLINE_CROSSES;
    for (size_t j = i + 2; j < contour.count - (i == 0); j++)
      if (segments_meet (
              side, (const PleatSpot[]){ contour.corners[j], contour_get_corner (contour, j + 1) },
              &place))
        return PLEAT_ERROR_OUTLINE_CROSSES;
  }
  return PLEAT_OK;
}
