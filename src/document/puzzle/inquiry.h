/* A search for a target's folds, in another thread. */
#pragma once

#include "../item.h"

typedef struct Inquiry Inquiry;

typedef struct {
  PleatPlan *answer; /* NULL if the target is impossible */
  size_t folds_kept; /* how many of the first folds the answer begins with */
  guint64 repairs;   /* of an impossible target, as pleat_target_find_repairs gives them */
} Findings;

/* The findings last until the inquiry is freed. */
typedef void (*FindingsFunc) (gpointer data, const Findings *findings);

/* Looks for the shortest answer that begins with `first_folds`, or with as many of them as any
 * answer can. `first_folds` may be NULL. The target must pass pleat_target_check. */
Inquiry *inquiry_start (PleatTarget target, PleatFoldLines lines, const PleatPlan *first_folds,
                        FindingsFunc found, gpointer data);

/* How many folds it has shown to be needed so far, or -1 once it is looking for repairs. */
int inquiry_get_least_folds (Inquiry *inquiry);

/* Stops the search, and `found` is then not called. */
void inquiry_free (Inquiry *inquiry);
