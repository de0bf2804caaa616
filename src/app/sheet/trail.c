#include "trail.h"

struct Trail {
  SheetScene *scenes[PLEAT_MAX_STEPS + 1]; /* by step count; most are NULL */
};

/* The steps are divided into stages of `length`. In the playhead's stage and the one before it,
 * every state at a multiple of `stride` is kept. */
typedef struct {
  guint length, stride;
} Level;

enum {
  STEPS_BETWEEN_CHECKPOINTS = 32
};

static const Level levels[TRAIL_ERRANDS] = {
  { .length = STEPS_BETWEEN_CHECKPOINTS, .stride = 4 },
  { .length = 4, .stride = 1 },
};

Trail *
trail_new (void)
{
  return g_new0 (Trail, 1);
}

void
trail_free (Trail *self)
{
  trail_cut_short (self, 0);
  g_free (self);
}

/* Where the stage before the playhead's begins. */
static guint
find_reach (Level level, guint playhead)
{
  return (MAX (playhead / level.length, 1) - 1) * level.length;
}

gboolean
trail_wants (guint step_count, guint playhead)
{
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (step_count % levels[i].stride == 0 && step_count >= find_reach (levels[i], playhead) &&
        step_count <= playhead)
      return TRUE;
  return step_count % STEPS_BETWEEN_CHECKPOINTS == 0;
}

void
trail_keep (Trail *self, SheetState state)
{
  if (!self->scenes[state.step_count])
    self->scenes[state.step_count] = sheet_scene_copy (state.scene);
}

void
trail_cut_short (Trail *self, guint step_count)
{
  for (gsize i = step_count; i < G_N_ELEMENTS (self->scenes); i++)
    g_clear_pointer (&self->scenes[i], sheet_scene_unref);
}

SheetState
trail_find (const Trail *self, guint most_steps)
{
  guint step_count = most_steps;

  while (step_count > 0 && !self->scenes[step_count])
    step_count--;
  return (SheetState){ .scene = self->scenes[step_count], .step_count = step_count };
}

/* The state to go on from towards the first that the level lacks. */
static SheetState
find_errand (const Trail *self, Level level, guint playhead)
{
  for (guint goal = find_reach (level, playhead); goal < playhead; goal += level.stride)
    if (!self->scenes[goal])
      return trail_find (self, goal);
  return (SheetState){ 0 };
}

void
trail_list_errands (const Trail *self, guint playhead, SheetState errands[TRAIL_ERRANDS])
{
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    errands[i] = find_errand (self, levels[i], playhead);
}

void
trail_thin (Trail *self, guint first, guint last)
{
  const guint under_way = find_errand (self, levels[0], first).step_count;

  for (guint i = 0; i < G_N_ELEMENTS (self->scenes); i++)
    if (self->scenes[i] && i != under_way && !trail_wants (i, first) && !trail_wants (i, last))
      g_clear_pointer (&self->scenes[i], sheet_scene_unref);
}
