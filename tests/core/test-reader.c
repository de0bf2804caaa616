#include "fixtures.h"
#include "reprint.h"

static void
assert_reads_as (TextFormat format, const char *typed, const char *clean)
{
  PleatProblem problem;
  g_autofree char *read = reprint (format, typed, strlen (typed), &problem);

  g_assert_cmpstr (read, ==, clean);
}

static PleatProblem
problem_with (TextFormat format, const char *text)
{
  PleatProblem problem;

  g_free (reprint (format, text, strlen (text), &problem));
  return problem;
}

static void
test_typed_sizes (void)
{
  static const char *const sizes[] = { "3 5",   "3,5",     "3;5",      "3x5",       "3X5",  "3×5",
                                       "3 , 5", "3\t×\t5", "3\u00a05", " +3   05 ", "3.0 5" };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autofree char *sheet = g_strdup_printf ("%s\n0", sizes[i]);
    g_autofree char *card = g_strdup_printf ("1\n%s", sizes[i]);

    assert_reads_as (FORMAT_SHEETS, sheet, "3 5\n0\n");
    assert_reads_as (FORMAT_CARDS, card, "1\n3 5\n");
  }
}

static void
test_typed_steps (void)
{
  static const char *const steps[][2] = {
    { "RO1", "RO 1" },        { "bu  2", "BU 2" },      { "LO 0,5", "LO 0.5" },
    { "lo .50", "LO 0.5" },   { "tlO2", "TLO 2" },      { "P 2,3", "P 2 3" },
    { "P 2,5", "P 2 5" },     { "p2, 3", "P 2 3" },     { "P 2,5 3", "P 2.5 3" },
    { "P 2 3,5", "P 2 3.5" }, { "P 2,3.5", "P 2 3.5" }, { "P 1,5;2,5", "P 1.5 2.5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autofree char *typed = g_strdup_printf ("6 6\n1\n%s", steps[i][0]);
    g_autofree char *clean = g_strdup_printf ("6 6\n1\n%s\n", steps[i][1]);

    assert_reads_as (FORMAT_SHEETS, typed, clean);
  }
}

static void
test_typed_files (void)
{
  assert_reads_as (FORMAT_SHEETS, "\ufeff# mine\r\n\r\n 3 5\t\r\n1\r\n\u00a0ro 1\u00a0",
                   "3 5\n1\nRO 1\n");
  assert_reads_as (FORMAT_SHEETS, "3 5\r1\rRO 1\r", "3 5\n1\nRO 1\n");
  assert_reads_as (FORMAT_STRIPS, "u, d U\n\n# next\nVMA\r\n", "UDU\nUDD\n");
}

static void
test_steps_in_cells (void)
{
  static const char *const steps[][2] = {
    { "RO,1", "RO 1" },
    { "RO,5", "RO 5" },
    { "RO ,5", "RO 0.5" },
    { "RO ,5 ,", "RO 5" },
    { "RO , 5", "RO 5" },
    { "RO;1,5;;", "RO 1.5" },
    { "RO\t1,5\t\t", "RO 1.5" },
    { "LO,\"0,5\"", "LO 0.5" },
    { "LO,0.5,", "LO 0.5" },
    { "\"LO 0,5\",,", "LO 0.5" },
    { ",\"TLU\",\"2\",\"\"", "TLU 2" },
    { "P,2,3", "P 2 3" },
    { "P,2,5", "P 2 5" },
    { "P,5,5", "P 5 5" },
    { "P,\"2,5\",3", "P 2.5 3" },
    { "P,2,\"3,5\"", "P 2 3.5" },
    { "P;2,5;3,5", "P 2.5 3.5" },
    { "\"P\"\t\"2\"\t\"5\"", "P 2 5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autofree char *saved = g_strdup_printf ("6,6,\n1,,\n%s", steps[i][0]);
    g_autofree char *clean = g_strdup_printf ("6 6\n1\n%s\n", steps[i][1]);

    assert_reads_as (FORMAT_SHEETS, saved, clean);
  }
}

/* Each `|` becomes the delimiter, and each `'` a quotation mark or nothing. */
static void
assert_table_reads_as (TextFormat format, const char *table, const char *clean)
{
  static const char *const delimiters[] = { ",", ";", "\t", ", " };
  static const char *const quotes[] = { "", "\"" };

  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (quotes); j++) {
      g_autoptr (GString) saved = g_string_new (table);

      g_string_replace (saved, "|", delimiters[i], 0);
      g_string_replace (saved, "'", quotes[j], 0);
      assert_reads_as (format, saved->str, clean);
      assert_ok (problem_with (format, saved->str).status);
    }
}

static void
test_spreadsheets (void)
{
  assert_table_reads_as (FORMAT_SHEETS,
                         "||\r\n'3'|'5'|''\r\n'2'||\r\n'RO'|'1'|\r\n'# a, b'||\r\n'P'|'2'|'3'\r\n"
                         "''|''|''\r\n'4'|'4'|\r\n'0'||\r\n||\r\n",
                         "3 5\n2\nRO 1\nP 2 3\n4 4\n0\n");
  assert_table_reads_as (FORMAT_CARDS, "|'2'|\n|'3'|'4'\n||\n|'2'|'2'\n||", "2\n3 4\n2 2\n");
  assert_table_reads_as (FORMAT_STRIPS, "'sep=|'\n'U'|'D'\n", "UD\n");
  assert_table_reads_as (FORMAT_STRIPS, "'U'|'U'|'D'||\n||||\n'UDU'|'UD'|||\n", "UUD\nUDUUD\n");
}

static void
test_quoted_titles (void)
{
  assert_reads_as (FORMAT_CARDS, "\"2026\"\n1\n3 4\n", "1\n3 4\n");
  assert_reads_as (FORMAT_SHEETS, "\"3x5\"\n; 2 folds\n4 4\n0\n", "4 4\n0\n");
  assert_reads_as (FORMAT_SHEETS, "\"Mine, all\",\n\"3,5\",\n0,\n", "3 5\n0\n");
}

static void
test_title (void)
{
  assert_reads_as (FORMAT_SHEETS, "Round five\nby hand\n1 1\n0\n", "1 1\n0\n");
  g_assert_cmpint (problem_with (FORMAT_CARDS, "\nMy cards\n1\n2 2").status, ==,
                   PLEAT_WARNING_TITLE);
  g_assert_cmpuint (problem_with (FORMAT_CARDS, "\nMy cards\n1\n2 2").line, ==, 2);
}

static void
test_errors (void)
{
  static const struct {
    TextFormat format;
    PleatStatus status;
    const char *text;
    const char *fault; /* the problem's line, column and quoted text, with colons between */
  } cases[] = {
    { FORMAT_SHEETS, PLEAT_ERROR_NO_ITEMS, "", "1:1:" },
    { FORMAT_SHEETS, PLEAT_ERROR_NO_ITEMS, "only a title\n", "1:1:" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_SIZE, "3 5 7\n0", "1:1:3 5 7" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_SIZE, "2.5 5\n0", "1:1:2.5 5" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_SIZE, "1 1\n0\nThe end", "3:1:The end" },
    { FORMAT_SHEETS, PLEAT_ERROR_SHEET_SIZE, "-3 5\n0", "1:1:-3 5" },
    { FORMAT_SHEETS, PLEAT_ERROR_SHEET_SIZE, "101 5\n0", "1:1:101 5" },
    { FORMAT_SHEETS, PLEAT_ERROR_SHEET_SIZE, "4294967297 1\n0", "1:1:4294967297 1" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP_COUNT, "3 5\nRO 1", "2:1:RO 1" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP_COUNT, "3 5\n", "1:1:" },
    { FORMAT_SHEETS, PLEAT_ERROR_STEP_LIMIT, "3 5\n1001", "2:1:1001" },
    { FORMAT_SHEETS, PLEAT_ERROR_STEP_COUNT, "3 5\n2\nRO 1\n4 6\n0", "2:1:2" },
    { FORMAT_SHEETS, PLEAT_ERROR_STEP_COUNT, "3 5\n0\nRO 1", "2:1:0" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3 5\n1\n  XO 1", "3:3:XO 1" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3 5\n1\nRO 1 2", "3:1:RO 1 2" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_HALVES, "3 5\n1\nRO 0.3", "3:4:0.3" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_HALVES, "3 5\n1\nRO -1", "3:4:-1" },
    { FORMAT_SHEETS, PLEAT_ERROR_FOLD_TOO_FAR, "3 5\n1\nRO 6", "3:4:6" },
    { FORMAT_SHEETS, PLEAT_ERROR_PUNCH_MISSES, "3 5\n1\nP 0 1", "3:3:0 1" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3,5\n1\nRO,1,5", "3:1:RO,1,5" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3,5\n1\nP,2,5,3", "3:1:P,2,5,3" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3,5\n1\nP,,3", "3:1:P,,3" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_STEP, "3,5\n1\n\"XO\",\"1\"", "3:1:\"XO\",\"1\"" },
    { FORMAT_SHEETS, PLEAT_ERROR_EXPECTED_HALVES, "3,5\n1\nRO,\"0,3\",", "3:5:0,3" },
    { FORMAT_STRIPS, PLEAT_ERROR_EXPECTED_CREASE, "U,,D", "1:3:," },
    { FORMAT_STRIPS, PLEAT_ERROR_NO_ITEMS, ",,\n;;\n", "2:1:" },
    { FORMAT_STRIPS, PLEAT_ERROR_EXPECTED_CREASE, "UD\nU\u00a0Dé", "2:4:é" },
    { FORMAT_STRIPS, PLEAT_ERROR_NOT_UTF8, "UD\nU\xe9", "2:2:" },
    { FORMAT_STRIPS, PLEAT_ERROR_NOT_UTF8, "\xc0\xaf", "1:1:" },
    { FORMAT_CARDS, PLEAT_ERROR_NO_ITEMS, "0\n", "1:1:0" },
    { FORMAT_CARDS, PLEAT_ERROR_EXPECTED_CARD_COUNT, "3 4\n", "1:1:3 4" },
    { FORMAT_CARDS, PLEAT_ERROR_CARD_COUNT, "2\n3 4\n", "1:1:2" },
    { FORMAT_CARDS, PLEAT_ERROR_CARD_COUNT, "1\n3 4\n2 2", "1:1:1" },
    { FORMAT_CARDS, PLEAT_ERROR_CARD_SIZE, "1\n0 4\n", "2:1:0 4" },
    { FORMAT_CARDS, PLEAT_ERROR_ITEM_LIMIT, "100001\n", "1:1:100001" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const PleatProblem problem = problem_with (cases[i].format, cases[i].text);
    g_autofree char *fault =
        g_strdup_printf ("%zu:%zu:%s", problem.line, problem.column, problem.found);

    g_test_message ("case %zu", i);
    g_assert_cmpint (problem.status, ==, cases[i].status);
    g_assert_cmpstr (fault, ==, cases[i].fault);
  }
}

static PleatStatus
status_of_repeated (const char *piece, gsize times)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < times; i++)
    g_string_append (text, piece);
  return problem_with (FORMAT_STRIPS, text->str).status;
}

