/* For a screen: a piece of the view as real pixels, which can be kept, or written one by one. */
#pragma once

#include "stage.h"

/* A clear image that covers the part of the box that is in view. It has the view's coordinates, and
 * the screen's density. */
cairo_surface_t *pixels_new (const Stage *stage, Box box, cairo_format_t format);

/* A disc as the view shows it, which is an ellipse if its paper is tilted. */
typedef struct {
  Point centre;
  Point across, down; /* two radii that are square to each other on the paper */
} Disc;

static inline Disc
disc_around (Point centre, double radius)
{
  return (Disc){ .centre = centre, .across = { radius, 0 }, .down = { 0, radius } };
}

/* Paints the stage's source through an array of Disc, many times faster than cairo would fill them.
 * Each is scaled by `size`, and what lies outside the box may be left out. */
void pixels_paint_discs (const Stage *stage, Box box, const GArray *discs, double size);

/* Strokes an array of Segment, with the same gain where there are many. Their ends are only roughly
 * square, so the width should be a few pixels at most. */
void pixels_stroke_segments (const Stage *stage, const GArray *segments, Colour colour,
                             double width);

/* The same for the stage's path, which it uses up. The path's loops must not be closed. */
void pixels_stroke_path (const Stage *stage, Colour colour, double width);
