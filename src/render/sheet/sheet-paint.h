/* Paints paper at rest. */
#pragma once

#include "sheet-scene.h"

void sheet_paint (const Stage *stage, SheetScene *scene);

/* The same without its shadow on the desk. */
void sheet_paint_in_the_air (const Stage *stage, SheetScene *scene);

/* The sheet as it looks turned over left to right, within the same bounds. */
void sheet_paint_back (const Stage *stage, SheetScene *scene);

/* Over the opened sheet: lights the points that sheet_scene_probe gave. */
void sheet_paint_places (const Stage *stage, const GArray *places);