static void
test_limits (void)
{
  g_autofree char *huge = g_strnfill (PLEAT_MAX_TEXT_BYTES + 1, '\n');

  assert_ok (status_of_repeated ("U", PLEAT_MAX_CREASES));
  g_assert_cmpint (status_of_repeated ("U", PLEAT_MAX_CREASES + 1), ==, PLEAT_ERROR_CREASE_LIMIT);
  assert_ok (status_of_repeated ("U\n", PLEAT_MAX_ITEMS));
  g_assert_cmpint (status_of_repeated ("U\n", PLEAT_MAX_ITEMS + 1), ==, PLEAT_ERROR_ITEM_LIMIT);
  g_assert_cmpint (problem_with (FORMAT_STRIPS, huge).status, ==, PLEAT_ERROR_TEXT_LIMIT);
}

static void
test_long_excerpt_stays_utf8 (void)
{
  const PleatProblem problem = problem_with (FORMAT_SHEETS, "1 ×××××××××××××××××××××××××××××××× 1");

  g_assert_true (g_utf8_validate (problem.found, -1, NULL));
  g_assert_true (g_str_has_suffix (problem.found, "…"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/typed-sizes", test_typed_sizes);
  g_test_add_func ("/reader/typed-steps", test_typed_steps);
  g_test_add_func ("/reader/typed-files", test_typed_files);
  g_test_add_func ("/reader/steps-in-cells", test_steps_in_cells);
  g_test_add_func ("/reader/spreadsheets", test_spreadsheets);
  g_test_add_func ("/reader/quoted-titles", test_quoted_titles);
  g_test_add_func ("/reader/title", test_title);
  g_test_add_func ("/reader/errors", test_errors);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/long-excerpt-stays-utf8", test_long_excerpt_stays_utf8);
  return g_test_run ();
}
