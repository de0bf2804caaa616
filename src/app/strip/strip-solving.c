#include "strip-solving.h"

static bool
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
solve (GTask *task, gpointer source, gpointer strip, GCancellable *cancellable)
{
  const PleatStatus status = pleat_strip_solve (strip, is_cancelled, cancellable);

  if (status != PLEAT_ERROR_STOPPED)
    expect_ok (status);
  g_task_return_pointer (task, strip, (GDestroyNotify) pleat_strip_free);
}

void
strip_solve_cancel (GCancellable **latest)
{
  g_cancellable_cancel (*latest);
  g_clear_object (latest);
}

void
strip_solve_async (PleatStrip *strip, GCancellable **latest, GAsyncReadyCallback callback,
                   gpointer data)
{
  strip_solve_cancel (latest);
  *latest = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, *latest, callback, data);

  g_task_set_task_data (task, strip, NULL);
  g_task_run_in_thread (task, solve);
}

PleatStrip *
strip_solve_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
