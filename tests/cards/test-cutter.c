#include "blueprint.h"
#include "commands.h"

static const char motif[] = "xx----------------------\n-x---------------------x\n";

typedef struct {
  GArray *holes;
  char *size, *outline;
} Cuts;

static void
cuts_clear (Cuts *cuts)
{
  g_array_unref (cuts->holes);
  g_free (cuts->size);
  g_free (cuts->outline);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cuts, cuts_clear)

static const char *
get_text (const char **names, const char **values, const char *name)
{
  g_assert_true (g_strv_contains (names, name));
  for (; !g_str_equal (*names, name); names++)
    values++;
  return *values;
}

static double
get_number (const char **names, const char **values, const char *name)
{
  return g_ascii_strtod (get_text (names, values, name), NULL);
}

static Box
read_hole (const char *element, const char **names, const char **values)
{
  if (g_str_equal (element, "circle"))
    return box_grown (box_moved ((Box){ 0 }, (Point){ get_number (names, values, "cx"),
                                                      get_number (names, values, "cy") }),
                      get_number (names, values, "r"));
  g_assert_cmpstr (element, ==, "rect");
  return box_moved (
      (Box){ 0, 0, get_number (names, values, "width"), get_number (names, values, "height") },
      (Point){ get_number (names, values, "x"), get_number (names, values, "y") });
}

static void
read_element (GMarkupParseContext *context, const char *element, const char **names,
              const char **values, gpointer data, GError **error)
{
  Cuts *cuts = data;

  if (g_str_equal (element, "svg")) {
    cuts->size =
        g_strjoin (" ", get_text (names, values, "width"), get_text (names, values, "height"),
                   get_text (names, values, "viewBox"), NULL);
    return;
  }
  g_assert_nonnull (strstr (get_text (names, values, "style"), "fill:none"));
  /* The outline comes last, because a card that has been cut free moves. */
  g_assert_null (cuts->outline);
  if (g_str_equal (element, "polygon")) {
    cuts->outline = g_strdup (get_text (names, values, "points"));
  } else {
    const Box hole = read_hole (element, names, values);

    g_array_append_val (cuts->holes, hole);
  }
}

static Cuts
export_cuts (const char *flags, const char *input)
{
  static const GMarkupParser parser = { .start_element = read_element };
  g_autofree char *line =
      g_strdup_printf ("pleat-cli card --cutter %s -o out.svg 2>/dev/null && cat out.svg", flags);
  g_autofree char *svg = output_of (line, input);
  Cuts cuts = { .holes = boxes_new () };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &cuts, NULL);

  g_assert_true (g_markup_parse_context_parse (context, svg, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  return cuts;
}

static Cuts
export_knitting (const Knitting *knitting, const char *flags, const char *pattern)
{
  g_autofree char *all_flags = g_strdup_printf ("--stock %s %s", knitting->stock, flags);

  return export_cuts (all_flags, pattern);
}

static void
assert_page_size (const Cuts *cuts, Size size)
{
  g_autofree char *expected =
      g_strdup_printf ("%gmm %gmm 0 0 %g %g", size.width, size.height, size.width, size.height);

  g_assert_cmpstr (cuts->size, ==, expected);
}

static void
test_knitting (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 8);
  g_auto (Blueprint) card = blueprint_of_knitting (knitting, pattern, knitting->hole);
  g_auto (Cuts) cuts = export_knitting (knitting, "", pattern);

  assert_page_size (&cuts, card.size);
  g_assert_cmpstr (cuts.outline, ==,
                   knitting->ends_narrower > 0
                       ? "140,0 140,20 142,22 142,38 140,40 140,60 2,60 2,40 0,38 0,22 2,20 2,0"
                       : "0,0 243,0 243,73.5 0,73.5");
  assert_holes (cuts.holes, card.holes, 0.001);
}

static void
test_pattern_only (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 8);
  g_auto (Blueprint) card = blueprint_of_pattern (knitting, pattern, knitting->hole);
  g_auto (Blueprint) pilot_card = blueprint_of_pattern (knitting, pattern, 1);
  g_auto (Cuts) cuts = export_knitting (knitting, "--pattern-only", pattern);
  g_auto (Cuts) pilots = export_knitting (knitting, "--pattern-only --pilot-holes", pattern);

  assert_page_size (&cuts, card.size);
  g_assert_null (cuts.outline);
  assert_holes (cuts.holes, card.holes, 0.001);
  g_assert_null (pilots.outline);
  assert_holes (pilots.holes, pilot_card.holes, 0.001);
}

static void
test_pilot_holes (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 8);
  g_auto (Blueprint) card = blueprint_of_knitting (knitting, pattern, knitting->hole);
  g_auto (Cuts) cuts = export_knitting (knitting, "--pilot-holes", pattern);

  for (guint i = 0; i < card.holes->len; i++) {
    Box *hole = &g_array_index (card.holes, Box, i);

    *hole = box_around (box_centre (*hole), (Size){ 1, 1 });
  }
  g_assert_nonnull (cuts.outline);
  assert_holes (cuts.holes, card.holes, 0.001);
}

