/* For a screen: many small shapes, written straight into its pixels. */
#pragma once

#include "stage.h"

/* Paints the stage's source through an array of Disc, many times faster than cairo would fill them.
 * Each is scaled by `size`, and what lies outside the box may be left out. */
void pixels_paint_discs (const Stage *stage, Box box, const GArray *discs, double size);

/* Strokes an array of Segment, with the same gain where there are many. Their ends are only roughly
 * square, so the width should be a few pixels at most. */
void pixels_stroke_segments (const Stage *stage, const GArray *segments, Colour colour,
                             double width);

/* The same for the stage's path, which it uses up. The path's loops must not be closed. */
void pixels_stroke_path (const Stage *stage, Colour colour, double width);
