/* A picture as greys, which is all that a knitting card needs of it. A picture never changes once
 * it is made, so threads may share it. */
#pragma once

#include <glib.h>
#include <pleat/pleat.h>

enum {
  PICTURE_WHITE = 255,
  PICTURE_USUAL_THRESHOLD = 50, /* in percent of white */
  /* The most cells to a side that a chart is searched for. It is more than a card holds, so that a
   * chart that is too long is still recognised, and can be refused for its length. */
  PICTURE_MOST_CELLS = 2 * PLEAT_MAX_KNITTING_ROWS,
};

typedef struct {
  int width, height;
  guint8 greys[]; /* row after row, from 0 for black */
} Picture;

typedef struct {
  int x, y, width, height;
} PictureArea;

/* An area of a picture, divided into equal cells. */
typedef struct {
  PictureArea area;
  int rows, columns;
  gboolean is_chart; /* the cells are drawn in the picture, so only their middles count */
} PictureGrid;

typedef struct {
  int darkest, lightest;
} GreyRange;

/* It is black until the caller fills it in. */
Picture *picture_new (int width, int height);
Picture *picture_ref (Picture *picture);
void picture_unref (Picture *picture);

static inline const guint8 *
picture_get_row (const Picture *picture, int y)
{
  return picture->greys + (gsize) y * picture->width;
}

GreyRange picture_find_range (const Picture *picture);

/* Whether the greys differ by more than the noise of a scan or a JPEG. */
gboolean grey_range_has_contrast (GreyRange range);

/* The pixels that count for a cell. There is always at least one. */
PictureArea picture_grid_get_cell (const PictureGrid *grid, int row, int column);

/* The same area in so many columns, with as many rows as keep its shape. */
PictureGrid picture_grid_with_columns (const PictureGrid *grid, int columns);

/* A picture with one pixel for each cell, of that cell's mean grey. */
Picture *picture_sample (const Picture *picture, const PictureGrid *grid);

/* Whether the threshold puts all of the greys on one side. */
gboolean grey_range_is_one_colour (GreyRange range, int threshold);

/* The usual threshold, unless that would make a picture with contrast all one colour. It is then
 * midway between the darkest and the lightest pixel. */
int picture_suggest_threshold (const Picture *picture);

/* A stitch for each pixel, with a hole where it is darker than the threshold. */
PleatStatus picture_to_motif (const Picture *picture, int threshold, PleatMotif **motif);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, picture_unref)
