/* libFuzzer's entry points. FUZZ_TARGET in the environment names the parser. */
#include "paper-checks.h"
#include "targets.h"

#include <locale.h>
#include <stdio.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const FuzzTarget *target;

/* A failed assertion about a model is followed by that model, which is easier to read than the
 * fuzzer's bytes. */
static void
print_with_model (const char *message)
{
  g_autofree char *model = print_model_in_hand ();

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
  setlocale (LC_CTYPE, "C.UTF-8");
  for (const FuzzTarget *each = fuzz_targets; each->name; each++)
    if (g_strcmp0 (g_getenv ("FUZZ_TARGET"), each->name) == 0)
      target = each;
  if (!target)
    g_error ("FUZZ_TARGET must be the name of a folder in tests/fuzz/seeds");
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  target->check ((const char *) data, size);
  return 0;
}
