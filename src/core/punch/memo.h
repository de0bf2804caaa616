/* What a search has found out about the positions that it has met. Once it is full, a new position
 * takes the place of an old one. The search is then slower, but still exact. */
#pragma once

#include "position.h"

enum {
  NO_ANSWER = UINT8_MAX /* as a number of folds */
};

/* The fewest folds that a position needs are known to lie between these two. */
typedef struct {
  uint8_t least, most;
} Bounds;

typedef struct MemoEntry MemoEntry;

/* A hash table. One that is all zeros is empty. */
typedef struct {
  MemoEntry *entries;
  size_t count, room;
} Memo;

/* A position that it does not have gets the widest bounds: 0 and NO_ANSWER. */
Bounds memo_find (const Memo *memo, const PositionKey *key);

/* False if there is no memory. */
bool memo_keep (Memo *memo, const PositionKey *key, Bounds bounds);
void memo_clear (Memo *memo);
