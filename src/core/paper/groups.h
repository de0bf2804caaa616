/* Sorts numbered things into groups that hold together, when joins are given one at a time. Each
 * thing has a parent in its group, and the parents lead to its lowest member, which is its root. At
 * first each thing is its own parent. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* This also shortens the way for the next time. */
static inline uint32_t
groups_find_root (uint32_t *parents, uint32_t member)
{
  while (parents[member] != member) {
    parents[member] = parents[parents[member]];
    member = parents[member];
  }
  return member;
}

/* False if the two were in one group already. */
static inline bool
groups_join (uint32_t *parents, uint32_t a, uint32_t b)
{
  const uint32_t first = groups_find_root (parents, a);
  const uint32_t second = groups_find_root (parents, b);

  parents[first > second ? first : second] = first > second ? second : first;
  return first != second;
}
