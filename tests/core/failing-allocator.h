/* An allocator that fails on demand, for one source file of a test to include. The linker sends the
 * core's calls here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

void *__real_malloc (size_t size);
void *__real_calloc (size_t count, size_t size);
void *__real_realloc (void *block, size_t size);
void __real_free (void *block);
void *__wrap_malloc (size_t size);
void *__wrap_calloc (size_t count, size_t size);
void *__wrap_realloc (void *block, size_t size);
void __wrap_free (void *block);

static long live_blocks;
static long countdown; /* the allocation that takes it to 0 fails */

static bool
is_refused (void)
{
  return countdown > 0 && --countdown == 0;
}

static void *
count_block (void *block)
{
  live_blocks += block != NULL;
  return block;
}

void *
__wrap_malloc (size_t size)
{
  return is_refused () ? NULL : count_block (__real_malloc (size));
}

void *
__wrap_calloc (size_t count, size_t size)
{
  return is_refused () ? NULL : count_block (__real_calloc (count, size));
}

void *
__wrap_realloc (void *block, size_t size)
{
  if (!block)
    return __wrap_malloc (size);
  return is_refused () ? NULL : __real_realloc (block, size);
}

void
__wrap_free (void *block)
{
  live_blocks -= block != NULL;
  __real_free (block);
}
