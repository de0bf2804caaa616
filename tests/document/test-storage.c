#include "commands.h"
#include "document.h"
#include "format/format.h"
#include "storage.h"

#define DOCUMENT(groups) "[Pleat]\nVersion=1\n\n" groups "\n\n[End]\n"
#define OURS DOCUMENT ("[Strip 1]\nCreases=UUU")
#define THEIRS DOCUMENT ("[Strip 1]\nCreases=DDD")

static Contents *
load (const char *name, const char *text, char **etag)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path (name));
  g_autoptr (GError) error = NULL;

  scratch_write (name, text);

  Contents *contents = storage_load (file, NULL, etag, &error);

  g_assert_no_error (error);
  return contents;
}

static GError *
update (const Contents *contents, const char *name, const char *known_etag, char **etag)
{
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path (name));
  GError *error = NULL;
  const gboolean saved = storage_update (contents, file, known_etag, etag, &error);

  g_assert_true (saved == !error);
  return error;
}

static void
test_unchanged_file_is_saved (void)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *third = NULL;
  g_autoptr (Contents) contents = load ("a", "# a note\n" OURS, &first);

  assert_output ("touch -d 2001-01-01 a", "", "");
  g_assert_null (update (contents, "a", first, &second));
  g_assert_null (update (contents, "a", second, &third));
  assert_output ("ls -A; cat a", "", "a\n" OURS);
}

static void
test_changed_file_is_kept (void)
{
  g_autofree char *known = NULL;
  g_autofree char *found = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (Contents) contents = load ("a", OURS, &known);

  /* The size and the time stay the same. */
  assert_output ("cp -p a old; cat > a; touch -r old a; rm old", THEIRS, "");

  g_autoptr (GError) error = update (contents, "a", known, &found);

  g_assert_error (error, STORAGE_ERROR, STORAGE_ERROR_CHANGED);
  assert_output ("ls -A; cat a", "", "a\n" THEIRS);
  g_assert_null (update (contents, "a", found, &saved));
  assert_output ("cat a", "", OURS);
}

static void
test_unknown_etag_counts_as_changed (void)
{
  g_autofree char *found = NULL;
  g_autoptr (Contents) contents = load ("a", OURS, NULL);
  g_autoptr (GError) error = update (contents, "a", NULL, &found);

  g_assert_error (error, STORAGE_ERROR, STORAGE_ERROR_CHANGED);
}

static void
test_missing_file_is_not_made_again (void)
{
  static const char *const names[] = { "moved", "no-folder/a", "a/a" };
  g_autofree char *known = NULL;
  g_autoptr (Contents) contents = load ("a", OURS, &known);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *etag = NULL;
    g_autoptr (GError) error = update (contents, names[i], known, &etag);

    g_assert_error (error, STORAGE_ERROR, STORAGE_ERROR_GONE);
  }
  assert_output ("ls -A", "", "a\n");
}

static void
test_oldest_version_that_holds_it (void)
{
  g_autoptr (Contents) contents = load ("a", OURS, NULL);
  g_autofree char *plain = contents_print (contents);

  contents->etag = g_strdup ("abc");

  g_autofree char *draft = contents_print (contents);

  g_assert_cmpstr (plain, ==, OURS);
  g_assert_true (g_str_has_prefix (draft, "[Pleat]\nVersion=2\nEtag=abc\n"));
}

static void
test_which_part_has_content (void)
{
  static const char *const texts[PART_COUNT] = {
    [PART_SHEETS] = DOCUMENT ("[Sheet 1]\nSize=4 5"),
    [PART_STRIPS] = DOCUMENT ("[Sheet 1]\nSize=4 6\n[Strip 1]\nCreases=UUDUUDD\nFolds=3"),
    [PART_CARDS] = DOCUMENT ("[Card 1]\nStock=grid\nSize=3 4\nColour=pink"),
  };

  for (Part filled = 0; filled < PART_COUNT; filled++) {
    g_autoptr (PleatDocument) document = pleat_document_new ();
    g_autoptr (Contents) contents = load ("a", texts[filled], NULL);

    pleat_document_load (document, contents, NULL, NULL);
    for (Part part = 0; part < PART_COUNT; part++)
      g_assert_cmpint (pleat_document_has_content (document, part), ==, part == filled);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/unchanged-file-is-saved", test_unchanged_file_is_saved);
  g_test_add_func ("/storage/changed-file-is-kept", test_changed_file_is_kept);
  g_test_add_func ("/storage/unknown-etag-counts-as-changed", test_unknown_etag_counts_as_changed);
  g_test_add_func ("/storage/missing-file-is-not-made-again", test_missing_file_is_not_made_again);
  g_test_add_func ("/storage/oldest-version-that-holds-it", test_oldest_version_that_holds_it);
  g_test_add_func ("/storage/which-part-has-content", test_which_part_has_content);
  return g_test_run ();
}
