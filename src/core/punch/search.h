/* Finds the fewest folds by asking whether 0 will do, then 1, and so on. docs/one-punch.md explains
 * why that is exact, with an example. */
#pragma once

#include "memo.h"

/* The fields down to `watch_data` are the caller's to set, and the rest start as zeros. The target
 * may change between calls, because what the memo knows of a position holds whichever target it
 * came from. */
typedef struct {
  PleatTarget target;
  PleatFoldLines lines;
  PleatTargetWatchFunc watch;
  void *watch_data;

  Memo memo;
  int least_folds;
  uint64_t positions;
  PleatStatus status; /* after a failure, no result counts */
} Search;

/* How many more folds the sheet needs, or NO_ANSWER. */
int search_count_folds (Search *search, const PleatSheet *sheet);

/* The next step for a sheet that is known to need this many more folds. */
PleatStep search_find_step (Search *search, const PleatSheet *sheet, int folds_left);
