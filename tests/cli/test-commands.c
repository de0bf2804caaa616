#include "commands.h"
#include "fixtures.h"

static void
test_sheet (void)
{
  const char *sets = "3 5\n1\nRO 1\n1 2\n1\nP 1 2\n";

  assert_output ("pleat-cli sheet", sets, "***#\n***#\n***#\n\n**\n");
  assert_output ("pleat-cli sheet - --back", sets, "####\n####\n####\n\n##\n");
  assert_output ("pleat-cli sheet --layers", sets, "1 1 1 2\n1 1 1 2\n1 1 1 2\n\n1 1\n");
  assert_output ("pleat-cli sheet --holes", sets, "\n1 2\n");
}

static void
test_strip (void)
{
  scratch_write ("in.txt", "UUDUUDD\nDUDUUDD\n");
  assert_output ("pleat-cli strip in.txt", "", "3,1,0\n0,2,1,0\n");
  assert_output ("pleat-cli strip --count in.txt -o out.TXT && cat out.TXT", "", "3\n4\n");
}

static void
test_code_jam (gconstpointer name)
{
  g_autofree char *input_name = g_strconcat ("codejam/", name, ".in", NULL);
  g_autofree char *answer_name = g_strconcat ("codejam/", name, ".ans", NULL);
  g_autofree char *input = read_shared_data (input_name);
  g_autofree char *answer = read_shared_data (answer_name);

  if (input)
    assert_output ("pleat-cli card", input, answer);
}

static void
test_pictures (void)
{
  assert_output ("pleat-cli sheet -o s.pdf && pdftotext s.pdf - | head -1 | tr -d ' '",
                 "3 5\n1\nRO 1", "3×5·RO1\n");
  assert_output ("pleat-cli strip -o s.pdf && pdftotext s.pdf - | grep -c 3,1,0", "UUDUUDD", "1\n");
  assert_output ("pleat-cli card -o c.png --dpi 20 && ls *.png", "2\n2 2\n3 4",
                 "c-1.png\nc-2.png\n");
}

static void
test_bad_input (void)
{
  scratch_write ("in.txt", "1 1\n0\n3 5\n1\nRO 6\n");
  scratch_write ("out.txt", "old");
  assert_refused ("pleat-cli sheet in.txt", "", 1,
                  "in.txt:5: cannot fold 6 from the right: the paper is 5 wide\n");
  assert_refused ("pleat-cli strip -o out.txt", "UD\nU\033D", 1,
                  "-:2: expected U or D at column 2, but found “<U+001B>”\n");
  assert_refused ("pleat-cli card", "", 1, "-:1: there is nothing to read");
  assert_refused ("pleat-cli card missing", "", 1, "missing: ");
  assert_refused ("pleat-cli card --dpi 9000 -o big.png", "1\n100 100", 1,
                  "big.png: the PNG would be");
  assert_output ("ls -A; cat out.txt", "", "in.txt\nout.txt\nold");
}

static void
test_warning (void)
{
  g_auto (Outcome) outcome = run_shell ("pleat-cli sheet", "Round 5\n1 1\n0\n");

  g_assert_cmpstr (outcome.err, ==, "-:1: warning: skipped the title “Round 5”\n");
  g_assert_cmpstr (outcome.out, ==, "*\n");
  g_assert_cmpint (outcome.code, ==, 0);
}

static void
test_wrong_calls (void)
{
  static const char *const calls[] = {
    "pleat-cli",
    "pleat-cli fold",
    "pleat-cli sheet --count",
    "pleat-cli sheet --back --holes",
    "pleat-cli card -o out.gif",
    "pleat-cli card --dpi 0",
    "pleat-cli strip a b",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    assert_refused (calls[i], "", 2, "pleat-cli: ");
  assert_output ("pleat-cli --version | cut -c1-10; pleat-cli --help | grep -c strip", "",
                 "pleat-cli \n1\n");
}

static void
test_failed_writes (void)
{
  scratch_write ("out.pdf", "old");
  assert_refused ("pleat-cli strip >/dev/full", "U", 1, "standard output: No space left on device");
  assert_refused ("ulimit -f 1; pleat-cli strip -o out.pdf", "U", 1, "out.pdf: ");
  assert_refused ("ulimit -f 1; pleat-cli strip -o out.png", "U\nD", 1, "out.png: ");
  assert_output ("ls -A; cat out.pdf", "", "out.pdf\nold");
}

static void
test_series_follows_links (void)
{
  assert_output (
      "touch kept && chmod 600 kept && ln -s kept out-2.svg && pleat-cli sheet -o out.svg "
      "&& ls -AF && stat -c %a kept && tail -n 1 kept",
      "1 1\n0\n2 2\n0\n", "kept\nout-1.svg\nout-2.svg@\n600\n</svg>\n");
}

/* The signal comes once the first temporary file is there, with hundreds of pictures still to draw.
 * The command takes the shell's place, because one in the background would ignore Ctrl+C. */
static void
test_signal_leaves_nothing_behind (gconstpointer name)
{
  g_autofree char *line = g_strdup_printf (
      "(while kill -0 $$ && ! ls -A | grep -q '^[.]'; do sleep 0.01; done; kill -s %s $$) & "
      "exec env --default-signal pleat-cli card --copies 100 --dpi 1200 -o out.png",
      (const char *) name);

  scratch_write ("out-1.png", "old");

  g_auto (Outcome) outcome = run_shell (line, "3\n3 4\n3 4\n3 4\n");

  g_assert_cmpint (outcome.code, ==, -1);
  g_assert_cmpstr (outcome.err, ==, "");
  assert_output ("ls -A; cat out-1.png", "", "out-1.png\nold");
}

static void
test_needs_no_toolkit (void)
{
  assert_output ("ldd \"$(command -v pleat-cli)\" | grep -oE 'libgtk|libpleat' | uniq", "",
                 "libpleat\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/sheet", test_sheet);
  g_test_add_func ("/cli/strip", test_strip);
  g_test_add_data_func ("/cli/code-jam/sample", "sample", test_code_jam);
  g_test_add_data_func ("/cli/code-jam/secret", "secret", test_code_jam);
  g_test_add_func ("/cli/pictures", test_pictures);
  g_test_add_func ("/cli/bad-input", test_bad_input);
  g_test_add_func ("/cli/warning", test_warning);
  g_test_add_func ("/cli/wrong-calls", test_wrong_calls);
  g_test_add_func ("/cli/failed-writes", test_failed_writes);
  g_test_add_func ("/cli/needs-no-toolkit", test_needs_no_toolkit);
  g_test_add_func ("/cli/series-follows-links", test_series_follows_links);
  g_test_add_data_func ("/cli/signal-leaves-nothing-behind/int", "INT",
                        test_signal_leaves_nothing_behind);
  g_test_add_data_func ("/cli/signal-leaves-nothing-behind/term", "TERM",
                        test_signal_leaves_nothing_behind);
  g_test_add_data_func ("/cli/signal-leaves-nothing-behind/hup", "HUP",
                        test_signal_leaves_nothing_behind);
  return g_test_run ();
}
