#include "inquiry.h"

#include <gio/gio.h>

/* The caller and the thread each hold a reference. */
struct Inquiry {
  PleatTarget target;
  PleatFoldLines lines;
  PleatPlan *first_folds;
  FindingsFunc found;
  gpointer data;
  Findings findings;
  int least_folds, is_stopped; /* atomic */
};

static void
clear (gpointer data)
{
  Inquiry *inquiry = data;

  pleat_plan_free (inquiry->first_folds);
  pleat_plan_free (inquiry->findings.answer);
}

static void
release (gpointer inquiry)
{
  g_atomic_rc_box_release_full (inquiry, clear);
}

static bool
watch (int least_folds, uint64_t positions, void *data)
{
  Inquiry *inquiry = data;

  if (inquiry_get_least_folds (inquiry) >= 0)
    g_atomic_int_set (&inquiry->least_folds, least_folds);
  return g_atomic_int_get (&inquiry->is_stopped);
}

/* Tries to finish from all of the player's folds, then from all but the last, and so on down to the
 * flat sheet. If even that has no answer, it looks for changes to the target that would give one.
 */
static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Inquiry *inquiry = data;
  Findings *findings = &inquiry->findings;
  PleatStatus status = PLEAT_OK;

  findings->folds_kept = pleat_plan_count_steps (inquiry->first_folds) + 1;
  while (status == PLEAT_OK && !findings->answer && findings->folds_kept > 0) {
    g_autoptr (PleatPlan) start = NULL;

    expect_ok (pleat_plan_copy (inquiry->first_folds, --findings->folds_kept, &start));
    status = pleat_target_solve_from (inquiry->target, inquiry->lines, start, watch, inquiry,
                                      &findings->answer);
  }
  if (status == PLEAT_OK && !findings->answer) {
    g_atomic_int_set (&inquiry->least_folds, -1);
    status = pleat_target_find_repairs (inquiry->target, inquiry->lines, watch, inquiry,
                                        &findings->repairs);
  }
  if (status != PLEAT_ERROR_STOPPED)
    expect_ok (status);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  Inquiry *inquiry = data;

  if (!g_atomic_int_get (&inquiry->is_stopped))
    inquiry->found (inquiry->data, &inquiry->findings);
}

Inquiry *
inquiry_start (PleatTarget target, PleatFoldLines lines, const PleatPlan *first_folds,
               FindingsFunc found, gpointer data)
{
  Inquiry *inquiry = g_atomic_rc_box_new (Inquiry);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, inquiry);

  *inquiry = (Inquiry){ .target = target, .lines = lines, .found = found, .data = data };
  expect_ok (first_folds ? pleat_plan_copy (first_folds, pleat_plan_count_steps (first_folds),
                                            &inquiry->first_folds)
                         : pleat_plan_new (target.rows, target.columns, &inquiry->first_folds));
  g_task_set_task_data (task, g_atomic_rc_box_acquire (inquiry), release);
  g_task_run_in_thread (task, search);
  return inquiry;
}

int
inquiry_get_least_folds (Inquiry *inquiry)
{
  return g_atomic_int_get (&inquiry->least_folds);
}

void
inquiry_free (Inquiry *inquiry)
{
  g_atomic_int_set (&inquiry->is_stopped, TRUE);
  release (inquiry);
}
