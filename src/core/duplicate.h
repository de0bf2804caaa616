#pragma once

#include <stdlib.h>
#include <string.h>

/* A copy of the block, which goes to free(). NULL without memory. */
static inline void *
duplicate (const void *block, size_t size)
{
  void *copy = malloc (size);

  return copy ? memcpy (copy, block, size) : NULL;
}
