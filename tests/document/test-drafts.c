#include "commands.h"
#include "draft.h"
#include "fixtures.h"
#include "round-trip.h"

#define COUNT_DRAFTS "ls drafts | grep -c pleat || true"

/* What one window has. */
typedef struct {
  PleatDocument *document;
  PleatDraft *draft;
} Work;

static Work
start (const char *folder)
{
  PleatDocument *document = pleat_document_new ();

  return (Work){ .document = document, .draft = pleat_draft_new (document, scratch_path (folder)) };
}

/* A write that is under way keeps the draft, and with it the lock. */
static void
work_clear (Work *work)
{
  g_object_add_weak_pointer (G_OBJECT (work->draft), (gpointer *) &work->draft);
  g_object_unref (work->draft);
  while (work->draft)
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (work->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static Work
restore (DraftFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Contents) contents = draft_file_read (file, NULL, &error);
  const Work work = start ("");

  g_assert_no_error (error);
  pleat_draft_restore (work.draft, file, contents);
  return work;
}

static GPtrArray *
claim (guint expected)
{
  GPtrArray *files = draft_file_claim_all (scratch_path (""));

  g_assert_cmpuint (files->len, ==, expected);
  return files;
}

static void
edit (const Work *work, const char *creases)
{
  pleat_pile_replace (pleat_document_get_pile (work->document, PART_STRIPS), strip_of (creases),
                      NULL);
}

static void
leave_unsaved (const char *creases)
{
  g_auto (Work) work = start ("");

  edit (&work, creases);
  g_assert_true (pleat_draft_flush (work.draft, NULL));
}

static void
assert_strip (const Work *work, const char *expected)
{
  PleatItem *item = pleat_pile_get_current (pleat_document_get_pile (work->document, PART_STRIPS));
  g_autofree char *creases = NULL;

  assert_ok (pleat_strip_print_creases (pleat_item_get_strip (item), &creases));
  g_assert_cmpstr (g_strchomp (creases), ==, expected);
}

static void
mark_saved (const Work *work, GFile *file, const char *etag)
{
  g_autoptr (Contents) contents = pleat_document_snapshot (work->document);

  pleat_document_mark_saved (work->document, contents, file, etag);
}

static void
wait_for_draft_count (const char *expected)
{
  for (gboolean matches = FALSE; !matches; g_main_context_iteration (NULL, FALSE)) {
    g_autofree char *count = output_of ("mkdir -p drafts; " COUNT_DRAFTS, "");

    matches = g_str_equal (count, expected);
  }
}

static void
test_work_comes_back (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("<b>&\" \xe9.pleat"));
  Work first = start ("");

  mark_saved (&first, file, "as it was");
  edit (&first, "DDU");
  g_assert_true (pleat_draft_flush (first.draft, NULL));

  g_autoptr (Contents) before = pleat_document_snapshot (first.document);

  work_clear (&first);
  /* Restoring does not use the draft up. */
  for (int starts = 0; starts < 2; starts++) {
    g_autoptr (GPtrArray) files = claim (1);
    g_auto (Work) next = restore (files->pdata[0]);
    g_autoptr (Contents) after = pleat_document_snapshot (next.document);

    assert_same_contents (before, after);
    g_assert_true (pleat_document_is_modified (next.document));
    g_assert_true (g_file_equal (pleat_document_get_file (next.document), file));
    g_assert_cmpstr (pleat_document_get_etag (next.document), ==, "as it was");
  }
}

static void
test_each_document_has_its_own (void)
{
  static const char *const strips[] = { "DDU", "U", "DUD" };

  for (gsize i = 0; i < G_N_ELEMENTS (strips); i++)
    leave_unsaved (strips[i]);

  g_autoptr (GPtrArray) files = claim (G_N_ELEMENTS (strips));

  for (gsize i = 0; i < G_N_ELEMENTS (strips); i++) {
    g_auto (Work) work = restore (files->pdata[i]);

    assert_strip (&work, strips[i]);
    edit (&work, "DD");
    g_assert_true (pleat_draft_flush (work.draft, NULL));
  }
  assert_output (COUNT_DRAFTS, "", "3\n");
}

static void
test_running_copies_do_not_share (void)
{
  g_auto (Work) running = start ("");

  edit (&running, "DDU");
  g_assert_true (pleat_draft_flush (running.draft, NULL));
  leave_unsaved ("U");

  g_autoptr (GPtrArray) second_copy = claim (1);
  g_auto (Work) restored = restore (second_copy->pdata[0]);

  assert_strip (&restored, "U");
  g_ptr_array_unref (claim (0));
}

static void
test_release_1_is_taken_over (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "document", "version-1.pleat", NULL), &text, NULL, NULL));
  scratch_write ("autosave.pleat", text);
  for (int starts = 0; starts < 2; starts++) {
    g_autoptr (GPtrArray) files = claim (1);
    g_auto (Work) work = restore (files->pdata[0]);
    g_autofree char *name = pleat_document_get_name (work.document);

    g_assert_cmpstr (name, ==, "café.pleat");
    g_assert_null (pleat_document_get_etag (work.document));
    assert_output ("ls; cat drafts/*.pleat > kept", "", starts ? "drafts\nkept\n" : "drafts\n");
    assert_output ("cat kept", "", text);
  }
}

