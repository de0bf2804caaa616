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

gboolean
strips_have_same_letters (const PleatStrip *a, const PleatStrip *b)
{
  gboolean are_same = pleat_strip_count_creases (a) == pleat_strip_count_creases (b);

  for (size_t i = 0; are_same && i < pleat_strip_count_creases (a); i++)
    are_same = pleat_strip_get_crease (a, i) == pleat_strip_get_crease (b, i);
  return are_same;
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  PleatStrip *solved = strip_solve_finish (result);
  StripAnswer *answer = data;

  if (!solved)
    return;
  answer->solved = solved;
  answer->found (answer->data);
}

void
strip_answer_ask (StripAnswer *answer, const PleatStrip *strip)
{
  PleatStrip *open = NULL;

  if (answer->asked && strips_have_same_letters (answer->asked, strip))
    return;
  strip_answer_clear (answer);
  expect_ok (pleat_strip_copy (strip, 0, &answer->asked));
  expect_ok (pleat_strip_copy (strip, 0, &open));
  strip_solve_async (open, &answer->solving, on_solved, answer);
}

void
strip_answer_clear (StripAnswer *answer)
{
  strip_solve_cancel (&answer->solving);
  g_clear_pointer (&answer->asked, pleat_strip_free);
  g_clear_pointer (&answer->solved, pleat_strip_free);
}
