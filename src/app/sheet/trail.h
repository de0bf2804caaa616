/* Some of the states that lead up to the playhead, kept so that going back need not fold the paper
 * from the start. The nearer they are, the closer they lie: every 32nd step is a checkpoint, every
 * fourth is kept back to the checkpoint before last, and every one over the last four to seven.
 *
 * Going back uses these up. So each step back also runs two errands, which are one move each, and
 * they have the trail filled in again just before the playhead gets there. A jump leaves gaps
 * in it, so one of the steps back that follow may have to start from a checkpoint. */
#pragma once

#include "sheet/sheet-scene.h"

enum {
  TRAIL_ERRANDS = 2
};

/* The paper after a number of steps. */
typedef struct {
  SheetScene *scene;
  guint step_count;
} SheetState;

typedef struct Trail Trail;

Trail *trail_new (void);
void trail_free (Trail *self);

/* Whether the state after `step_count` steps is worth keeping while the playhead is at another. */
gboolean trail_wants (guint step_count, guint playhead);

/* This keeps a copy of the scene, which shares its paper and has none of its stacks or pictures. */
void trail_keep (Trail *self, SheetState state);

/* Keeps only the states of fewer steps than this. */
void trail_cut_short (Trail *self, guint step_count);

/* Drops what is not worth keeping while the playhead is between these two states. */
void trail_thin (Trail *self, guint first, guint last);

/* The latest state of no more steps than this. Its scene is NULL if there is none. */
SheetState trail_find (const Trail *self, guint most_steps);

/* The states that should be folded one step on. Where there is nothing to do the scene is NULL. */
void trail_list_errands (const Trail *self, guint playhead, SheetState errands[TRAIL_ERRANDS]);
