#include "scene-walk.h"

#include "opened-motion.h"
#include "scene-job.h"
#include "sheet/move-labels.h"

enum {
  /* Of all the steps together, as work_measure counts. Each of them must be quick too. */
  MOST_QUICK_WORK_OF_A_WALK = 6000
};

static void
clear_state (gpointer state)
{
  sheet_scene_unref (((SheetState *) state)->scene);
}

static GArray *
states_new (void)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (SheetState));

  g_array_set_clear_func (states, clear_state);
  return states;
}

/* Takes the scene over. */
static void
add_state (GArray *states, SheetScene *scene, guint step_count)
{
  const SheetState state = { .scene = scene, .step_count = step_count };

  g_array_append_val (states, state);
}

static void
for_each_given_scene (const SceneWalk *walk, void (*visit) (SheetScene *scene))
{
  SheetScene *const scenes[] = { walk->start.scene, walk->folded, walk->first_scene,
                                 walk->last_scene };

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    if (scenes[i])
      visit (scenes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (walk->errands); i++)
    if (walk->errands[i].scene)
      visit (walk->errands[i].scene);
}

static void
hold_scene (SheetScene *scene)
{
  sheet_scene_ref (scene);
}

SceneWalk *
scene_walk_new (const SceneWalk *wishes)
{
  SceneWalk *walk = g_memdup2 (wishes, sizeof *wishes);

  g_object_ref (walk->item);
  for_each_given_scene (walk, hold_scene);
  walk->states = states_new ();
  walk->passed = states_new ();
  walk->motion = NULL;
  walk->labels = g_ptr_array_new_with_free_func (g_free);
  return walk;
}

void
scene_walk_free (SceneWalk *walk)
{
  g_object_unref (walk->item);
  for_each_given_scene (walk, sheet_scene_unref);
  g_array_unref (walk->states);
  g_array_unref (walk->passed);
  g_clear_pointer (&walk->motion, motion_free);
  g_ptr_array_unref (walk->labels);
  g_free (walk);
}

static const PleatMove *
get_move (const SceneWalk *walk, guint step)
{
  return pleat_model_get_move (pleat_item_get_model (walk->item), step);
}

/* `unopened` is the state as its own steps left it. */
static SheetScene *
get_scene_to_show (const SceneWalk *walk, SheetScene *unopened, guint step_count)
{
  if (step_count == walk->first && walk->first_scene)
    return sheet_scene_ref (walk->first_scene);
  if (walk->folded)
    return sheet_scene_new_reopened (unopened, walk->folded);
  /* The start may belong to the trail, which must not come to hold stacks and pictures. */
  return unopened == walk->start.scene ? sheet_scene_copy (unopened) : sheet_scene_ref (unopened);
}

/* Keeps whatever is wanted of the paper as it is after this many steps. */
static void
visit (SceneWalk *walk, SheetScene *scene, guint step_count)
{
  if (trail_wants (step_count, walk->first) || step_count == walk->last)
    add_state (walk->passed, sheet_scene_ref (scene), step_count);
  if (step_count != walk->uncut && step_count < walk->first)
    return;

  SheetScene *shown = get_scene_to_show (walk, scene, step_count);

  add_state (walk->states, shown, step_count);
  if (step_count != walk->first || !walk->wants_motion)
    return;
  walk->motion =
      walk->folded && pleat_paper_is_cut (sheet_scene_get_paper (walk->folded))
          ? opened_motion_new (shown, sheet_scene_get_paper (scene), get_move (walk, step_count))
          : motion_new (shown, get_move (walk, step_count), NULL);
}

/* A free fold's label tells its effect, which its motion knows already. */
static char *
label_step (const SceneWalk *walk, const PleatPaper *paper, guint step)
{
  const PleatMove *move = get_move (walk, step);

  if (step == walk->first && walk->motion && !walk->folded &&
      pleat_move_get_kind (move) == PLEAT_MOVE_FREE_FOLD)
    return label_for_free_fold (paper, move, motion_get_effect (walk->motion));
  return label_for_move (paper, move);
}

/* Takes the scene over, and returns the next. */
static SheetScene *
take_step (SceneWalk *walk, SheetScene *scene, guint step)
{
  const PleatMove *move = get_move (walk, step);
  const gboolean is_being_cut =
      step == walk->first && walk->motion && pleat_move_get_kind (move) == PLEAT_MOVE_CUT;
  SheetScene *next = is_being_cut ? sheet_scene_ref (motion_get_cut_scene (walk->motion))
                                  : sheet_scene_new_after (scene, move);

  sheet_scene_unref (scene);
  return next;
}

static gboolean
follow_steps (SceneWalk *walk, gboolean must_be_quick, Job *job)
{
  g_autoptr (SheetScene) scene = sheet_scene_ref (walk->start.scene);
  gsize work = 0;

  if (must_be_quick && walk->folded && !work_is_quick (sheet_scene_get_paper (walk->folded), NULL))
    return FALSE;
  for (guint step = walk->start.step_count;; step++) {
    const PleatPaper *paper = sheet_scene_get_paper (scene);
    const PleatMove *move = step < walk->last ? get_move (walk, step) : NULL;

    work += work_measure (paper, move);
    if (must_be_quick && (!work_is_quick (paper, move) || work > MOST_QUICK_WORK_OF_A_WALK))
      return FALSE;
    visit (walk, scene, step);
    if (!move)
      return TRUE;
    if (job &&
        !job_report (step - walk->start.step_count, walk->last - walk->start.step_count, job))
      return FALSE;
    if (step == walk->labels_known + walk->labels->len)
      g_ptr_array_add (walk->labels, label_step (walk, paper, step));
    if (step == walk->first && walk->last_scene) {
      add_state (walk->states, sheet_scene_ref (walk->last_scene), walk->last);
      return TRUE;
    }
    scene = take_step (walk, scene, step);
  }
}

gboolean
scene_walk_try_quickly (SceneWalk *walk)
{
  return follow_steps (walk, TRUE, NULL);
}

static gboolean
is_cancelled (Job *job)
{
  return g_cancellable_is_cancelled (job_get_cancellable (job));
}

static void
lay_out_states (const SceneWalk *walk, Job *job)
{
  for (guint i = 0; i < walk->states->len && !is_cancelled (job); i++) {
    SheetScene *scene = g_array_index (walk->states, SheetState, i).scene;

    /* The Back preview needs the view from below. */
    sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
    sheet_scene_get_stack (scene, PLEAT_FROM_BELOW);
  }
  if (walk->motion && !is_cancelled (job))
    motion_lay_out (walk->motion);
}

static void
run_errands (SceneWalk *walk, Job *job)
{
  for (const SheetState *errand = walk->errands; errand < walk->errands + TRAIL_ERRANDS; errand++)
    if (errand->scene && !is_cancelled (job))
      add_state (walk->passed,
                 sheet_scene_new_after (errand->scene, get_move (walk, errand->step_count)),
                 errand->step_count + 1);
}

gboolean
scene_walk_run (SceneWalk *walk, Job *job)
{
  if (!follow_steps (walk, FALSE, job))
    return FALSE;
  if (!job)
    return TRUE;
  lay_out_states (walk, job);
  run_errands (walk, job);
  return !is_cancelled (job);
}
