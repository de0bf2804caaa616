/* Finds the grid step that the pointer or the keyboard's cursor picks. Points are in the scene's
 * content units. */
#pragma once

#include "sheet-scene.h"

typedef enum {
  AIM_EDGE,
  AIM_CORNER,
  AIM_PUNCH,
} Aim;

typedef struct {
  Aim aim;
  PleatDirection direction;
  int grain; /* PLEAT_UNIT or PLEAT_HALF_UNIT: the spacing of the lines on offer */
  /* The lines on offer go through the cells' corners, even where the frame runs between them. */
  gboolean keeps_to_corners;
} Tool;

/* A flap that is being dragged. */
typedef struct {
  Line hinge;     /* where it bends now */
  PleatFold fold; /* what letting go would do; nothing, if its distance is 0 */
} Carry;

/* The nearest line or place. For a fold, the side that the point is on is the flap. */
gboolean sheet_pick_step (SheetScene *scene, Point point, Tool tool, PleatStep *step);

/* The paper was taken at `grab`, and the pointer is now at `point`. A grab within `tolerance` of an
 * edge or corner of the frame takes that; elsewhere the way it moves picks the side. */
gboolean sheet_pick_carry (SheetScene *scene, Point grab, Point point, double tolerance, Tool tool,
                           Carry *carry);

/* Where the keyboard's cursor goes when it moves by so many stops, which may be none. */
Point sheet_pick_cursor (SheetScene *scene, Tool tool, Point cursor, Point by);
