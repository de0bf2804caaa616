#include "autosave.h"
#include "commands.h"
#include "fixtures.h"
#include "round-trip.h"

/* One run of the program. */
typedef struct {
  PleatDocument *document;
  PleatAutosave *autosave;
  GError *error; /* from restoring */
} Run;

static Run
start (const char *folder)
{
  Run run = { pleat_document_new () };

  run.autosave = pleat_autosave_new (run.document, scratch_path (folder));

  const gboolean restored = pleat_autosave_restore (run.autosave, &run.error);

  g_assert_true (restored == !run.error);
  return run;
}

static void
run_clear (Run *run)
{
  g_object_unref (run->autosave);
  g_object_unref (run->document);
  g_clear_error (&run->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
edit (const Run *run, const char *creases)
{
  pleat_pile_replace (pleat_document_get_pile (run->document, PART_STRIPS), strip_of (creases),
                      NULL);
}

static void
mark_saved (const Run *run, GFile *file)
{
  g_autoptr (Contents) contents = pleat_document_snapshot (run->document);

  pleat_document_mark_saved (run->document, contents, file);
}

static void
test_work_comes_back (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("<b>&\" \xe9.pleat"));
  g_auto (Run) first = start ("state/pleat");

  mark_saved (&first, file);
  edit (&first, "DDU");
  g_assert_true (pleat_autosave_flush (first.autosave, NULL));

  g_autoptr (Contents) before = pleat_document_snapshot (first.document);

  /* Restoring does not use the copy up. */
  for (int starts = 0; starts < 2; starts++) {
    g_auto (Run) next = start ("state/pleat");
    g_autoptr (Contents) after = pleat_document_snapshot (next.document);

    g_assert_no_error (next.error);
    assert_same_contents (before, after);
    g_assert_true (pleat_document_is_modified (next.document));
    g_assert_true (g_file_equal (pleat_document_get_file (next.document), file));
  }
}

static void
test_saved_or_undone_work_stays_away (void)
{
  g_auto (Run) run = start ("");

  edit (&run, "DDU");
  g_assert_true (pleat_autosave_flush (run.autosave, NULL));
  assert_output ("ls -A", "", "autosave.pleat\n");
  pleat_pile_undo (pleat_document_get_pile (run.document, PART_STRIPS));
  assert_output ("ls -A", "", "");

  edit (&run, "DDU");
  g_assert_true (pleat_autosave_flush (run.autosave, NULL));
  mark_saved (&run, NULL);
  assert_output ("ls -A", "", "");
}

static void
test_damage_is_set_aside (void)
{
  static const char *const damage[] = { "[Pleat]\nVersion=1\n", "[Pleat]\nVersion=2\n", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++) {
    g_autofree char *name = g_strdup_printf ("damaged-%zu.pleat", i + 1);

    scratch_write ("autosave.pleat", damage[i]);

    g_auto (Run) run = start ("");

    g_assert_true (run.error && strstr (run.error->message, name));
    g_assert_false (pleat_document_is_modified (run.document));
    edit (&run, "DDU");
    g_assert_true (pleat_autosave_flush (run.autosave, NULL));
  }
  assert_output ("cat damaged-1.pleat damaged-2.pleat damaged-3.pleat", "",
                 "[Pleat]\nVersion=1\n[Pleat]\nVersion=2\n");
}

static void
keep_cause (char **kept, const char *cause)
{
  *kept = g_strdup (cause);
}

static void
test_failure_is_told (void)
{
  g_auto (Run) run = start ("file/pleat");
  g_autofree char *cause = NULL;

  scratch_write ("file", "");
  g_signal_connect_swapped (run.autosave, "failed", G_CALLBACK (keep_cause), &cause);
  edit (&run, "DDU");
  while (!cause)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (cause, ==, "Not a directory");
  g_assert_false (pleat_autosave_flush (run.autosave, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autosave/work-comes-back", test_work_comes_back);
  g_test_add_func ("/autosave/saved-or-undone-work-stays-away",
                   test_saved_or_undone_work_stays_away);
  g_test_add_func ("/autosave/damage-is-set-aside", test_damage_is_set_aside);
  g_test_add_func ("/autosave/failure-is-told", test_failure_is_told);
  return g_test_run ();
}
