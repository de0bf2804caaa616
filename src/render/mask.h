/* Discs and thin lines, written straight into an image of how much of each pixel they cover. */
#pragma once

#include "stage.h"

/* A pixel runs from 0, which is clear, to 255. */
typedef struct {
  cairo_surface_t *image;
  guint8 *pixels;
  int width, height, stride;
  Camera from_view; /* to its own pixels */
} Mask;

/* A clear mask for the part of the box that is in view. */
Mask mask_new (const Stage *stage, Box box);

/* Paints the stage's source through the mask, and frees the mask. */
void mask_finish (const Stage *stage, Mask mask);

/* The disc is scaled by `size`. Erasing clears the whole box around it. */
void mask_add_disc (Mask mask, Disc disc, double size);
void mask_erase_disc (Mask mask, Disc disc, double size);

/* Covers add up, so segments that meet leave no gap. */
void mask_add_segment (Mask mask, Segment segment, double width);

/* Rounds down, to a number from 0 to `count`. */
static inline int
clamp_to_pixels (double position, int count)
{
  return position > 0 ? (int) MIN (position, count) : 0;
}

/* Rows are counted in this many parts, as whole numbers, which is quicker than floating point. */
#define PARTS_IN_A_ROW 65536

/* Goes from column to column, and in each covers the pixels that the line's thickness reaches. A
 * steep line is done with x and y swapped. `cover` gets each pixel's index and how much
 * of it is covered. This is inline so that the call for each pixel costs nothing. */
static inline void
mask_walk_segment (Mask mask, Segment segment, double width,
                   void (*cover) (gpointer data, gsize pixel, int shade), gpointer data)
{
  Point from = camera_to_view (mask.from_view, segment.from);
  Point to = camera_to_view (mask.from_view, segment.to);
  const gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  const int columns = is_steep ? mask.height : mask.width;
  const int rows = is_steep ? mask.width : mask.height;
  const gsize column_stride = is_steep ? mask.stride : 1;
  const gsize row_stride = is_steep ? 1 : mask.stride;

  if (is_steep) {
    from = (Point){ from.y, from.x };
    to = (Point){ to.y, to.x };
  }
  if (from.x == to.x)
    return;

  const double slope = (to.y - from.y) / (to.x - from.x);
  const double reach = width * mask.from_view.scale * sqrt (1 + slope * slope) / 2;
  const double left = MIN (from.x, to.x);
  const double right = MAX (from.x, to.x);
  const int first = clamp_to_pixels (left, columns);
  const int end = clamp_to_pixels (ceil (right), columns);
  const gint64 step = (gint64) (slope * PARTS_IN_A_ROW);
  const gint64 thickness = (gint64) (2 * reach * PARTS_IN_A_ROW);
  gint64 edge = (gint64) ((from.y + slope * (first + 0.5 - from.x) - reach) * PARTS_IN_A_ROW);

  for (int column = first; column < end; column++, edge += step) {
    const gint64 weight = column == first || column == end - 1
                              ? (gint64) (255 * (MIN (right, column + 1) - MAX (left, column)))
                              : 255;
    const gint64 bottom = MIN (edge + thickness, (gint64) rows * PARTS_IN_A_ROW);

    for (gint64 top = MAX (edge, 0); top < bottom;) {
      const gint64 row = top / PARTS_IN_A_ROW;
      const gint64 next = MIN ((row + 1) * PARTS_IN_A_ROW, bottom);

      cover (data, column * column_stride + row * row_stride,
             (int) (((next - top) * weight + PARTS_IN_A_ROW / 2) / PARTS_IN_A_ROW));
      top = next;
    }
  }
}
