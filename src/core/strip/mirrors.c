/* Finds each mirror by comparing creases outwards from its middle. That is quick because wide
 * mirrors are rare: among any r + 1 creases in a row, at most two have r opposite pairs around them
 * (docs/solver.md). So the widths of all mirrors add up to O(n log n), and each loop here runs
 * O(log n) times a crease. */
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
link_better_creases (Mirror *mirrors, int width)
{
  for (int crease = width - 1; crease > 0; crease--) {
    int next = crease + 1;

    while (next < width && mirrors[next].start >= mirrors[crease].start)
      next = mirrors[next].next_better;
    mirrors[crease].next_better = next;
  }
}

/* A way out leads to creases nearer the end, whose own ways are known by then. */
static void
link_ways_out (Mirror *mirrors, int width)
{
  for (int crease = 1; crease < width; crease++) {
    Mirror *mirror = &mirrors[crease];
    int last = crease;

    mirror->next_out = mirrors_find_best (mirrors, mirror->start, crease);
    mirror->folds_out = mirrors[mirror->next_out].folds_out + 1;
    for (int next = mirror->next_out;
         next != 0 && mirror_stop (mirrors, next) <= mirror_stop (mirrors, crease);
         next = mirrors[last].next_out)
      last = mirrors[next].last_covered;
    mirror->last_covered = last;
  }
}

void
mirrors_build (const uint8_t *creases, int width, Mirror *from_left, Mirror *from_right)
{
  from_left[0] = from_right[0] = (Mirror){ .next_better = width };
  for (int place = 1; place < width; place++) {
    const int panels = count_opposite_pairs (creases, width - 1, place - 1) + 1;

    from_left[place].start = place - panels;
    from_right[width - place].start = width - place - panels;
  }
  link_better_creases (from_left, width);
  link_better_creases (from_right, width);
  link_ways_out (from_left, width);
  link_ways_out (from_right, width);
}
