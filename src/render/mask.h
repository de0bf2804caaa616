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

/* How much of the pixel that starts at `pixel` lies between two positions. */
static inline double
measure_overlap (int pixel, double from, double to)
{
  return MIN (to, pixel + 1) - MAX (from, pixel);
}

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

  for (int column = clamp_to_pixels (left, columns); column < columns && column < right; column++) {
    const double middle = from.y + slope * (column + 0.5 - from.x);
    const double weight = 255 * measure_overlap (column, left, right);

    for (int row = clamp_to_pixels (middle - reach, rows); row < rows && row < middle + reach;
         row++)
      cover (data, column * column_stride + row * row_stride,
             (int) (weight * measure_overlap (row, middle - reach, middle + reach) + 0.5));
  }
}
