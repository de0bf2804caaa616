/* libFuzzer's entry points. FUZZ_TARGET in the environment names the parser. */
#include "round-trip.h"

#include <locale.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const Target *target;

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
  g_log_set_default_handler (abort_at_message, NULL);
  setlocale (LC_CTYPE, "C.UTF-8");
  for (gsize i = 0; i < TARGET_COUNT; i++)
    if (g_strcmp0 (g_getenv ("FUZZ_TARGET"), targets[i].name) == 0)
      target = &targets[i];
  if (!target)
    g_error ("FUZZ_TARGET must be the name of a folder in tests/fuzz/seeds");
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  check_text (target, (const char *) data, size);
  return 0;
}
