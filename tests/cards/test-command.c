/* The flags of `pleat-cli card` that test-true-size.c and test-cutter.c leave out. */
#include "commands.h"
#include "fixtures.h"
#include "pictures.h"

#define KNIT "pleat-cli card --stock knit24"
#define ONE_CARD "1\n2 5\n"

static void
assert_warns (const char *line, const char *input, const char *warning)
{
  g_auto (Outcome) outcome = run_shell (line, input);

  g_assert_cmpint (outcome.code, ==, 0);
  g_assert_cmpstr (outcome.err, ==, warning);
}

static void
test_motif (void)
{
  const char motif[] = "xX.-----\nx-------\n";

  assert_output (KNIT, motif, "xx------xx------xx------\nx-------x-------x-------\n");
  assert_output (KNIT " --mirror", motif, "------xx------xx------xx\n-------x-------x-------x\n");
  assert_output (KNIT " --invert", motif, "--xxxxxx--xxxxxx--xxxxxx\n-xxxxxxx-xxxxxxx-xxxxxxx\n");
  assert_output (KNIT " --repeat 5 2>/dev/null | cut -c-3", motif, "xx-\nx--\nxx-\nx--\nxx-\n");
  assert_output (KNIT " 2>/dev/null", "x-x-x\n", "x-x-x-------------------\n");
  assert_refused (KNIT, "x-\nx\n", 1, "-:2: this row’s width is 1");
  assert_refused (KNIT, "xq\n", 1, "-:1: expected a stitch at column 2");
}

static void
test_warnings (void)
{
  assert_warns (
      KNIT " --motif 1x5", "x----\n",
      "-:1: warning: the motif, with its width of 5, breaks at the card’s side: a width of 6 would not\n");
  assert_warns (
      KNIT, "x-x-x\n",
      "-:1: warning: a width of 5 does not divide 24, so the motif is set at the left and not repeated: a width of 6 would repeat\n");
  assert_warns (
      KNIT " --repeat 35 -o out.pdf", "x-\n",
      "-:1: warning: a card needs 36 rows to close into a loop, and this has 35: try --repeat\n");
  assert_warns ("pleat-cli card --title Stars --repeat 9 --pitch 5 -o out.pdf", ONE_CARD,
                "-:1: warning: --repeat does nothing to these cards: see --stock\n"
                "-:1: warning: --title does nothing to these cards: see --stock\n");
}

static void
test_houndstooth (void)
{
  g_autofree char *motif = read_shared_data ("knitting/houndstooth.txt");

  if (!motif)
    return;

  g_autofree char *expected = output_of ("awk '{ print $0 $0 $0 $0 $0 $0 }'", motif);

  assert_output (KNIT, motif, expected);
}

static void
test_motif_for_a_wider_machine (void)
{
  g_autofree char *motif = read_shared_data ("knitting/decotest.txt");

  if (motif)
    assert_refused (KNIT, motif, 1, "-:1: the motif is 40 stitches wide, but the card holds 24");
}

/* Counted from 0 at the bottom of a card of 40 rows. */
static double
find_row_of_number (const char *number)
{
  g_autofree char *line = g_strdup_printf (
      "pdftotext -bbox out.pdf - | awk -F'\"' '/>%s</ { print ($4 + $8) / 2 }'", number);
  g_autofree char *points = output_of (line, "");

  return 39 - (g_ascii_strtod (points, NULL) * 25.4 / 72 - 12.5) / 5;
}

