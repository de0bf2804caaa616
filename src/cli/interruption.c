#include "interruption.h"

#include <signal.h>

typedef struct {
  FileContentsFunc make;
  gpointer data;
} ContentsSource;

static const int interruptions[] = { SIGINT, SIGTERM, SIGHUP };
static volatile sig_atomic_t waiting_signal;

static void
note_signal (int number)
{
  waiting_signal = number;
}

/* A signal that the caller has us ignore, as nohup does, stays ignored. */
static void
handle_interruptions (void (*handler) (int))
{
  const struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART };

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++) {
    struct sigaction present;

    sigaction (interruptions[i], NULL, &present);
    if (present.sa_handler != SIG_IGN)
      sigaction (interruptions[i], &action, NULL);
  }
}

static void
deliver_waiting_signal (void)
{
  handle_interruptions (SIG_DFL);
  if (waiting_signal)
    raise (waiting_signal);
}

gboolean
replace_file_tidily (const char *path, GBytes *bytes, GError **error)
{
  handle_interruptions (note_signal);

  const gboolean replaced = file_replace (path, bytes, error);

  deliver_waiting_signal ();
  return replaced;
}

/* Nothing is on disk until the first file has been drawn, so up to then a signal need not wait. */
static GBytes *
make_then_hold_signals (guint index, gpointer data, GError **error)
{
  const ContentsSource *source = data;
  GBytes *bytes = source->make (index, source->data, error);

  if (index == 0)
    handle_interruptions (note_signal);
  return bytes;
}

gboolean
replace_files_tidily (const char *const *paths, FileContentsFunc make, gpointer data,
                      GError **error)
{
  const gboolean replaced = file_replace_all (
      paths, make_then_hold_signals, &(ContentsSource){ .make = make, .data = data }, error);

  deliver_waiting_signal ();
  return replaced;
}

gboolean
is_uninterrupted (guint done, guint total, gpointer data)
{
  return !waiting_signal;
}
