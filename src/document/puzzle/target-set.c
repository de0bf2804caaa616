#include "target-set.h"

enum {
  TRIES_FOR_A_NEW_ONE = 30
};

TargetSet *
target_set_new (int first_level, int last_level, guint32 seed)
{
  TargetSet *set = g_new (TargetSet, 1);

  *set = (TargetSet){ .first_level = first_level,
                      .last_level = last_level,
                      .dice = g_rand_new_with_seed (seed),
                      .targets = g_array_new (FALSE, FALSE, sizeof (SetTarget)) };
  return set;
}

void
target_set_free (TargetSet *set)
{
  g_rand_free (set->dice);
  g_array_unref (set->targets);
  g_free (set);
}

static gboolean
has_holes (const TargetSet *set, guint64 holes)
{
  for (guint i = 0; i < set->targets->len; i++)
    if (g_array_index (set->targets, SetTarget, i).target.holes == holes)
      return TRUE;
  return FALSE;
}

static SetTarget
deal (const TargetSet *set, int level)
{
  SetTarget dealt = { .level = level };
  int tries = 0;

  do
    expect_ok (
        pleat_ladder_make_target (level, g_rand_int (set->dice), &dealt.target, &dealt.lines));
  while (has_holes (set, dealt.target.holes) && ++tries < TRIES_FOR_A_NEW_ONE);
  return dealt;
}

void
target_set_fill (TargetSet *set, guint count)
{
  const int wanted = (int) count - (int) set->targets->len;

  for (int i = 0; i < wanted; i++) {
    const SetTarget dealt = deal (set, set->first_level + (set->last_level - set->first_level) * i /
                                                              MAX (wanted - 1, 1));

    g_array_append_val (set->targets, dealt);
  }
}

void
target_set_swap (TargetSet *set, guint place)
{
  SetTarget *old = &g_array_index (set->targets, SetTarget, place);

  *old = deal (set, MAX (old->level, set->first_level));
}
