#include "picture-chart.h"

#include "picture-blocks.h"
#include "picture-ruling.h"

#include <stdlib.h>

PictureGrid
picture_get_pixel_grid (const Picture *picture)
{
  return (PictureGrid){ .area = { .width = picture->width, .height = picture->height },
                        .rows = picture->height,
                        .columns = picture->width };
}

static double
find_deviation (const Picture *picture, PictureArea area, int mean)
{
  gint64 sum = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      sum += abs (picture_get_row (picture, y)[x] - mean);
  return (double) sum / area.width / area.height;
}

/* A chart's cells are each of one colour, and a photograph's are not. A JPEG's noise gathers near
 * edges, so small cells are allowed more of it. */
static gboolean
has_flat_cells (const Picture *picture, const PictureGrid *grid, const Picture *means)
{
  const double allowed = 4 + 80.0 * grid->columns / grid->area.width;
  double sum = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      sum += find_deviation (picture, picture_grid_get_cell (grid, row, column),
                             picture_get_row (means, row)[column]);
  return sum / grid->rows / grid->columns <= allowed;
}

typedef enum {
  FIT_NONE,    /* the cells are not each of one colour */
  FIT_BLANK,   /* they are, but all of the same */
  FIT_PATTERN, /* they are, and some differ */
} Fit;

static Fit
judge (const Picture *picture, const PictureGrid *grid)
{
  g_autoptr (Picture) means = picture_sample (picture, grid);

  if (!has_flat_cells (picture, grid, means))
    return FIT_NONE;
  return grey_range_has_contrast (picture_find_range (means)) ? FIT_PATTERN : FIT_BLANK;
}

/* Lines around cells that are all alike are more likely a checked motif than an empty chart, so
 * that reading comes last. */
PictureGrid
picture_find_chart (const Picture *picture)
{
  const GreyRange range = picture_find_range (picture);
  PictureGrid ruled;
  PictureGrid blocks;

  if (!grey_range_has_contrast (range))
    return picture_get_pixel_grid (picture);

  const Fit ruled_fit =
      picture_find_ruling (picture, range, &ruled) ? judge (picture, &ruled) : FIT_NONE;

  if (ruled_fit == FIT_PATTERN)
    return ruled;
  if (picture_find_blocks (picture, range, &blocks) && judge (picture, &blocks) == FIT_PATTERN)
    return blocks;
  return ruled_fit == FIT_BLANK ? ruled : picture_get_pixel_grid (picture);
}
