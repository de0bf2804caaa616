/* Charts in every form, and what the command says about a motif. */
#include "card-input.h"
#include "commands.h"
#include "fixtures.h"

#define KNIT "pleat-cli card --stock knit24 "
#define CASES "\"$G_TEST_SRCDIR\"/fuzz/seeds/knit24/"

enum {
  SEEDS = 300
};

typedef struct {
  const char *hole, *blank, *between;
} Form;

/* The motif as rows that end in `/`, or the error. */
static char *
read_chart (const char *text, GPtrArray *warnings)
{
  const Input input = {
    .text = text, .length = strlen (text), .warnings = warnings, .stock = PLEAT_STOCK_KNIT40
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (PleatMotif) motif = input_read_motif (&input, &error);
  char *rows = NULL;

  if (!motif)
    return g_strdup (error->message);
  assert_ok (pleat_motif_print (motif, &rows));
  return g_strdelimit (rows, "\n", '/');
}

static void
assert_chart (const char *text, const char *expected, const char *warning)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *found = read_chart (text, warnings);

  if (!g_pattern_match_simple (expected, found))
    g_error ("“%s” gave “%s”, not “%s”", text, found, expected);

  const char *warned = warnings->len > 0 ? warnings->pdata[0] : "";

  if (warnings->len > 1 || !g_pattern_match_simple (warning ? warning : "", warned))
    g_error ("“%s” warned “%s”", text, warned);
}

static char *
write_chart (const char *rows, Form form, const char *ending)
{
  GString *text = g_string_new (NULL);

  for (const char *at = rows; *at; at++) {
    g_string_append (text, *at == '/' ? ending : *at == 'x' ? form.hole : form.blank);
    if (*at != '/' && at[1] != '/')
      g_string_append (text, form.between);
  }
  return g_string_free (text, FALSE);
}

/* With at least one hole: a chart of spaces or empty cells alone holds nothing to read. */
static char *
make_motif (GRand *dice)
{
  const int rows = g_rand_int_range (dice, 1, 12);
  const int columns = g_rand_int_range (dice, 2, 41);
  const double density = g_rand_double (dice);
  GString *motif = g_string_new (NULL);

  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++)
      g_string_append_c (motif, g_rand_double (dice) < density ? 'x' : '-');
    g_string_append_c (motif, '/');
  }
  motif->str[g_rand_int_range (dice, 0, rows) * (columns + 1) +
             g_rand_int_range (dice, 0, columns)] = 'x';
  return g_string_free (motif, FALSE);
}

static void
assert_survives (const char *motif, Form form, GRand *dice)
{
  g_autofree char *rows = write_chart (motif, form, g_rand_boolean (dice) ? "\n" : "\r\n");
  g_autofree char *text =
      g_strconcat (g_rand_boolean (dice) ? "\xef\xbb\xbf" : "",
                   g_rand_boolean (dice) ? "# Stars, 2 of 1\n" : "", rows, NULL);
  g_autofree char *found = read_chart (text, NULL);

  if (!g_str_equal (found, motif))
    g_error ("“%s” gave “%s”", text, found);
}

static void
test_any_motif_survives_each_form (void)
{
  const char *const holes[] = { "x", "X", "1", "#", "*", "@" };
  const char *const blanks[] = { "-", ".", "0", "o", "_", " " };
  const char *const betweens[] = { "", "\t", ",", ";", ", " };

  for (guint32 seed = 0; seed < SEEDS; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autofree char *motif = make_motif (dice);

    for (gsize hole = 0; hole < G_N_ELEMENTS (holes); hole++)
      for (gsize between = 0; between < G_N_ELEMENTS (betweens); between++) {
        Form form = { .hole = holes[hole], .blank = "", .between = betweens[between] };

        if (*form.between)
          assert_survives (motif, form, dice);
        for (gsize blank = 0; blank < G_N_ELEMENTS (blanks); blank++) {
          form.blank = blanks[blank];
          assert_survives (motif, form, dice);
        }
      }
  }
}

