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
  static const GMarkupParser parser = { read_element };
  g_autofree char *line =
      g_strdup_printf ("pleat-cli card --cutter %s -o out.svg 2>/dev/null && cat out.svg", flags);
  g_autofree char *svg = output_of (line, input);
  Cuts cuts = { boxes_new () };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &cuts, NULL);

  g_assert_true (g_markup_parse_context_parse (context, svg, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  return cuts;
}

static void
test_knitting (void)
{
  g_autofree char *pattern = g_strconcat (motif, motif, motif, motif, NULL);
  g_auto (Blueprint) card = blueprint_of_knitting (pattern, 3.5);
  g_auto (Cuts) cuts = export_cuts ("--stock knit24", pattern);

  g_assert_cmpstr (cuts.size, ==, "142mm 60mm 0 0 142 60");
  g_assert_cmpstr (cuts.outline, ==,
                   "140,0 140,20 142,22 142,38 140,40 140,60 2,60 2,40 0,38 0,22 2,20 2,0");
  assert_holes (cuts.holes, card.holes, 0.001);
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
  g_test_add_func ("/cutter/knitting", test_knitting);
  g_test_add_func ("/cutter/ibm", test_ibm);
  g_test_add_func ("/cutter/grid", test_grid);
  g_test_add_func ("/cutter/reward", test_reward);
  g_test_add_func ("/cutter/german-locale-changes-nothing", test_german_locale_changes_nothing);
  return g_test_run ();
}
