#include "memo.h"

#include <stdlib.h>
#include <string.h>

enum {
  FIRST_ROOM = 1 << 7,
  MOST_ROOM = 1 << 23, /* 384 MiB, and half as much again while it grows to that */
  PLACES_TRIED = 8,
};

struct MemoEntry {
  PositionKey key;
  Bounds bounds; /* `most` is 0 in an empty entry */
};

static size_t
hash (const PositionKey *key)
{
  uint64_t mixed = 0;

  for (int i = 0; i < KEY_WORDS; i++) {
    mixed = (mixed ^ key->words[i]) * 0x9e3779b97f4a7c15U;
    mixed ^= mixed >> 32;
  }
  return (size_t) mixed;
}

static bool
has_key (const MemoEntry *entry, const PositionKey *key)
{
  return memcmp (&entry->key, key, sizeof *key) == 0;
}

/* The key's entry, or an empty one, or else the one nearby that is cheapest to work out again. */
static MemoEntry *
find_entry (const Memo *memo, const PositionKey *key)
{
  const size_t first = hash (key);
  MemoEntry *cheapest = NULL;

  for (size_t i = 0; i < PLACES_TRIED; i++) {
    MemoEntry *entry = &memo->entries[(first + i) & (memo->room - 1)];

    if (entry->bounds.most == 0 || has_key (entry, key))
      return entry;
    if (!cheapest || entry->bounds.least < cheapest->bounds.least)
      cheapest = entry;
  }
  return cheapest;
}

Bounds
memo_find (const Memo *memo, const PositionKey *key)
{
  const MemoEntry *entry = memo->entries ? find_entry (memo, key) : NULL;

  return entry && has_key (entry, key) ? entry->bounds : (Bounds){ .least = 0, .most = NO_ANSWER };
}

static void
put (Memo *memo, const PositionKey *key, Bounds bounds)
{
  MemoEntry *entry = find_entry (memo, key);

  memo->count += entry->bounds.most == 0;
  *entry = (MemoEntry){ .key = *key, .bounds = bounds };
}

static bool
grow (Memo *memo)
{
  Memo grown = { .room = memo->entries ? 2 * memo->room : FIRST_ROOM };

  grown.entries = calloc (grown.room, sizeof (MemoEntry));
  if (!grown.entries)
    return false;
  for (size_t i = 0; memo->entries && i < memo->room; i++)
    if (memo->entries[i].bounds.most > 0)
      put (&grown, &memo->entries[i].key, memo->entries[i].bounds);
  free (memo->entries);
  *memo = grown;
  return true;
}

bool
memo_keep (Memo *memo, const PositionKey *key, Bounds bounds)
{
  if ((!memo->entries || (2 * memo->count >= memo->room && memo->room < MOST_ROOM)) && !grow (memo))
    return false;
  put (memo, key, bounds);
  return true;
}

void
memo_clear (Memo *memo)
{
  free (memo->entries);
  *memo = (Memo){ 0 };
}
