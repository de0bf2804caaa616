/* Folds a model on from a state that is known, and collects what the scene cache lacks. It touches
 * nothing but its own fields, so it can run in another thread. */
#pragma once

#include "item.h"
#include "job.h"
#include "sheet/motion.h"
#include "trail.h"

typedef struct {
  PleatItem *item;
  SheetState start;
  SheetScene *folded; /* if it is set, the states get its holes, cuts and creases */
  guint first, last;  /* the states that are wanted, which are the same or neighbours */
  guint uncut;        /* one more: that before the cuts that lead to `first`, or else `first` */
  SheetScene *first_scene, *last_scene; /* those that the cache has already, or NULL */
  gboolean wants_motion;
  guint labels_known;
  SheetState errands[TRAIL_ERRANDS]; /* states to fold one step on, for the trail */

  /* What it finds. */
  GArray *states;    /* SheetState */
  GArray *passed;    /* SheetState, for the trail */
  Motion *motion;    /* from `first` to `last`; NULL if there is nothing to show */
  GPtrArray *labels; /* they go on from those that were known */
} SceneWalk;

/* Copies the fields down to `errands`, and takes references to the item and scenes. */
SceneWalk *scene_walk_new (const SceneWalk *wishes);
void scene_walk_free (SceneWalk *walk);

/* A walk is run once, by one of these. The first gives up where the window would have to wait. The
 * second gives up if the job is cancelled, and with a job it lays out what it finds and runs the
 * errands. The job may be NULL. */
gboolean scene_walk_try_quickly (SceneWalk *walk);
gboolean scene_walk_run (SceneWalk *walk, Job *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SceneWalk, scene_walk_free)