/* The blade may go along each row once, along each of the four side tracks, and once more down the
 * card from row to row. */
static void
assert_short_path (const Cuts *cuts, Size size, int rows)
{
  double travel = 0;

  for (guint i = 1; i < cuts->holes->len; i++)
    travel += point_distance (box_centre (g_array_index (cuts->holes, Box, i - 1)),
                              box_centre (g_array_index (cuts->holes, Box, i)));
  g_test_message ("%u holes: %.2f m between them", cuts->holes->len, travel / 1000);
  g_assert_cmpfloat (travel, >, 0);
  g_assert_cmpfloat (travel, <, rows * size.width + 5 * size.height);
}

static void
test_short_path (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 60);
  g_auto (Blueprint) card = blueprint_of_knitting (knitting, pattern, knitting->hole);
  g_auto (Cuts) cuts = export_knitting (knitting, "", pattern);

  assert_short_path (&cuts, card.size, 60 + 2 * knitting->joining_rows);
}

static void
test_short_path_on_other_stocks (void)
{
  g_auto (Cuts) grid = export_cuts ("--invert", "1\n20 30\n");
  g_auto (Cuts) ibm = export_cuts ("--stock ibm --invert", "A\n");

  assert_short_path (&grid, (Size){ 310, 210 }, 20);
  assert_short_path (&ibm, (Size){ 187.325, 82.55 }, 12);
}

static void
test_wrong_calls (void)
{
  assert_output ("for flags in --pattern-only --pilot-holes '--pixels --cutter -o out.png' "
                 "'--pixels -o out.pdf'; do\n"
                 "pleat-cli card --stock knit24 $flags 2>/dev/null; echo $?; done",
                 motif, "2\n2\n2\n2\n");
  assert_output ("pleat-cli card --pixels -o out.png 2>&1; echo $?", "1\n2 2\n",
                 "-: --pixels takes only knitting cards: see --stock\n1\n");
}

static void
test_ibm (void)
{
  g_auto (Blueprint) card = blueprint_of_ibm ("x--\n--x\n-\nx--\n-\n-\n-\n-\n-\n-\n-\n-x-\n");
  g_auto (Cuts) cuts = export_cuts ("--stock ibm", "A9-\n");

  g_assert_cmpstr (cuts.size, ==, "187.325mm 82.55mm 0 0 187.325 82.55");
  g_assert_cmpstr (cuts.outline, ==, "6.35,0 187.325,0 187.325,82.55 0,82.55 0,10.9982");
  assert_holes (cuts.holes, card.holes, 0.001);
}

static void
test_grid (void)
{
  g_auto (Blueprint) card = blueprint_of_grid (2, 3, 2.54);
  g_auto (Cuts) cuts = export_cuts ("--invert --pitch 2.54", "1\n2 3\n");

  assert_holes (cuts.holes, card.holes, 0.001);
}

static void
test_reward (void)
{
  g_auto (Blueprint) card = blueprint_of_reward ((Size){ 88.9, 50.8 });
  g_auto (Cuts) cuts =
      export_cuts ("--stock reward --paper letter --invert --title Stars", "1\n2 5\n");

  g_assert_cmpstr (cuts.outline, ==, "0,0 88.9,0 88.9,50.8 0,50.8");
  assert_holes (cuts.holes, card.holes, 0.001);
}

static void
test_german_locale_changes_nothing (void)
{
  g_auto (Outcome) made = run_shell ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", "");

  if (made.code != 0) {
    g_test_skip ("a German locale cannot be made");
    return;
  }
  scratch_write ("motif.txt", motif);
  assert_output (
      "german() { env LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 \"$@\"; }\n"
      "card='pleat-cli card --stock knit24 --repeat 36 --hole-size 3.75 --cutter motif.txt'\n"
      "$card -o plain.svg && german $card -o german.svg && cmp plain.svg german.svg && "
      "german locale decimal_point",
      "", ",\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_knitting_tests ("/cutter/knitting", test_knitting);
  add_knitting_tests ("/cutter/pattern-only", test_pattern_only);
  add_knitting_tests ("/cutter/pilot-holes", test_pilot_holes);
  add_knitting_tests ("/cutter/short-path", test_short_path);
  g_test_add_func ("/cutter/short-path-on-other-stocks", test_short_path_on_other_stocks);
  g_test_add_func ("/cutter/wrong-calls", test_wrong_calls);
  g_test_add_func ("/cutter/ibm", test_ibm);
  g_test_add_func ("/cutter/grid", test_grid);
  g_test_add_func ("/cutter/reward", test_reward);
  g_test_add_func ("/cutter/german-locale-changes-nothing", test_german_locale_changes_nothing);
  return g_test_run ();
}
