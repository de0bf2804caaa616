#include "scene-cache.h"

#include "scene-walk.h"
#include "sheet/sheet-paint.h"

#include <glib/gi18n.h>

enum {
  STATES_KEPT = 4,
  NO_STEP = -1,
};

struct SceneCache {
  PleatItem *item;
  SheetState folded;              /* what is being unfolded; it has no scene otherwise */
  SheetState states[STATES_KEPT]; /* the latest used first */
  Trail *trail;
  GPtrArray *labels; /* by step, as far as the model has been followed */
  Motion *motion;
  int motion_step;

  PleatJobQueue *jobs;
  guint awaited_first, awaited_last; /* the states that the running job makes */
  SheetScene *last_shown;
};

typedef struct {
  SceneCache *cache;
  SceneWalk *walk;
  void (*ready) (gpointer data);
  gpointer data;
} Preparation;

SceneCache *
scene_cache_new (void)
{
  SceneCache *cache = g_new0 (SceneCache, 1);

  cache->trail = trail_new ();
  cache->labels = g_ptr_array_new_with_free_func (g_free);
  cache->motion_step = NO_STEP;
  cache->jobs = pleat_job_queue_new ();
  return cache;
}

static void
forget_after (SceneCache *cache, int step_count)
{
  pleat_job_queue_cancel (cache->jobs);
  g_clear_pointer (&cache->motion, motion_free);
  cache->motion_step = NO_STEP;
  for (int i = 0; i < STATES_KEPT; i++)
    if ((int) cache->states[i].step_count > step_count)
      g_clear_pointer (&cache->states[i].scene, sheet_scene_unref);
}

void
scene_cache_free (SceneCache *cache)
{
  scene_cache_close (cache);
  forget_after (cache, NO_STEP);
  g_clear_object (&cache->item);
  g_clear_pointer (&cache->last_shown, sheet_scene_unref);
  g_ptr_array_unref (cache->labels);
  trail_free (cache->trail);
  g_object_unref (cache->jobs);
  g_free (cache);
}

static int
find_state (const SceneCache *cache, guint step_count)
{
  for (int i = 0; i < STATES_KEPT; i++)
    if (cache->states[i].scene && cache->states[i].step_count == step_count)
      return i;
  return -1;
}

static void
move_to_front (SceneCache *cache, int slot)
{
  const SheetState state = cache->states[slot];

  memmove (cache->states + 1, cache->states, slot * sizeof state);
  cache->states[0] = state;
}

/* It takes the place of an older scene of that state, or else of the one used longest ago. */
static void
keep_state (SceneCache *cache, SheetState state)
{
  const int old = find_state (cache, state.step_count);
  const int slot = old < 0 ? STATES_KEPT - 1 : old;

  sheet_scene_ref (state.scene);
  g_clear_pointer (&cache->states[slot].scene, sheet_scene_unref);
  cache->states[slot] = state;
  move_to_front (cache, slot);
}

