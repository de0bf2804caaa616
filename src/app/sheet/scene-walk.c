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

SceneWalk *
scene_walk_new (const SceneWalk *wishes)
{
  SceneWalk *walk = g_memdup2 (wishes, sizeof *wishes);

  g_object_ref (walk->item);
  sheet_scene_ref (walk->start.scene);
  if (walk->folded)
    sheet_scene_ref (walk->folded);
  walk->states = g_array_new (FALSE, FALSE, sizeof (SheetState));
  g_array_set_clear_func (walk->states, clear_state);
  walk->motion = NULL;
  walk->labels = g_ptr_array_new_with_free_func (g_free);
  walk->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) sheet_scene_unref);
  return walk;
}

void
scene_walk_free (SceneWalk *walk)
{
  g_object_unref (walk->item);
  sheet_scene_unref (walk->start.scene);
  g_clear_pointer (&walk->folded, sheet_scene_unref);
  g_array_unref (walk->states);
  g_clear_pointer (&walk->motion, motion_free);
  g_ptr_array_unref (walk->labels);
  g_ptr_array_unref (walk->checkpoints);
  g_free (walk);
}

static const PleatMove *
get_move (const SceneWalk *walk, guint step)
{
  return pleat_model_get_move (pleat_item_get_model (walk->item), step);
}

static SheetScene *
make_scene (const SceneWalk *walk, const PleatPaper *paper)
{
  PleatPaper *copy = NULL;

  expect_ok (pleat_paper_copy (paper, &copy));
  return sheet_scene_new (pleat_item_get_model (walk->item), copy);
}

/* Keeps whatever is wanted of the paper as it is after this many steps. */
static void
visit (SceneWalk *walk, const PleatPaper *paper, guint step_count)
{
  if (step_count == (walk->checkpoints_known + walk->checkpoints->len) * STEPS_BETWEEN_CHECKPOINTS)
    g_ptr_array_add (walk->checkpoints, make_scene (walk, paper));
  if (step_count != walk->uncut && step_count < walk->first)
    return;

  const SheetState state = { .scene = make_scene (walk, paper), .step_count = step_count };

  if (walk->folded)
    sheet_scene_open (state.scene, walk->folded);
  g_array_append_val (walk->states, state);
  if (step_count != walk->first || !walk->wants_motion)
    return;
  walk->motion = walk->folded && pleat_paper_is_cut (sheet_scene_get_paper (walk->folded))
                     ? opened_motion_new (state.scene, paper, get_move (walk, step_count))
                     : motion_new (state.scene, get_move (walk, step_count), NULL);
}

static gboolean
follow_steps (SceneWalk *walk, gboolean must_be_quick, Job *job)
{
  g_autoptr (PleatPaper) paper = NULL;
  gsize work = 0;

  if (must_be_quick && walk->folded && !work_is_quick (sheet_scene_get_paper (walk->folded), NULL))
    return FALSE;
  expect_ok (pleat_paper_copy (sheet_scene_get_paper (walk->start.scene), &paper));
  for (guint step = walk->start.step_count;; step++) {
    const PleatMove *move = step < walk->last ? get_move (walk, step) : NULL;

    work += work_measure (paper, move);
    if (must_be_quick && (!work_is_quick (paper, move) || work > MOST_QUICK_WORK_OF_A_WALK))
      return FALSE;
    visit (walk, paper, step);
    if (!move)
      return TRUE;
    if (job &&
        !job_report (step - walk->start.step_count, walk->last - walk->start.step_count, job))
      return FALSE;
    if (step == walk->labels_known + walk->labels->len)
      g_ptr_array_add (walk->labels, label_for_move (paper, move));
    expect_ok (pleat_paper_make_move (paper, move));
  }
}

gboolean
scene_walk_try_quickly (SceneWalk *walk)
{
  return follow_steps (walk, TRUE, NULL);
}

gboolean
scene_walk_run (SceneWalk *walk, Job *job)
{
  if (!follow_steps (walk, FALSE, job))
    return FALSE;
  for (guint i = 0; job && i < walk->states->len; i++) {
    const SheetState *state = &g_array_index (walk->states, SheetState, i);

    /* The Back preview needs the view from below. */
    sheet_scene_get_stack (state->scene, PLEAT_FROM_ABOVE);
    sheet_scene_get_stack (state->scene, PLEAT_FROM_BELOW);
    if (walk->motion && state->step_count == walk->first)
      motion_lay_out (walk->motion);
  }
  return TRUE;
}