static void
test_row_numbers (void)
{
  const struct {
    const char *flag, *name;
    int offset;
  } machines[] = { { .flag = "", .name = "Brother", .offset = 7 },
                   { .flag = "--machine silver-reed", .name = "Silver Reed", .offset = 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (machines); i++) {
    g_autofree char *line = g_strdup_printf (
        KNIT " --repeat 40 --paper card %s -o out.pdf && pdftotext out.pdf -", machines[i].flag);
    g_autofree char *text = output_of (line, "x-\n");

    g_assert_nonnull (strstr (text, "This side faces you."));
    g_assert_nonnull (strstr (text, machines[i].name));
    g_assert_cmpfloat_with_epsilon (find_row_of_number ("1"), machines[i].offset, 0.1);
    g_assert_cmpfloat_with_epsilon (find_row_of_number ("30"), machines[i].offset + 29, 0.1);
    g_assert_cmpfloat_with_epsilon (find_row_of_number ("40"), machines[i].offset - 1, 0.1);
  }
}

static void
test_ibm_text_is_printed (void)
{
  assert_output ("pleat-cli card --stock ibm --paper card -o out.pdf && "
                 "pdftotext -H 13 -W 540 out.pdf - | tr -d ' \\n\\f'",
                 "go to 10 ¢¬\n", "GOTO10¢¬");
}

static void
test_labels_stay_text (void)
{
  const char *const labels[] = { "<b>&\"", "%s%n&amp;", "Καλημέρα", "ورد" };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++) {
    g_autofree char *line =
        g_strdup_printf ("pleat-cli card --stock reward --title '%s' --text '%s!' -o out.pdf && "
                         "qpdf --check out.pdf >/dev/null && pdftotext out.pdf - | grep -cF '%s'",
                         labels[i], labels[i], labels[i]);

    assert_output (line, ONE_CARD, "2\n");
  }
}

static void
test_png (void)
{
  /* The second is the pHYs chunk for 5,000 pixels to the metre. */
  assert_output ("pleat-cli card --stock ibm -o usual.png", "A\n", "");
  assert_output ("pleat-cli card --colour Blue --dpi 127 -o out.png && "
                 "od -An -v -tx1 out.png | tr -d ' \\n' | grep -c 70485973000013880000138801",
                 ONE_CARD, "1\n");

  g_autoptr (Picture) usual = picture_from_png ("usual.png");
  g_autoptr (Picture) blue = picture_from_png ("out.png");
  const Colour colour = picture_get_colour (blue, (Point){ 150, 100 });

  g_assert_cmpfloat_with_epsilon (picture_get_size (usual).width, 7.375 * 300, 0.51);
  g_assert_cmpfloat (picture_get_size (usual).height, ==, 3.25 * 300);
  g_assert_cmpfloat (picture_get_size (blue).width, ==, 60 * 5);
  g_assert_cmpfloat (colour.blue, >, colour.red + 0.1);
}

static void
test_wrong_calls (void)
{
  const char *const flags[] = {
    "--stock hollerith", "--paper a3",    "--dpi 0",
    "--scale 89",        "--scale nan",   "--pitch 1.9",
    "--pitch 50.1",      "--hole-size 5", "--machine x",
    "--colour red",      "--copies 0",    "--copies 101",
    "--repeat 1001",     "--deck",        "--title $(printf %0201d 0)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++) {
    g_autofree char *line = g_strdup_printf ("pleat-cli card %s -o out.pdf", flags[i]);

    assert_refused (line, ONE_CARD, 2, "pleat-cli");
  }
  assert_refused ("pleat-cli card --stock reward -o out.pdf", "1\n4 8\n", 1,
                  "-:2: 32 spots do not fit");
  assert_output ("ls", "", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/command/motif", test_motif);
  g_test_add_func ("/command/warnings", test_warnings);
  g_test_add_func ("/command/houndstooth", test_houndstooth);
  g_test_add_func ("/command/motif-for-a-wider-machine", test_motif_for_a_wider_machine);
  g_test_add_func ("/command/row-numbers", test_row_numbers);
  g_test_add_func ("/command/ibm-text-is-printed", test_ibm_text_is_printed);
  g_test_add_func ("/command/labels-stay-text", test_labels_stay_text);
  g_test_add_func ("/command/png", test_png);
  g_test_add_func ("/command/wrong-calls", test_wrong_calls);
  return g_test_run ();
}
