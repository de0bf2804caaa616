/* Among any r + 1 creases in a row, at most two have r opposite pairs around them (docs/solver.md).
 * So all mirrors together are O(n log n) wide, and each loop here runs O(log n) times a crease. */
#include "mirrors.h"

#include "../numbers.h"

static int
count_opposite_pairs (const uint8_t *creases, int count, int index)
{
  const int room = min_int (index, count - index - 1);
  int pairs = 0;

  while (pairs < room && creases[index - pairs - 1] != creases[index + pairs + 1])
    pairs++;
  return pairs;
}

static void
link_sooner_starts (Mirror *mirrors, int width)
{
  for (int crease = width - 1; crease > 0; crease--) {
    int next = crease + 1;

    while (next < width && mirrors[next].start >= mirrors[crease].start)
      next = mirrors[next].next;
    mirrors[crease].next = next;
  }
}

static void
link_ways_out (Mirror *mirrors, int width)
{
  for (int crease = 1; crease < width; crease++) {
    Mirror *mirror = &mirrors[crease];
    int last = crease;

    mirror->then = mirrors_find_best (mirrors, mirror->start, crease);
    mirror->folds = mirrors[mirror->then].folds + 1;
    for (int then = mirror->then;
         then != 0 && mirror_end (mirrors, then) <= mirror_end (mirrors, crease);
         then = mirrors[last].then)
      last = mirrors[then].last_narrower;
    mirror->last_narrower = last;
  }
}

void
mirrors_build (const uint8_t *creases, int width, Mirror *from_left, Mirror *from_right)
{
  from_left[0] = from_right[0] = (Mirror){ .next = width };
  for (int place = 1; place < width; place++) {
    const int panels = count_opposite_pairs (creases, width - 1, place - 1) + 1;

    from_left[place].start = place - panels;
    from_right[width - place].start = width - place - panels;
  }
  link_sooner_starts (from_left, width);
  link_sooner_starts (from_right, width);
  link_ways_out (from_left, width);
  link_ways_out (from_right, width);
}
