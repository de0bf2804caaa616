/* Our own generator, because rand() differs between machines. It is SplitMix64. */
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

/* From 0 to count - 1. */
static inline int
random_below (Random *random, int count)
{
  uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;

  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
  return (int) ((mixed ^ mixed >> 31) % (uint64_t) count);
}

/* Fills the array with the numbers from 0 to count - 1, in any order. */
static inline void
random_order (Random *random, int *order, int count)
{
  for (int i = 0; i < count; i++) {
    const int place = random_below (random, i + 1);

    order[i] = place < i ? order[place] : i;
    order[place] = i;
  }
}
