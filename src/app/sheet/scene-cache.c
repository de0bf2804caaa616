#include "scene-cache.h"

#include "opened-motion.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"

enum {
  SCENES_KEPT = 4,
  STEPS_BETWEEN_CHECKPOINTS = 32,
};

typedef struct {
  SheetScene *scene;
  guint step_count;
} Still;

struct SceneCache {
  PleatItem *item;
  SheetScene *folded;        /* what is being opened */
  GPtrArray *labels;         /* by step, for as many as have been asked about */
  Still stills[SCENES_KEPT]; /* the latest used first */
  GPtrArray *checkpoints; /* of PleatPaper, so that going back need not start from the flat sheet */
  Motion *motion;         /* of the step last shown in the making */
  guint motion_step;
};

SceneCache *
scene_cache_new (void)
{
  return g_memdup2 (&(SceneCache){ .labels = g_ptr_array_new_with_free_func (g_free),
                                   .checkpoints = g_ptr_array_new_with_free_func (
                                       (GDestroyNotify) pleat_paper_free) },
                    sizeof (SceneCache));
}

static void
forget_after (SceneCache *cache, int step_count)
{
  g_clear_pointer (&cache->motion, motion_free);
  for (int i = 0; i < SCENES_KEPT; i++)
    if ((int) cache->stills[i].step_count > step_count)
      g_clear_pointer (&cache->stills[i].scene, sheet_scene_unref);
}

void
scene_cache_free (SceneCache *cache)
{
  scene_cache_close (cache);
  forget_after (cache, -1);
  g_clear_object (&cache->item);
  g_ptr_array_unref (cache->labels);
  g_ptr_array_unref (cache->checkpoints);
  g_free (cache);
}

static gboolean
are_on_the_same_paper (const PleatModel *a, const PleatModel *b)
{
  return pleat_model_get_rows (a) == pleat_model_get_rows (b) &&
         pleat_model_get_columns (a) == pleat_model_get_columns (b) &&
         pleat_model_is_plain (a) == pleat_model_is_plain (b) &&
         pleat_model_get_colour (a, PLEAT_FRONT) == pleat_model_get_colour (b, PLEAT_FRONT) &&
         pleat_model_get_colour (a, PLEAT_BACK) == pleat_model_get_colour (b, PLEAT_BACK);
}

/* How many steps two models share from the start, or -1 if their paper differs. */
static int
count_shared_steps (const PleatModel *a, const PleatModel *b)
{
  size_t shared = 0;

  if (!are_on_the_same_paper (a, b))
    return -1;
  while (shared < MIN (pleat_model_count_moves (a), pleat_model_count_moves (b)) &&
         pleat_moves_are_equal (pleat_model_get_move (a, shared), pleat_model_get_move (b, shared)))
    shared++;
  return (int) shared;
}

void
scene_cache_open (SceneCache *cache, guint step_count)
{
  scene_cache_close (cache);

  SheetScene *folded = sheet_scene_ref (scene_cache_get_scene (cache, step_count));

  /* The labels need spots that the opened scenes will have lost. */
  if (pleat_paper_is_cut (sheet_scene_get_paper (folded)))
    scene_cache_get_label (cache, step_count - 1);
  cache->folded = folded;
  forget_after (cache, -1);
}

void
scene_cache_close (SceneCache *cache)
{
  if (cache->folded)
    forget_after (cache, -1);
  g_clear_pointer (&cache->folded, sheet_scene_unref);
}

gboolean
scene_cache_is_open (const SceneCache *cache)
{
  return cache->folded != NULL;
}

const PleatPaper *
scene_cache_get_folded (const SceneCache *cache)
{
  return sheet_scene_get_paper (cache->folded);
}

static const PleatMove *
get_move (const SceneCache *cache, guint step)
{
  return pleat_model_get_move (pleat_item_get_model (cache->item), step);
}

gboolean
scene_cache_skips (gpointer cache, guint step)
{
  if (!scene_cache_is_open (cache))
    return FALSE;

  const PleatMoveKind kind = pleat_move_get_kind (get_move (cache, step));

  return kind == PLEAT_MOVE_PUNCH || kind == PLEAT_MOVE_CUT;
}

SheetScene *
scene_cache_make_opened (SceneCache *cache, guint step_count)
{
  return sheet_scene_new_opened (pleat_item_get_model (cache->item),
                                 cache->folded ? cache->folded
                                               : scene_cache_get_scene (cache, step_count));
}

void
scene_cache_load (SceneCache *cache, PleatItem *item)
{
  const int shared = cache->item ? count_shared_steps (pleat_item_get_model (cache->item),
                                                       pleat_item_get_model (item))
                                 : -1;

  scene_cache_close (cache);
  forget_after (cache, shared);
  g_ptr_array_set_size (cache->labels, CLAMP (shared, 0, (int) cache->labels->len));
  g_ptr_array_set_size (
      cache->checkpoints,
      shared < 0 ? 0 : MIN (shared / STEPS_BETWEEN_CHECKPOINTS + 1, (int) cache->checkpoints->len));
  g_set_object (&cache->item, item);
}