static void
test_forms_as_people_save_them (void)
{
  assert_chart ("# Title\n\n  xx-.\n  X--- \n\n#####\n#..\n", "xx--/x---/", NULL);
  assert_chart ("\txx--\n\tx---", "xx--/x---/", NULL);
  assert_chart ("\tx\n\t-\n", "x/-/", NULL);
  assert_chart ("1 1 0\n0 1 0\n", "xx-/-x-/", NULL);
  assert_chart ("sep=;\r\n\"x\";\"\"\r\n\"\";\"x\"\r\n", "x-/-x/", NULL);
  assert_chart ("\"# Mine, 2\",,\nx,,\n,,\n\n,,x\n", "x--/---/--x/", NULL);
  assert_chart ("\"xx-\",,\nx--,,\n,,\n", "xx-/x--/", NULL);
  assert_chart ("x\xc2\xa0\n\xc2\xa0x\n", "x-/-x/", NULL);
  assert_chart ("# A comment\n#.\r.#\r", "x-/-x/", NULL);
}

static void
test_no_guess_is_silent (void)
{
  assert_chart ("x\n x\n  x\n", "x--/-x-/--x/", "line 1: *3 × 3*");
  assert_chart ("x--x\n####\n-xx-\n", "x--x/-xx-/", "line 2: *taken as a comment");
  assert_chart ("#REF!,1\n1,0\n", "x-/", "line 1: *taken as a comment");
  assert_chart ("x,\n,x,x\n", "x--/-xx/", "line 1: *2 × 3*");
  assert_chart ("  xx\n  xx\n", "--xx/--xx/", "line 1: *2 × 4*");
  assert_chart ("x-\n  -x\n", "x-/-x/", "line 2: *indented*");
  assert_chart ("#...\n#.a.\n.#..\n", "x---/-x--/", "line 2: *comment");
  assert_chart ("#,,#,\n,#,,#\n#,,3,\n", "x-x-/-x-x/", "line 3: *comment");
  assert_chart ("xxxx\n\nxxxx\n", "xxxx/xxxx/", "line 2: skipped an empty line*");
  assert_chart ("\tx\n\tx\n", "-x/-x/", "line 1: *2 × 2*");
}

static void
test_doubts_are_refused (void)
{
  assert_chart ("x-\n1-\n", "line 2: both “x” and “1”*", NULL);
  assert_chart ("o-\n-o\n", "line 1: both “o” and “-”*", NULL);
  assert_chart ("o,\n,o\n", "line 1: “o” and an empty cell*", NULL);
  assert_chart ("x x\n\n x\n", "line 2: this empty line*", NULL);
  assert_chart ("x\n\nx\n", "line 2: this empty line*", NULL);
  assert_chart ("1,0,\n0,1,\n", "line 1: *stitches or padding*", NULL);
  assert_chart ("1,0\n0,1\n,\n", "line 3: *stitches or padding*", NULL);
  assert_chart ("####\n\n####\n", "line 2: this empty line*", NULL);
  assert_chart ("xx-- x---\n", "line 1: *gap at column 5*", NULL);
  assert_chart ("x,xx\n,x\n", "line 1: *gap at column 2*", NULL);
  assert_chart ("x,-\n-;x\n", "line 1: *gap*", NULL);
  assert_chart ("1,2,3\nx,,\n", "line 1: *column 3, but found “2”*", NULL);
  assert_chart ("x–\n", "line 1: *column 2, but found “–”*", NULL);
  assert_chart ("# Rows\n\n1,0\n1,0,1\n", "line 4: this row’s width is 3*", NULL);
}

static void
test_limits (void)
{
  assert_output ("yes 'x,' | head -1000 | " KNIT "| wc -l", "", "1000\n");
  assert_refused ("yes 'x,' | head -1001 | " KNIT, "", 1, "-:1001: too many rows");
  assert_refused ("yes 'x,' | head -100000 | " KNIT, "", 1, "-:");
  assert_refused ("pleat-cli card --stock knit12", "x,,,,,,,,,,,,x\n", 1,
                  "-:1: the motif is 13 stitches wide");
}

