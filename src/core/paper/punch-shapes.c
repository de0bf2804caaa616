/* The outlines of shaped punches. Each is first drawn upright about the origin, and 1 across. */
#include "plane.h"

#include <pleat/cut.h>

enum {
  ROUND_CORNERS = 36,
  HEART_CORNERS = 32,
  MOON_ARC_SIDES = 16,
};

/* Clockwise from the top, in whole turns. */
static PleatSpot
on_circle (double radius, double turns)
{
  const double radians = 2 * acos (-1) * turns;

  return (PleatSpot){ radius * sin (radians), -radius * cos (radians) };
}

/* Every other corner is at the inner radius. */
static size_t
trace_ring (size_t count, double first_turn, double outer, double inner, PleatSpot *corners)
{
  for (size_t i = 0; i < count; i++)
    corners[i] = on_circle (i % 2 ? inner : outer, first_turn + (double) i / (double) count);
  return count;
}

/* Each half is the top of a circle, and then a straight line to the tip. */
static size_t
trace_heart (PleatSpot *corners)
{
  const size_t half = HEART_CORNERS / 2;
  const double radius = 0.275;
  const PleatSpot lobe = { 0.5 - radius, -0.19 };
  const double notch_turn = -asin (lobe.x / radius) / (2 * acos (-1));
  const double last_turn = 0.365;

  for (size_t i = 0; i < half; i++) {
    const double turn = notch_turn + (last_turn - notch_turn) * (double) i / (double) (half - 1);

    corners[i] = spot_along (lobe, on_circle (radius, turn), 1);
    if (i > 0)
      corners[HEART_CORNERS - i] = (PleatSpot){ -corners[i].x, corners[i].y };
  }
  corners[half] = (PleatSpot){ 0, 0.47 };
  return HEART_CORNERS;
}

/* Half a circle on the left, and a flatter arc back between its ends. */
static size_t
trace_moon (PleatSpot *corners)
{
  const size_t count = 2 * (size_t) MOON_ARC_SIDES;

  for (size_t i = 0; i < count; i++) {
    const PleatSpot corner = on_circle (0.5, 0.5 + (double) i / (double) count);

    corners[i] = (PleatSpot){ 0.25 + corner.x * (corner.x < 0 ? 1 : -0.4), corner.y };
  }
  return count;
}

static size_t
trace_upright (PleatPunchShape shape, PleatSpot *corners)
{
  switch (shape) {
  case PLEAT_PUNCH_ROUND:
    return trace_ring (ROUND_CORNERS, 0, 0.5, 0.5, corners);
  case PLEAT_PUNCH_SQUARE:
    return trace_ring (4, 0.125, sqrt (0.5), sqrt (0.5), corners);
  case PLEAT_PUNCH_TRIANGLE:
    return trace_ring (3, 0, 1 / sqrt (3), 1 / sqrt (3), corners);
  case PLEAT_PUNCH_HEART:
    return trace_heart (corners);
  case PLEAT_PUNCH_STAR:
    return trace_ring (10, 0, 0.5 / on_circle (1, 0.2).x, 0.22, corners);
  case PLEAT_PUNCH_MOON:
    return trace_moon (corners);
  }
  return 0;
}

size_t
pleat_punch_trace (PleatPunchShape shape, PleatSpot centre, double size, double degrees,
                   PleatSpot *corners)
{
  const PleatPose pose = { .origin = centre,
                           .across = on_circle (size, degrees / 360 + 0.25),
                           .down = on_circle (size, degrees / 360 + 0.5) };
  const size_t count = trace_upright (shape, corners);

  for (size_t i = 0; i < count; i++)
    corners[i] = pleat_pose_apply (pose, corners[i]);
  return count;
}
