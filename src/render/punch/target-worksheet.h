#pragma once

#include "quiz/worksheet.h"

#define TARGETS_ON_A_PAGE 3

typedef struct {
  PleatTarget target;
  PleatFoldLines lines;
  PleatModel *answer; /* NULL for a target that is impossible */
} SolvedTarget;

/* An empty array of SolvedTarget, which owns their answers. */
GArray *solved_targets_new (void);
void solved_targets_add (GArray *targets, PleatTarget target, PleatFoldLines lines);

/* Pages with each target beside a square to cut out, then the key on pages of its own. The title
 * may be NULL or empty, for the usual one. It keeps the array, which must not change afterwards. */
Album *album_of_targets (GArray *targets, const char *title, WorksheetPart part, Paper paper);
