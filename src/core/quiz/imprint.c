#include "imprint.h"

#include "../numbers.h"
#include "../paper/plane.h"

#include <stdlib.h>

/* A little past the true middle, so that errors in the last bits decide nothing. */
static const double dot_middle = 0.5 + 1e-3;

static int
count_bits (uint64_t bits)
{
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return (int) (((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

static double
get_dots_per_cell (PleatSpot size)
{
  return IMPRINT_SIDE / fmax (size.x, size.y);
}

/* The dots of a row whose middles lie to the right of x. */
static uint64_t
dots_right_of (double x)
{
  const double first = floor (x + dot_middle);

  if (first >= IMPRINT_SIDE)
    return 0;
  return first <= 0 ? UINT64_MAX : UINT64_MAX << (int) first;
}

/* Each time that the outline crosses the row, inside and outside change places. */
static uint64_t
fill_row (const PleatSpot *corners, size_t count, double radius, double y)
{
  const double above = corners[0].y - y;
  uint64_t dots = 0;

  if (count == 1 && fabs (above) < radius) {
    const double half = sqrt (radius * radius - above * above);

    return dots_right_of (corners[0].x - half) ^ dots_right_of (corners[0].x + half);
  }
  for (size_t i = 0; i < count; i++) {
    const PleatSpot from = corners[i];
    const PleatSpot to = corners[(i + 1) % count];

    if ((from.y < y) != (to.y < y))
      dots ^= dots_right_of (spot_between (from, to, (y - from.y) / (to.y - from.y)).x);
  }
  return dots;
}

int
imprint_make (Imprint *imprint, const Opening *opening, PleatSpot size, const PleatHinge *mirror)
{
  const double scale = get_dots_per_cell (size);
  const double radius = PLEAT_HOLE_RADIUS * scale;
  int shared = 0;

  *imprint = (Imprint){ 0 };
  for (const Gap *gap = opening->gaps; gap < opening->gaps + opening->count; gap++) {
    PleatSpot corners[GAP_ROOM] = { { 0, 0 } };

    for (size_t i = 0; i < gap->count; i++)
      corners[i] =
          spot_along ((PleatSpot){ 0, 0 },
                      mirror ? hinge_mirror (*mirror, gap->corners[i]) : gap->corners[i], scale);

    const PleatFrame bounds =
        frame_grown (shape_of (corners, gap->count).bounds, gap->count == 1 ? radius : 0);

    for (int row = max_int ((int) bounds.top, 0); row < IMPRINT_SIDE && row < bounds.bottom;
         row++) {
      const uint64_t dots = fill_row (corners, gap->count, radius, row + dot_middle);

      shared += count_bits (imprint->rows[row] & dots);
      imprint->rows[row] |= dots;
    }
  }
  return shared;
}

PleatStatus
imprint_take_from_paper (Imprint *imprint, const PleatPaper *paper, PleatSpot size)
{
  const double scale = get_dots_per_cell (size);
  PleatSpot *holes = NULL;
  const PleatStatus status = pleat_paper_list_holes (paper, &holes);

  *imprint = (Imprint){ 0 };
  for (int row = 0; status == PLEAT_OK && row < IMPRINT_SIDE; row++)
    for (int column = 0; column < IMPRINT_SIDE; column++) {
      const PleatSpot spot = { (column + dot_middle) / scale, (row + dot_middle) / scale };
      bool is_gone = !pleat_paper_locate (paper, spot, &(PleatSpot){ 0, 0 });

      for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
        is_gone |= spot_distance (spot, holes[i]) < PLEAT_HOLE_RADIUS;
      if (is_gone && spot.x < size.x && spot.y < size.y)
        imprint->rows[row] |= UINT64_C (1) << column;
    }
  free (holes);
  return status;
}

int
imprint_measure_difference (const Imprint *imprint, const Imprint *other)
{
  int dots = 0;

  for (int row = 0; row < IMPRINT_SIDE; row++)
    dots += count_bits (imprint->rows[row] ^ other->rows[row]);
  return dots;
}

bool
imprints_differ_plainly (const Imprint *imprint, const Imprint *other)
{
  for (int row = 0; row + 2 < IMPRINT_SIDE; row++) {
    uint64_t in_three_rows = UINT64_MAX;

    for (int i = row; i < row + 3; i++)
      in_three_rows &= imprint->rows[i] ^ other->rows[i];
    if (in_three_rows & in_three_rows << 1 & in_three_rows << 2)
      return true;
  }
  return false;
}

int
imprint_measure_round_hole (PleatSpot size)
{
  const double radius = PLEAT_HOLE_RADIUS * get_dots_per_cell (size);

  return (int) (acos (-1) * radius * radius);
}

/* Each run of dots in a row counts as a hole, less one for each place where it touches a run in the
 * row above. Runs are first widened by a dot, so that touching at a corner counts. */
int
imprint_count_holes (const Imprint *imprint)
{
  int count = 0;

  for (int row = 0; row < IMPRINT_SIDE; row++) {
    const uint64_t dots = imprint->rows[row] | imprint->rows[row] << 1;
    const uint64_t touching =
        row > 0 ? dots & (imprint->rows[row - 1] | imprint->rows[row - 1] << 1) : 0;

    count += count_bits (dots & ~(dots << 1)) - count_bits (touching & ~(touching << 1));
  }
  return count;
}

uint64_t
imprint_hash (const Imprint *imprint)
{
  uint64_t hash = 0;

  for (int row = 0; row < IMPRINT_SIDE; row++)
    hash = (hash ^ hash >> 29 ^ imprint->rows[row]) * 0x9e3779b97f4a7c15U + 1;
  return hash;
}
