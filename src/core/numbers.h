#pragma once

#include <stddef.h>

static inline int
min_int (int a, int b)
{
  return a < b ? a : b;
}

static inline int
max_int (int a, int b)
{
  return a > b ? a : b;
}

static inline size_t
min_size (size_t a, size_t b)
{
  return a < b ? a : b;
}

static inline size_t
max_size (size_t a, size_t b)
{
  return a > b ? a : b;
}

/* C's division rounds towards zero. The divisor is positive. */
static inline int
divide_down (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

static inline int
divide_up (int value, int divisor)
{
  return -divide_down (-value, divisor);
}