/* The scene if it is kept, which counts as a use of it, and otherwise NULL. */
static SheetScene *
use_state (SceneCache *cache, guint step_count)
{
  const int slot = find_state (cache, step_count);

  if (slot < 0)
    return NULL;
  move_to_front (cache, slot);
  return cache->states[0].scene;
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

/* How many steps two models share from the start, or NO_STEP if their paper differs. */
static int
count_shared_steps (const PleatModel *a, const PleatModel *b)
{
  size_t shared = 0;

  if (!are_on_the_same_paper (a, b))
    return NO_STEP;
  while (shared < MIN (pleat_model_count_moves (a), pleat_model_count_moves (b)) &&
         pleat_moves_are_equal (pleat_model_get_move (a, shared), pleat_model_get_move (b, shared)))
    shared++;
  return (int) shared;
}

void
scene_cache_load (SceneCache *cache, PleatItem *item)
{
  const PleatModel *model = pleat_item_get_model (item);
  const int shared =
      cache->item ? count_shared_steps (pleat_item_get_model (cache->item), model) : NO_STEP;

  scene_cache_close (cache);
  forget_after (cache, shared);
  g_ptr_array_set_size (cache->labels, CLAMP (shared, 0, (int) cache->labels->len));
  trail_cut_short (cache->trail, shared + 1);
  if (shared == NO_STEP) {
    g_autoptr (SheetScene) flat = sheet_scene_new_for_window (model, 0);

    trail_keep (cache->trail, (SheetState){ .scene = flat, .step_count = 0 });
  }
  g_set_object (&cache->item, item);
}

void
scene_cache_open (SceneCache *cache, guint step_count)
{
  scene_cache_close (cache);
  cache->folded =
      (SheetState){ .scene = sheet_scene_ref (scene_cache_get_scene (cache, step_count)),
                    .step_count = step_count };
  forget_after (cache, NO_STEP);
}

void
scene_cache_close (SceneCache *cache)
{
  if (!scene_cache_is_open (cache))
    return;
  forget_after (cache, NO_STEP);
  keep_state (cache, cache->folded);
  g_clear_pointer (&cache->folded.scene, sheet_scene_unref);
}

gboolean
scene_cache_is_open (const SceneCache *cache)
{
  return cache->folded.scene != NULL;
}

SheetScene *
scene_cache_get_folded (const SceneCache *cache)
{
  return cache->folded.scene;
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

  const PleatMove *move = get_move (cache, step);
  const PleatMoveKind kind = pleat_move_get_kind (move);

  return kind == PLEAT_MOVE_PUNCH || kind == PLEAT_MOVE_CUT ||
         (kind == PLEAT_MOVE_FREE_FOLD && pleat_move_get_verb (move) == PLEAT_VERB_CREASE);
}

static guint
go_back_over_cuts (const SceneCache *cache, guint step_count)
{
  while (step_count > 0 && pleat_move_get_kind (get_move (cache, step_count - 1)) == PLEAT_MOVE_CUT)
    step_count--;
  return step_count;
}

/* The latest state to fold on from. Those of an open cache have later holes, and will not do. */
static SheetState
find_start (const SceneCache *cache, guint most_steps)
{
  SheetState start = trail_find (cache->trail, most_steps);

  for (int i = 0; i < STATES_KEPT && !scene_cache_is_open (cache); i++)
    if (cache->states[i].scene && cache->states[i].step_count <= most_steps &&
        cache->states[i].step_count > start.step_count)
      start = cache->states[i];
  return start;
}

/* A kept scene that shows the state, or NULL. While a sheet is unfolded, the states before and
 * after a step that is skipped look the same. */
static SheetScene *
peek_state (SceneCache *cache, guint step_count)
{
  while (find_state (cache, step_count) < 0 && step_count < cache->folded.step_count &&
         scene_cache_skips (cache, step_count))
    step_count++;

  const int slot = find_state (cache, step_count);

  return slot < 0 ? NULL : cache->states[slot].scene;
}

static SceneWalk *
plan_walk (SceneCache *cache, guint earliest, guint first, guint last, gboolean goes_back)
{
  SceneWalk wishes = { .item = cache->item,
                       .start = find_start (cache, earliest),
                       .folded = cache->folded.scene,
                       .uncut = earliest,
                       .first = first,
                       .last = last,
                       .first_scene = peek_state (cache, first),
                       .last_scene = peek_state (cache, last),
                       .wants_motion = first < last && !scene_cache_skips (cache, first),
                       .labels_known = cache->labels->len };

  if (goes_back)
    trail_list_errands (cache->trail, first, wishes.errands);
  return scene_walk_new (&wishes);
}

static void
keep_findings (SceneCache *cache, SceneWalk *walk)
{
  for (guint i = 0; i < walk->labels->len; i++)
    g_ptr_array_add (cache->labels, g_steal_pointer (&walk->labels->pdata[i]));
  for (guint i = 0; i < walk->passed->len; i++)
    trail_keep (cache->trail, g_array_index (walk->passed, SheetState, i));
  trail_thin (cache->trail, walk->first, walk->last);
  for (guint i = 0; i < walk->states->len; i++)
    keep_state (cache, g_array_index (walk->states, SheetState, i));
  if (walk->first == walk->last)
    return;
  g_clear_pointer (&cache->motion, motion_free);
  cache->motion = g_steal_pointer (&walk->motion);
  cache->motion_step = (int) walk->first;
}

static void
walk_now (SceneCache *cache, guint first, guint last)
{
  g_autoptr (SceneWalk) walk = plan_walk (cache, first, first, last, FALSE);

  scene_walk_run (walk, NULL);
  keep_findings (cache, walk);
}

static gboolean
walk_in_thread (Job *job, gpointer preparation, GError **error)
{
  return scene_walk_run (((Preparation *) preparation)->walk, job);
}

static void
on_walked (gpointer data)
{
  const Preparation *preparation = data;

  keep_findings (preparation->cache, preparation->walk);
  preparation->ready (preparation->data);
}

static void
free_preparation (gpointer preparation)
{
  scene_walk_free (((Preparation *) preparation)->walk);
  g_free (preparation);
}

/* It is FALSE if a job has been started for what is missing. */
static gboolean
fetch (Preparation preparation, guint first, guint last, gboolean goes_back)
{
  SceneCache *cache = preparation.cache;
  const guint uncut = scene_cache_is_open (cache) ? first : go_back_over_cuts (cache, first);
  const guint earliest = use_state (cache, uncut) ? first : uncut;
  const JobPlan plan = { .doing = _ ("Folding"),
                         .work = walk_in_thread,
                         .done = on_walked,
                         .free = free_preparation,
                         .is_disposable = TRUE };

  pleat_job_queue_cancel (cache->jobs);
  if (earliest == first && use_state (cache, first) && use_state (cache, last) &&
      (first == last || cache->motion_step == (int) first))
    return TRUE;

  g_autoptr (SceneWalk) quick = plan_walk (cache, earliest, first, last, FALSE);

  if (scene_walk_try_quickly (quick)) {
    keep_findings (cache, quick);
    return TRUE;
  }
  preparation.walk = plan_walk (cache, earliest, first, last, goes_back);
  cache->awaited_first = first;
  cache->awaited_last = last;
  pleat_job_queue_add (cache->jobs, plan, g_memdup2 (&preparation, sizeof preparation), NULL);
  return FALSE;
}

gboolean
scene_cache_prepare (SceneCache *cache, double position, guint step_count,
                     void (*ready) (gpointer data), gpointer data)
{
  /* An animation needs the states at both of its ends. */
  const guint first = MIN ((guint) position, step_count);
  const guint last = MAX ((guint) ceil (position), step_count);

  if (scene_cache_is_waiting (cache) && cache->awaited_first <= first &&
      last <= cache->awaited_last)
    return FALSE;
  if (!fetch ((Preparation){ .cache = cache, .ready = ready, .data = data }, first, last,
              step_count < last))
    return FALSE;
  g_clear_pointer (&cache->last_shown, sheet_scene_unref);
  cache->last_shown = sheet_scene_ref (use_state (cache, step_count));
  return TRUE;
}

gboolean
scene_cache_is_waiting (const SceneCache *cache)
{
  return pleat_job_queue_is_busy (cache->jobs);
}

PleatJobQueue *
scene_cache_get_jobs (const SceneCache *cache)
{
  return cache->jobs;
}

guint
scene_cache_find_kept_state (const SceneCache *cache, guint most_steps)
{
  guint latest = 0;

  for (int i = 0; i < STATES_KEPT; i++)
    if (cache->states[i].scene && cache->states[i].step_count <= most_steps &&
        find_state (cache, go_back_over_cuts (cache, cache->states[i].step_count)) >= 0)
      latest = MAX (latest, cache->states[i].step_count);
  return latest;
}

SheetScene *
scene_cache_get_scene (SceneCache *cache, guint step_count)
{
  if (scene_cache_is_waiting (cache))
    return cache->last_shown ? cache->last_shown : trail_find (cache->trail, 0).scene;
  if (find_state (cache, step_count) < 0)
    walk_now (cache, step_count, step_count);
  return use_state (cache, step_count);
}

SheetScene *
scene_cache_get_uncut_scene (SceneCache *cache, guint step_count)
{
  return scene_cache_get_scene (cache, go_back_over_cuts (cache, step_count));
}

char *
scene_cache_label_step (const SceneCache *cache, guint step)
{
  char *typed = NULL;

  if (step < cache->labels->len)
    return g_strdup (cache->labels->pdata[step]);
  expect_ok (pleat_move_print (get_move (cache, step), &typed));
  return typed;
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

void
scene_cache_paint (SceneCache *cache, const Stage *stage, double position, double first_angle)
{
  const guint done = (guint) position;
  const gboolean moves = position > done && !scene_cache_is_waiting (cache);

  if (moves && cache->motion_step != (int) done)
    walk_now (cache, done, done + 1);
  if (moves && cache->motion)
    motion_paint (stage, cache->motion, position - done, first_angle);
  else
    sheet_paint (stage, scene_cache_get_scene (cache, done));
}
