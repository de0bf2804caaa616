/* libFuzzer's entry points for free folds. FUZZ_TARGET in the environment names the check. */
#include "paper-checks.h"

#include <stdio.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const PaperTarget *target;

/* A failed assertion is followed by its model, which is easier to read than the fuzzer's bytes. */
static void
print_with_model (const char *message)
{
  const char *model = print_model_in_hand ();

  fprintf (stderr, "%s%s", message, model ? model : "");
}

/* GLib's own fatal messages raise SIGTRAP, at which libFuzzer does not keep the input. */
static void
abort_at_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_printerr ("%s\n", message);
  g_abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_set_printerr_handler (print_with_model);
  g_log_set_default_handler (abort_at_message, NULL);
  for (gsize i = 0; i < PAPER_TARGET_COUNT; i++)
    if (g_strcmp0 (g_getenv ("FUZZ_TARGET"), paper_targets[i].name) == 0)
      target = &paper_targets[i];
  if (!target)
    g_error ("FUZZ_TARGET must be models or slivers");
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  target->check ((const char *) data, size);
  return 0;
}
