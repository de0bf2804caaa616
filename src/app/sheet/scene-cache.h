/* The scenes of a model around the playhead, kept so that a frame need not fold the paper again. */
#pragma once

#include "item.h"
#include "sheet/sheet-scene.h"

typedef struct SceneCache SceneCache;

SceneCache *scene_cache_new (void);
void scene_cache_free (SceneCache *cache);

/* Keeps the scenes that the new model has in common with the old. */
void scene_cache_load (SceneCache *cache, PleatItem *item);

/* Until it is closed or loaded again, earlier states keep the holes, cuts and creases that the
 * sheet has after `step_count` steps, as real paper does when it is unfolded. */
void scene_cache_open (SceneCache *cache, guint step_count);
void scene_cache_close (SceneCache *cache);
gboolean scene_cache_is_open (const SceneCache *cache);

/* The sheet that an open scene cache is opening. */
const PleatPaper *scene_cache_get_folded (const SceneCache *cache);

/* For a playhead: in an opened scene cache, a punch or a cut has nothing to show. */
gboolean scene_cache_skips (gpointer cache, guint step);

/* The flat sheet with the holes and creases of a state. The caller frees it. */
SheetScene *scene_cache_make_opened (SceneCache *cache, guint step_count);

/* The state after `step_count` steps. It lasts until three other states have been asked for. */
SheetScene *scene_cache_get_scene (SceneCache *cache, guint step_count);

/* The same, or if it ends in cuts, the state before the first of those. */
SheetScene *scene_cache_get_uncut_scene (SceneCache *cache, guint step_count);

/* A step, counted from 0, in the user's language. */
const char *scene_cache_get_label (SceneCache *cache, guint step);

/* What the camera should hold at a position, and the frame there. */
Box scene_cache_get_bounds (SceneCache *cache, double position);
void scene_cache_paint (SceneCache *cache, const Stage *stage, double position, double first_angle);

/* Bounds that hold still while the paper is being cut. */
Box scene_cache_get_uncut_bounds (SceneCache *cache, double position);
