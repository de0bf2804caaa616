#pragma once

#include "sheet-scene.h"

/* A flap on its way. The hinge's normal points into the flap, and the angle runs from 0 to π. */
typedef struct {
  Line hinge;
  PleatDirection direction;
  double angle;
} Swing;

void sheet_paint (const Stage *stage, SheetScene *scene);
void sheet_paint_swing (const Stage *stage, SheetScene *scene, Swing swing);

/* The sheet as it looks turned over left to right, in the same frame. */
void sheet_paint_back (const Stage *stage, SheetScene *scene);

/* One frame between two states. A flap that was carried by hand starts from `first_angle`. */
void sheet_paint_step (const Stage *stage, SheetScene *before, PleatStep step, double progress,
                       double first_angle);

/* Over the painted sheet, as in a diagram: a fold's line and arrow, or a punch's black hole. */
void sheet_paint_signs (const Stage *stage, SheetScene *scene, PleatStep step);

/* Over the opened sheet: lights the points that sheet_scene_probe gave. */
void sheet_paint_places (const Stage *stage, const GArray *places);

/* Over the painted sheet: what a step would do, with its name. */
void sheet_paint_preview (const Stage *stage, SheetScene *scene, PleatStep step);

/* Only the line and the name, for a flap that is already in the hand. */
void sheet_paint_landing (const Stage *stage, SheetScene *scene, PleatFold fold);
