/* Closed outlines, which may be concave and may run either way round. */
#pragma once

#include "plane.h"

typedef struct {
  const PleatSpot *corners;
  size_t count;
} Contour;

/* The index may run on past the last corner, for one more round. */
static inline PleatSpot
contour_get_corner (Contour contour, size_t index)
{
  return contour.corners[index < contour.count ? index : index - contour.count];
}

/* Positive if it runs clockwise. */
double contour_measure_area (Contour contour);
bool contour_holds (Contour contour, PleatSpot spot);

/* Whether two segments cross or touch. If so, `place` is a spot that both have. */
bool segments_meet (const PleatSpot a[2], const PleatSpot b[2], PleatSpot *place);

/* Fails with PLEAT_ERROR_CORNERS_TOGETHER or _OUTLINE_CROSSES. */
PleatStatus contour_check (Contour contour);
