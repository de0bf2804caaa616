/* Replays the fuzzer's seeds, whole and cut short at every length. Those named bad-… must be
 * refused when whole, and the others accepted. */
#include "targets.h"

static void
test_seeds (gconstpointer data)
{
  const FuzzTarget *target = data;
  const char *path = g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", target->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)); count++) {
    g_autofree char *seed = g_build_filename (path, name, NULL);
    g_autofree char *text = NULL;
    gsize length = 0;

    g_test_message ("%s", name);
    g_assert_true (g_file_get_contents (seed, &text, &length, NULL));
    g_assert_cmpint (target->check (text, length), ==, !g_str_has_prefix (name, "bad-"));
    for (gsize cut = 0; cut < length; cut++)
      target->check (text, cut);
  }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
    g_autofree char *path = g_strconcat ("/seeds/", target->name, NULL);

    g_test_add_data_func (path, target, test_seeds);
  }
  return g_test_run ();
}
