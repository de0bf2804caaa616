#include "picture.h"

#include <math.h>

enum {
  LEAST_CONTRAST = 24
};

Picture *
picture_new (int width, int height)
{
  Picture *picture = g_atomic_rc_box_alloc0 (sizeof (Picture) + (gsize) width * height);

  picture->width = width;
  picture->height = height;
  return picture;
}

Picture *
picture_ref (Picture *picture)
{
  return g_atomic_rc_box_acquire (picture);
}

void
picture_unref (Picture *picture)
{
  g_atomic_rc_box_release (picture);
}

GreyRange
picture_find_range (const Picture *picture)
{
  GreyRange range = { .darkest = PICTURE_WHITE, .lightest = 0 };

  for (gsize i = 0; i < (gsize) picture->width * picture->height; i++) {
    range.darkest = MIN (range.darkest, picture->greys[i]);
    range.lightest = MAX (range.lightest, picture->greys[i]);
  }
  return range;
}

gboolean
grey_range_has_contrast (GreyRange range)
{
  return range.lightest - range.darkest >= LEAST_CONTRAST;
}

typedef struct {
  int start, length;
} Span;

/* Divides a length into `count` equal parts, and gives the pixels of one. The fraction `trimmed` is
 * left off each of its ends, but at least one pixel remains. */
static Span
get_part (int length, int count, int index, double trimmed)
{
  const double side = (double) length / count;
  const int start = (int) lround ((index + trimmed) * side);
  const int end = (int) lround ((index + 1 - trimmed) * side);

  if (end > start)
    return (Span){ .start = start, .length = end - start };
  return (Span){ .start = (int) ((index + 0.5) * side), .length = 1 };
}

PictureArea
picture_grid_get_cell (const PictureGrid *grid, int row, int column)
{
  const double trimmed = grid->is_chart ? 0.33 : 0;
  const Span across = get_part (grid->area.width, grid->columns, column, trimmed);
  const Span down = get_part (grid->area.height, grid->rows, row, trimmed);

  return (PictureArea){ .x = grid->area.x + across.start,
                        .y = grid->area.y + down.start,
                        .width = across.length,
                        .height = down.length };
}

PictureGrid
picture_grid_with_columns (const PictureGrid *grid, int columns)
{
  const double rows = round ((double) grid->rows * columns / grid->columns);

  if (columns == grid->columns)
    return *grid;
  return (PictureGrid){ .area = grid->area,
                        .rows = (int) CLAMP (rows, 1, G_MAXINT),
                        .columns = columns };
}

static guint8
find_mean (const Picture *picture, PictureArea area)
{
  const guint64 count = (guint64) area.width * area.height;
  guint64 sum = 0;

  for (int y = area.y; y < area.y + area.height; y++) {
    const guint8 *row = picture_get_row (picture, y);

    for (int x = area.x; x < area.x + area.width; x++)
      sum += row[x];
  }
  return (guint8) ((sum + count / 2) / count);
}

Picture *
picture_sample (const Picture *picture, const PictureGrid *grid)
{
  Picture *cells = picture_new (grid->columns, grid->rows);
  guint8 *grey = cells->greys;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      *grey++ = find_mean (picture, picture_grid_get_cell (grid, row, column));
  return cells;
}

static gboolean
is_dark (int grey, int threshold)
{
  return grey * 100 < threshold * PICTURE_WHITE;
}

gboolean
grey_range_is_one_colour (GreyRange range, int threshold)
{
  return is_dark (range.darkest, threshold) == is_dark (range.lightest, threshold);
}

int
picture_suggest_threshold (const Picture *picture)
{
  const GreyRange range = picture_find_range (picture);

  if (grey_range_is_one_colour (range, PICTURE_USUAL_THRESHOLD) && grey_range_has_contrast (range))
    return (int) lround ((range.darkest + range.lightest) / 2.0 * 100 / PICTURE_WHITE);
  return PICTURE_USUAL_THRESHOLD;
}

PleatStatus
picture_to_motif (const Picture *picture, int threshold, PleatMotif **motif)
{
  const PleatStatus status = pleat_motif_new (picture->height, picture->width, motif);

  for (int y = 0; status == PLEAT_OK && y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      pleat_motif_set_hole (*motif, y, x, is_dark (picture_get_row (picture, y)[x], threshold));
  return status;
}