static void
test_it_follows_the_document (void)
{
  g_auto (Work) work = start ("");

  edit (&work, "DDU");
  wait_for_draft_count ("1\n");
  pleat_pile_undo (pleat_document_get_pile (work.document, PART_STRIPS));
  wait_for_draft_count ("0\n");
  edit (&work, "DDU");
  wait_for_draft_count ("1\n");
  mark_saved (&work, NULL, NULL);
  wait_for_draft_count ("0\n");
}

static void
test_steady_edits_do_not_put_it_off (void)
{
  g_auto (Work) work = start ("");
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autofree char *count = NULL;

  do {
    g_assert_cmpfloat (g_timer_elapsed (timer, NULL), <, 3);
    edit (&work, "DDU");
    g_main_context_iteration (NULL, FALSE);
    g_free (count);
    count = output_of ("mkdir -p drafts; " COUNT_DRAFTS, "");
  } while (g_str_equal (count, "0\n"));
}

static void
test_late_write_changes_nothing (void)
{
  g_auto (Work) work = start ("");

  edit (&work, "DDU");

  g_autoptr (DraftUpdate) early = pleat_draft_begin_update (work.draft, FALSE);

  edit (&work, "UUU");
  g_assert_true (pleat_draft_is_ahead_of (work.draft, early));
  g_assert_true (pleat_draft_flush (work.draft, NULL));
  g_assert_true (draft_update_write (early, NULL));
  assert_output ("grep Creases drafts/*.pleat", "", "Creases=UUU\n");

  g_autoptr (DraftUpdate) discarding = pleat_draft_begin_update (work.draft, TRUE);

  g_assert_true (pleat_draft_flush (work.draft, NULL));
  g_assert_true (draft_update_write (discarding, NULL));
  assert_output (COUNT_DRAFTS, "", "0\n");
}

static void
test_leftovers_of_a_kill_go (void)
{
  assert_output ("mkdir drafts; touch drafts/1.lock drafts/1.pleat.AB12CD", "", "");
  g_ptr_array_unref (claim (0));
  assert_output ("ls -A drafts", "", "");
}

static void
test_damage_is_set_aside (void)
{
  static const char *const damage[] = { "[Pleat]\nVersion=1\n", "[Pleat]\nVersion=9\n", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++) {
    g_autofree char *name = g_strdup_printf ("damaged-%zu.pleat", i + 1);
    g_autoptr (GError) error = NULL;

    scratch_write (i == 0 ? "autosave.pleat" : "drafts/1.pleat", damage[i]);

    g_autoptr (GPtrArray) files = claim (1);

    g_assert_null (draft_file_read (files->pdata[0], NULL, &error));
    g_assert_nonnull (strstr (error->message, name));
  }
  assert_output ("cat damaged-1.pleat damaged-2.pleat damaged-3.pleat", "",
                 "[Pleat]\nVersion=1\n[Pleat]\nVersion=9\n");
}

static void
test_cancelled_read_is_no_damage (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  leave_unsaved ("U");
  g_cancellable_cancel (cancellable);

  g_autoptr (GPtrArray) files = claim (1);

  g_assert_null (draft_file_read (files->pdata[0], cancellable, NULL));
  assert_output (COUNT_DRAFTS, "", "1\n");
}

static void
keep_cause (char **kept, const char *cause)
{
  *kept = g_strdup (cause);
}

static void
test_failure_is_told_and_retried (void)
{
  g_auto (Work) work = start ("");
  g_autofree char *cause = NULL;

  scratch_write ("drafts", "");
  g_signal_connect_swapped (work.draft, "failed", G_CALLBACK (keep_cause), &cause);
  edit (&work, "DDU");
  while (!cause)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (cause, ==, "Not a directory");
  assert_output ("rm drafts", "", "");
  wait_for_draft_count ("1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/work-comes-back", test_work_comes_back);
  g_test_add_func ("/drafts/each-document-has-its-own", test_each_document_has_its_own);
  g_test_add_func ("/drafts/running-copies-do-not-share", test_running_copies_do_not_share);
  g_test_add_func ("/drafts/release-1-is-taken-over", test_release_1_is_taken_over);
  g_test_add_func ("/drafts/it-follows-the-document", test_it_follows_the_document);
  g_test_add_func ("/drafts/steady-edits-do-not-put-it-off", test_steady_edits_do_not_put_it_off);
  g_test_add_func ("/drafts/late-write-changes-nothing", test_late_write_changes_nothing);
  g_test_add_func ("/drafts/leftovers-of-a-kill-go", test_leftovers_of_a_kill_go);
  g_test_add_func ("/drafts/damage-is-set-aside", test_damage_is_set_aside);
  g_test_add_func ("/drafts/cancelled-read-is-no-damage", test_cancelled_read_is_no_damage);
  g_test_add_func ("/drafts/failure-is-told-and-retried", test_failure_is_told_and_retried);
  return g_test_run ();
}
