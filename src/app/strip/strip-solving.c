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
strip_solve_async (PleatStrip *strip, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, strip, NULL);
  g_task_run_in_thread (task, solve);
}

PleatStrip *
strip_solve_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
