/* Each axis is counted on its own. Suppose a picture is 60 pixels wide, and dark meets light only
 * at x = 20, 30 and 50. With 2 cells of 30 pixels, the edges at 20 and 50 would lie inside cells,
 * and with 3 of 20, so would those at 30 and 50. With 6 cells of 10 all three lie on borders, so
 * there are 6 columns. 12 cells would fit too, but no better. Scaling and JPEG move edges a little,
 * so a fit is measured as a distance, and need not be exact. */
#include "picture-blocks.h"

#include <math.h>
#include <stdlib.h>

enum {
  LEAST_CELL_SIDE = 2,
  MOST_BLUR = 24, /* the pixels that an edge may take from dark to light */
  MOST_EDGE_PLACES = 8 * PICTURE_MOST_CELLS,
};

/* At this x or y, `length` pixels are dark where the pixel before is light, or the reverse. */
typedef struct {
  int place, length;
} Edge;

typedef struct {
  int length;
  int *crossings; /* the length of the edge at each place */
  int cells;
} Axis;

/* A smooth shading passes from dark to light too, but by steps too small to be a cell's edge. */
static inline gboolean
is_edge (int grey, int neighbour, GreyRange range)
{
  const int cut = (range.darkest + range.lightest + 1) / 2;

  return (grey < cut) != (neighbour < cut) &&
         abs (grey - neighbour) * MOST_BLUR >= range.lightest - range.darkest;
}

static void
count_crossings (const Picture *picture, GreyRange range, Axis *across, Axis *down)
{
  for (int y = 0; y < picture->height; y++) {
    const guint8 *row = picture_get_row (picture, y);
    const guint8 *above = picture_get_row (picture, MAX (y - 1, 0));

    for (int x = 0; x < picture->width; x++) {
      across->crossings[x] += is_edge (row[x], row[MAX (x - 1, 0)], range);
      down->crossings[y] += is_edge (row[x], above[x], range);
    }
  }
}

/* How badly cells of this side fit: the edges' mean distance from the nearest border, in cells,
 * less the half pixel that rounding explains. It is infinite if a stitch would be lost, which shows
 * as an edge inside a cell that is nearly as long as the cell, or as many short ones. */
static double
measure_misfit (const GArray *edges, double side)
{
  const double far = MIN (0.3 * side, 2 + 0.05 * side);
  double sum = 0;
  double total = 0;
  double stray = 0;

  for (guint i = 0; i < edges->len; i++) {
    const Edge edge = g_array_index (edges, Edge, i);
    const double distance = fabs (remainder (edge.place, side));

    if (distance > far && edge.length >= side * 0.7)
      return INFINITY;
    stray += distance > far ? edge.length : 0;
    sum += MAX (distance - 0.5, 0) / side * edge.length;
    total += edge.length;
  }
  if (stray > MAX (side / 2, 0.03 * total))
    return INFINITY;
  return total > 0 ? sum / total : 0;
}

static gboolean
count_cells (Axis *axis)
{
  /* Smaller cells must fit clearly better, since they have more borders to be near by chance. */
  const double clearly = 0.02;
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  double best = INFINITY;

  for (int place = 0; place < axis->length; place++) {
    const Edge edge = { .place = place, .length = axis->crossings[place] };

    if (edge.length > 0)
      g_array_append_val (edges, edge);
    if (edges->len > MOST_EDGE_PLACES)
      return FALSE;
  }
  for (int cells = 1; cells <= MIN (axis->length / LEAST_CELL_SIDE, PICTURE_MOST_CELLS); cells++) {
    const double misfit = measure_misfit (edges, (double) axis->length / cells);

    if (misfit + clearly < best) {
      best = misfit;
      axis->cells = cells;
    }
  }
  return isfinite (best);
}

static double
get_side (const Axis *axis)
{
  return (double) axis->length / axis->cells;
}

/* Where every column or row of a motif comes twice, its cells seem twice as long. No stitch has
 * such a shape, so these are divided into squares, or as nearly as can be. */
static void
divide_long_cells (Axis *longer, Axis *shorter)
{
  const double most_stitch_ratio = 1.55;
  const double ratio = get_side (longer) / get_side (shorter);

  if (ratio <= most_stitch_ratio)
    return;
  for (int parts = 1; parts <= 3 && get_side (shorter) / parts >= LEAST_CELL_SIDE; parts++)
    if (fabs (round (ratio * parts) / (ratio * parts) - 1) < 0.02) {
      longer->cells *= (int) lround (ratio * parts);
      shorter->cells *= parts;
      return;
    }
  longer->cells *= (int) MAX (lround (ratio), 2);
}

gboolean
picture_find_blocks (const Picture *picture, GreyRange range, PictureGrid *grid)
{
  g_autofree int *at_columns = g_new0 (int, picture->width);
  g_autofree int *at_rows = g_new0 (int, picture->height);
  Axis across = { .length = picture->width, .crossings = at_columns };
  Axis down = { .length = picture->height, .crossings = at_rows };

  count_crossings (picture, range, &across, &down);
  if (!count_cells (&across) || !count_cells (&down) || across.cells * down.cells == 1)
    return FALSE;
  if (get_side (&across) > get_side (&down))
    divide_long_cells (&across, &down);
  else
    divide_long_cells (&down, &across);
  *grid = (PictureGrid){ .area = { .width = picture->width, .height = picture->height },
                         .rows = down.cells,
                         .columns = across.cells,
                         .is_chart = TRUE };
  return TRUE;
}
