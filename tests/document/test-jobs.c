#include "input.h"
#include "job.h"

/* Each callback adds a word to the log. */
typedef struct {
  PleatJobQueue *queue;
  GString *log;
  GAsyncQueue *gate; /* work waits here until the test lets it go on */
  Job *running;
  gboolean fails, recovers;
} Fixture;

static void
prepare (gpointer fixture)
{
  g_string_append (((Fixture *) fixture)->log, "prepare ");
}

static gboolean
work (Job *job, gpointer data, GError **error)
{
  const Fixture *fixture = data;

  job_report (1, 4, job);
  g_async_queue_pop (fixture->gate);
  return !fixture->fails || input_refuse (error, "no");
}

static void
done (gpointer fixture)
{
  g_string_append (((Fixture *) fixture)->log, "done ");
}

static gboolean
recover (gpointer data, const GError *error)
{
  Fixture *fixture = data;

  g_string_append (fixture->log, "recover ");
  return fixture->recovers;
}

static void
release (gpointer fixture)
{
  g_string_append (((Fixture *) fixture)->log, "free ");
}

static const JobPlan plan = {
  .prepare = prepare, .work = work, .done = done, .recover = recover, .free = release
};

static void
on_started (Fixture *fixture, Job *job)
{
  fixture->running = job;
}

static void
on_failed (Fixture *fixture, const Job *job, const GError *error)
{
  g_string_append_printf (fixture->log, "failed:%s ", error->message);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  *fixture = (Fixture){ .queue = pleat_job_queue_new (),
                        .log = g_string_new (NULL),
                        .gate = g_async_queue_new () };
  g_signal_connect_swapped (fixture->queue, "started", G_CALLBACK (on_started), fixture);
  g_signal_connect_swapped (fixture->queue, "failed", G_CALLBACK (on_failed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->queue);
  g_string_free (fixture->log, TRUE);
  g_async_queue_unref (fixture->gate);
}

static void
finish_jobs (Fixture *fixture, int count, const char *expected)
{
  for (int i = 0; i < count; i++)
    g_async_queue_push (fixture->gate, fixture);
  while (pleat_job_queue_is_busy (fixture->queue))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (fixture->log->str, ==, expected);
  g_string_truncate (fixture->log, 0);
}

/* The work cannot end before the gate opens, so a queue that waited for it would hang here. */
static void
test_jobs_take_turns_without_blocking (Fixture *fixture, gconstpointer data)
{
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  while (job_get_progress (fixture->running) == 0)
    g_main_context_iteration (NULL, FALSE);
  g_assert_cmpfloat (job_get_progress (fixture->running), ==, 0.25);
  g_assert_cmpstr (fixture->log->str, ==, "prepare ");
  finish_jobs (fixture, 2, "prepare done free prepare done free ");
}

static void
test_failure (Fixture *fixture, gconstpointer data)
{
  fixture->fails = TRUE;
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  finish_jobs (fixture, 1, "prepare recover failed:no free ");
  fixture->recovers = TRUE;
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  finish_jobs (fixture, 1, "prepare recover free ");
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  for (fixture->fails = FALSE; fixture->fails <= TRUE; fixture->fails++) {
    pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
    g_cancellable_cancel (job_get_cancellable (fixture->running));
    g_assert_false (job_report (1, 2, fixture->running));
    finish_jobs (fixture, 1, fixture->fails ? "prepare free " : "prepare done free ");
  }
}

static void
test_cancel_reaches_waiting_jobs (Fixture *fixture, gconstpointer data)
{
  fixture->fails = TRUE;
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  pleat_job_queue_cancel (fixture->queue);
  finish_jobs (fixture, 2, "prepare free prepare free ");
}

static JobPlan
get_disposable_plan (void)
{
  JobPlan disposable = plan;

  disposable.is_disposable = TRUE;
  return disposable;
}

static void
test_cancel_does_not_wait_for_disposable_work (Fixture *fixture, gconstpointer data)
{
  pleat_job_queue_add (fixture->queue, get_disposable_plan (), fixture, NULL);
  pleat_job_queue_add (fixture->queue, get_disposable_plan (), fixture, NULL);
  pleat_job_queue_cancel (fixture->queue);
  g_assert_false (pleat_job_queue_is_busy (fixture->queue));
  g_assert_cmpstr (fixture->log->str, ==, "prepare free ");

  g_async_queue_push (fixture->gate, fixture);
  while (g_str_equal (fixture->log->str, "prepare free "))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (fixture->log->str, ==, "prepare free free ");
}

static void
test_newest_replaces_only_what_waits (Fixture *fixture, gconstpointer data)
{
  pleat_job_queue_add_newest (fixture->queue, get_disposable_plan (), fixture, NULL);
  pleat_job_queue_add (fixture->queue, plan, fixture, NULL);
  pleat_job_queue_add_newest (fixture->queue, get_disposable_plan (), fixture, NULL);
  pleat_job_queue_add_newest (fixture->queue, get_disposable_plan (), fixture, NULL);
  finish_jobs (fixture, 3, "prepare free done free prepare done free prepare done free ");
}

static void
test_owner_is_held (Fixture *fixture, gconstpointer data)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_add_weak_pointer (owner, (gpointer *) &owner);
  pleat_job_queue_add (fixture->queue, plan, fixture, owner);
  g_object_unref (owner);
  g_assert_nonnull (owner);
  finish_jobs (fixture, 1, "prepare done free ");
  g_assert_null (owner);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/jobs/take-turns-without-blocking", Fixture, NULL, set_up,
              test_jobs_take_turns_without_blocking, tear_down);
  g_test_add ("/jobs/failure", Fixture, NULL, set_up, test_failure, tear_down);
  g_test_add ("/jobs/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
  g_test_add ("/jobs/cancel-reaches-waiting-jobs", Fixture, NULL, set_up,
              test_cancel_reaches_waiting_jobs, tear_down);
  g_test_add ("/jobs/cancel-does-not-wait-for-disposable-work", Fixture, NULL, set_up,
              test_cancel_does_not_wait_for_disposable_work, tear_down);
  g_test_add ("/jobs/newest-replaces-only-what-waits", Fixture, NULL, set_up,
              test_newest_replaces_only_what_waits, tear_down);
  g_test_add ("/jobs/owner-is-held", Fixture, NULL, set_up, test_owner_is_held, tear_down);
  return g_test_run ();
}