static int
find_still (const SceneCache *cache, guint step_count)
{
  for (int i = 0; i < SCENES_KEPT; i++)
    if (cache->stills[i].scene && cache->stills[i].step_count == step_count)
      return i;
  return -1;
}

static PleatPaper *
copy_paper (const PleatPaper *paper)
{
  PleatPaper *copy = NULL;

  expect_ok (pleat_paper_copy (paper, &copy));
  return copy;
}

/* Starts from the last checkpoint on the way, and leaves new ones as it goes. */
static PleatPaper *
fold_paper (const SceneCache *cache, guint step_count)
{
  GPtrArray *checkpoints = cache->checkpoints;
  PleatPaper *paper = NULL;

  if (checkpoints->len == 0) {
    expect_ok (pleat_model_follow (pleat_item_get_model (cache->item), 0, &paper));
    g_ptr_array_add (checkpoints, paper);
  }

  const guint start = MIN (step_count / STEPS_BETWEEN_CHECKPOINTS, checkpoints->len - 1);

  paper = copy_paper (checkpoints->pdata[start]);
  for (guint step = start * STEPS_BETWEEN_CHECKPOINTS; step < step_count; step++) {
    expect_ok (pleat_paper_make_move (paper, get_move (cache, step)));
    if (step + 1 == checkpoints->len * STEPS_BETWEEN_CHECKPOINTS)
      g_ptr_array_add (checkpoints, copy_paper (paper));
  }
  return paper;
}

static SheetScene *
make_scene (const SceneCache *cache, guint step_count)
{
  const PleatModel *model = pleat_item_get_model (cache->item);
  const int previous = step_count > 0 ? find_still (cache, step_count - 1) : -1;

  if (previous >= 0 && !cache->folded)
    return sheet_scene_new_after (cache->stills[previous].scene, get_move (cache, step_count - 1));

  SheetScene *scene = sheet_scene_new (model, fold_paper (cache, step_count));

  return cache->folded ? sheet_scene_open (scene, cache->folded) : scene;
}

SheetScene *
scene_cache_get_scene (SceneCache *cache, guint step_count)
{
  int slot = find_still (cache, step_count);
  const Still still =
      slot >= 0 ? cache->stills[slot] : (Still){ make_scene (cache, step_count), step_count };

  if (slot < 0) {
    slot = SCENES_KEPT - 1;
    g_clear_pointer (&cache->stills[slot].scene, sheet_scene_unref);
  }
  memmove (cache->stills + 1, cache->stills, slot * sizeof still);
  cache->stills[0] = still;
  return still.scene;
}

SheetScene *
scene_cache_get_uncut_scene (SceneCache *cache, guint step_count)
{
  while (step_count > 0 && pleat_move_get_kind (get_move (cache, step_count - 1)) == PLEAT_MOVE_CUT)
    step_count--;
  return scene_cache_get_scene (cache, step_count);
}

/* A step's label depends on the paper before it. Labels are made in order, so that each scene comes
 * from the one before. */
const char *
scene_cache_get_label (SceneCache *cache, guint step)
{
  while (cache->labels->len <= step) {
    const guint next = cache->labels->len;
    const SheetScene *before = scene_cache_get_scene (cache, next);

    g_ptr_array_add (cache->labels,
                     label_for_move (sheet_scene_get_paper (before), get_move (cache, next)));
  }
  return cache->labels->pdata[step];
}

static Box
blend_bounds (SceneCache *cache, double position, SheetScene *(*get_scene) (SceneCache *, guint))
{
  const guint done = (guint) position;
  const Box before = sheet_scene_get_bounds (get_scene (cache, done));

  if (position == done)
    return before;
  return box_lerp (before, sheet_scene_get_bounds (get_scene (cache, done + 1)),
                   ease (position - done));
}

Box
scene_cache_get_bounds (SceneCache *cache, double position)
{
  return blend_bounds (cache, position, scene_cache_get_scene);
}

Box
scene_cache_get_uncut_bounds (SceneCache *cache, double position)
{
  return blend_bounds (cache, position, scene_cache_get_uncut_scene);
}

/* It is NULL if there is nothing to show. */
static Motion *
make_motion (const SceneCache *cache, SheetScene *before, guint step)
{
  const PleatMove *move = get_move (cache, step);

  if (!cache->folded || !pleat_paper_is_cut (scene_cache_get_folded (cache)))
    return motion_new (before, move, NULL);

  g_autoptr (PleatPaper) original = fold_paper (cache, step);

  return opened_motion_new (before, original, move);
}

void
scene_cache_paint (SceneCache *cache, const Stage *stage, double position, double first_angle)
{
  const guint done = (guint) position;
  SheetScene *before = scene_cache_get_scene (cache, done);

  if (position == done || scene_cache_skips (cache, done)) {
    sheet_paint (stage, before);
    return;
  }
  if (!cache->motion || cache->motion_step != done) {
    g_clear_pointer (&cache->motion, motion_free);
    cache->motion = make_motion (cache, before, done);
    cache->motion_step = done;
  }
  if (cache->motion)
    motion_paint (stage, cache->motion, position - done, first_angle);
  else
    sheet_paint (stage, before);
}
