/* The targets of a worksheet, which rise through a stretch of the ladder. */
#pragma once

#include "../item.h"

typedef struct {
  PleatTarget target;
  PleatFoldLines lines;
  int level; /* 0 for one of the user's own */
} SetTarget;

typedef struct {
  int first_level, last_level;
  GRand *dice;
  GArray *targets; /* SetTarget */
} TargetSet;

TargetSet *target_set_new (int first_level, int last_level, guint32 seed);
void target_set_free (TargetSet *set);

/* Adds targets until there are `count`. One comes twice only if its level has few others. */
void target_set_fill (TargetSet *set, guint count);

/* Puts another of the same level in that place. */
void target_set_swap (TargetSet *set, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TargetSet, target_set_free)
