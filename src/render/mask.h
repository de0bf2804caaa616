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

/* A thin line as it goes from column to column of a mask. A steep one has x and y swapped, so that
 * its columns are the mask's rows. */
typedef struct {
  double left, right; /* its ends */
  int first, end;     /* the columns that it is in */
  int rows;
  gsize column_stride, row_stride;
  gint64 edge, step, thickness; /* its top in the first column, and how far that moves in each */
} MaskLine;

static inline MaskLine
mask_lay_line (const Mask *mask, Segment segment, double width)
{
  Point from = camera_to_view (mask->from_view, segment.from);
  Point to = camera_to_view (mask->from_view, segment.to);
  const gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  const int columns = is_steep ? mask->height : mask->width;

  if (is_steep) {
    from = (Point){ from.y, from.x };
    to = (Point){ to.y, to.x };
  }
  if (from.x == to.x)
    return (MaskLine){ 0 };

  const double slope = (to.y - from.y) / (to.x - from.x);
  const double reach = width * mask->from_view.scale * sqrt (1 + slope * slope) / 2;
  const int first = clamp_to_pixels (MIN (from.x, to.x), columns);

  return (MaskLine){
    .left = MIN (from.x, to.x),
    .right = MAX (from.x, to.x),
    .first = first,
    .end = clamp_to_pixels (ceil (MAX (from.x, to.x)), columns),
    .rows = is_steep ? mask->width : mask->height,
    .column_stride = is_steep ? mask->stride : 1,
    .row_stride = is_steep ? 1 : mask->stride,
    .edge = (gint64) ((from.y + slope * (first + 0.5 - from.x) - reach) * PARTS_IN_A_ROW),
    .step = (gint64) (slope * PARTS_IN_A_ROW),
    .thickness = (gint64) (2 * reach * PARTS_IN_A_ROW),
  };
}

/* In each column, this covers the pixels that the line's thickness reaches. `cover` gets each
 * pixel's index and how much of it is covered. It is inline so that those calls cost nothing. */
static inline void
mask_walk_line (MaskLine line, void (*cover) (gpointer data, gsize pixel, int shade), gpointer data)
{
  for (int column = line.first; column < line.end; column++, line.edge += line.step) {
    const gint64 weight =
        column == line.first || column == line.end - 1
            ? (gint64) (255 * (MIN (line.right, column + 1) - MAX (line.left, column)))
            : 255;
    const gint64 bottom = MIN (line.edge + line.thickness, (gint64) line.rows * PARTS_IN_A_ROW);

    for (gint64 top = MAX (line.edge, 0); top < bottom;) {
      const gint64 row = top / PARTS_IN_A_ROW;
      const gint64 next = MIN ((row + 1) * PARTS_IN_A_ROW, bottom);

      cover (data, column * line.column_stride + row * line.row_stride,
             (int) (((next - top) * weight + PARTS_IN_A_ROW / 2) / PARTS_IN_A_ROW));
      top = next;
    }
  }
}