static void
test_cases (void)
{
  const char *const cases[][2] = {
    { "knit-diagonal.tsv", "x--x--\n-x--x-\n--x--x\n" },
    { "knit-blank.csv", "x--xx-\n-xx--x\n" },
    { "knit-spaces.txt", "x--xx-\n-xx--x\n" },
    { "knit-hash-rows.txt", "x---x-\n------\nxx--xx\n------\n" },
    { "knit-ones.csv", "xx--xx\nx---x-\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strdup_printf (KNIT CASES "%s | cut -c 1-6", cases[i][0]);

    assert_output (line, "", cases[i][1]);
  }
}

static void
test_real_files (void)
{
  const struct {
    const char *name, *stock;
    int repeats;
  } files[] = {
    { .name = "knitting/decotest.txt", .stock = "knit40", .repeats = 1 },
    { .name = "knitting/houndstooth.txt", .stock = "knit24", .repeats = 6 },
    { .name = "knitting/sample-12.txt", .stock = "knit12", .repeats = 1 },
    { .name = "knitting/sample-12.txt", .stock = "knit24", .repeats = 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *chart = read_shared_data (files[i].name);

    if (!chart)
      return;

    g_auto (GStrv) rows = g_strsplit (chart, "\n", -1);
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autofree char *line = g_strconcat ("pleat-cli card --stock ", files[i].stock, NULL);

    for (char **row = rows; *row && **row; row++) {
      for (int each = 0; each < files[i].repeats; each++)
        g_string_append (expected, *row);
      g_string_append_c (expected, '\n');
    }
    assert_output (line, chart, expected->str);
  }
}

static void
test_breaks (void)
{
  assert_output (
      KNIT "--repeat 36 <" CASES "knit-repeat-seam.txt 2>&1 >card.txt; wc -l <card.txt", "",
      "-:1: warning: the motif of 5 rows breaks at the card’s join: with 40 rows it would not\n36\n");
  assert_output (KNIT "<card.txt 2>&1 >/dev/null | grep -c 'with 40 rows'", "", "1\n");
  assert_output (KNIT "--repeat 40 " CASES "knit-repeat-seam.txt | wc -l", "", "40\n");
  assert_output (KNIT "2>&1 | grep -o 'a width of . would.*'", "x----\n",
                 "a width of 6 would repeat\n");
  assert_output (
      KNIT "--motif 1x5 2>&1", "x-----\n",
      "-:1: warning: the motif, with its width of 5, breaks at the card’s side: a width of 6 would not\n"
      "x----x----x----x----x---\n");
}

static void
test_motif_flag (void)
{
  assert_output ("pleat-cli card --stock knit12 --motif drawn --repeat 2",
                 "------------\n-x-x--------\n", "xx-xx-xx-xx-\nxx-xx-xx-xx-\n");
  assert_refused (KNIT "--motif 2x25", "x-\n", 2, "pleat-cli: --motif is larger");
  assert_refused (KNIT "--motif wide", "x-\n", 2, "pleat-cli: --motif takes");
  assert_refused ("pleat-cli card --stock knit30 --hole-size 3.5", "x-\n", 2,
                  "pleat-cli: --hole-size: expected a number from 2 to 3.35");
}

static void
test_floats_on_request (void)
{
  static const char chart[] = "---xx-x-x---\nx-x-x-x-x-x-\n";

  assert_output ("pleat-cli card --stock knit12 --floats 6", chart, chart);
  assert_output (
      "pleat-cli card --stock knit12 --floats 5 2>&1 >/dev/null", chart,
      "-:1: warning: row 2 from the bottom has 1 long float: 6 stitches from stitch 10\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/charts/any-motif-survives-each-form", test_any_motif_survives_each_form);
  g_test_add_func ("/charts/forms-as-people-save-them", test_forms_as_people_save_them);
  g_test_add_func ("/charts/no-guess-is-silent", test_no_guess_is_silent);
  g_test_add_func ("/charts/doubts-are-refused", test_doubts_are_refused);
  g_test_add_func ("/charts/limits", test_limits);
  g_test_add_func ("/charts/cases", test_cases);
  g_test_add_func ("/charts/real-files", test_real_files);
  g_test_add_func ("/charts/breaks", test_breaks);
  g_test_add_func ("/charts/motif-flag", test_motif_flag);
  g_test_add_func ("/charts/floats-on-request", test_floats_on_request);
  return g_test_run ();
}
