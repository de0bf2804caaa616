/* The scenes of a model around the playhead, kept so that a frame need not fold the paper again. */
#pragma once

#include "item.h"
#include "job.h"
#include "sheet/sheet-scene.h"

typedef struct SceneCache SceneCache;

SceneCache *scene_cache_new (void);
void scene_cache_free (SceneCache *cache);

/* Keeps the scenes that the new model has in common with the old. */
void scene_cache_load (SceneCache *cache, PleatItem *item);

/* Makes all that a playhead needs at this position on its way to `step_count`, and says whether it
 * is there. Where that takes a while it is left to a job, which calls `ready` when it is done.
 * Until then the cache is waiting, and gives the scene that was last on show in place of any other.
 * A caller whose models are small need not prepare: scenes are then made as they are asked for. */
gboolean scene_cache_prepare (SceneCache *cache, double position, guint step_count,
                              void (*ready) (gpointer data), gpointer data);
gboolean scene_cache_is_waiting (const SceneCache *cache);
PleatJobQueue *scene_cache_get_jobs (const SceneCache *cache);

/* Where a playhead can go if the user will not wait: the latest state that is kept, or else 0. */
guint scene_cache_find_kept_state (const SceneCache *cache, guint most_steps);

/* Until the cache is closed or loaded again, earlier states keep the holes, cuts and creases that
 * the sheet has after `step_count` steps, as real paper does when it is unfolded. */
void scene_cache_open (SceneCache *cache, guint step_count);
void scene_cache_close (SceneCache *cache);
gboolean scene_cache_is_open (const SceneCache *cache);

/* The sheet that is being unfolded. */
SheetScene *scene_cache_get_folded (const SceneCache *cache);

/* For a playhead: while a sheet is unfolded, a punch, a cut or a crease has nothing to show. */
gboolean scene_cache_skips (gpointer cache, guint step);

/* The state after `step_count` steps. It lasts until three other states have been asked for. */
SheetScene *scene_cache_get_scene (SceneCache *cache, guint step_count);

/* The same, or if it ends in cuts, the state before the first of those. */
SheetScene *scene_cache_get_uncut_scene (SceneCache *cache, guint step_count);

/* A step, counted from 0, in the user's language. Its label depends on the paper before it, so a
 * step that has not been reached yet is given as it is typed. The caller frees it. */
char *scene_cache_label_step (const SceneCache *cache, guint step);

/* What the camera should hold at a position, and the frame there. */
Box scene_cache_get_bounds (SceneCache *cache, double position);
void scene_cache_paint (SceneCache *cache, const Stage *stage, double position, double first_angle);

/* Bounds that hold still while the paper is being cut. */
Box scene_cache_get_uncut_bounds (SceneCache *cache, double position);
