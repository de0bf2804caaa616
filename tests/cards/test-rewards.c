/* Reward cards: their names, their spots, and their places on the page. */
#include "card/card-layout.h"
#include "commands.h"
#include "fixtures.h"
#include "name-input.h"
#include "scan.h"

#define REWARD "pleat-cli card --stock reward"

/* Both are joined by "|". */
static void
assert_names (const char *text, const char *expected, const char *warning)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) names = input_read_names (
      &(Input){ .text = text, .length = strlen (text), .warnings = warnings }, NULL);

  g_ptr_array_add (names, NULL);

  g_autofree char *joined = g_strjoinv ("|", (char **) names->pdata);

  g_assert_cmpstr (joined, ==, expected);
  g_assert_cmpstr (warnings->len > 0 ? warnings->pdata[0] : NULL, ==, warning);
}

static void
test_lists_as_people_keep_them (void)
{
  assert_names ("Ann\n\n  Bo\u00a0 Lee \r\n#1 Cy\rZoë", "Ann|Bo Lee|#1 Cy|Zoë", NULL);
  assert_names ("Lee, Bo\nSmith, Jo\n", "Lee, Bo|Smith, Jo", NULL);
  assert_names ("Smith, Jo\nLee,Bo\n", "Smith, Jo|Lee,Bo", NULL);
  assert_names ("# Class 3\n1. Ann\n\t• Bo\t\n", "Ann|Bo", NULL);
  assert_names ("Ann,3\t\nBo 5\",4\nCy,a, b\n", "Ann|Bo 5\"|Cy", NULL);
  assert_names ("Lee, Bo;3b\n;3b\n", "Lee, Bo", "line 2: skipped a row whose first cell is empty");
  assert_names ("1,Al\n2,Bo\n", "1|2",
                "line 1: the first column holds a number, and was taken for the names");
  assert_names ("Lee, Bo\t3b\n\t\nAnn\t1,5\n", "Lee, Bo|Ann", NULL);
  assert_names ("\ufeffFirst name,Class\r\n\"Lee, \"\"Bo\"\"\",3b\r\n,\r\nAnn,\"a\nb\"\r\nName\r\n",
                "Lee, \"Bo\"|Ann|Name", "line 1: skipped the heading “First name”");
  assert_names ("sep=;\nΌνομα;Τάξη\nΕλένη;1,5\n", "Ελένη", "line 2: skipped the heading “Όνομα”");
  assert_names ("\"Bo\" Lee\nO\"Neil\n\"Open\n", "\"Bo\" Lee|O\"Neil|\"Open", NULL);
}

static void
test_bad_lists (void)
{
  assert_refused (REWARD " --spots 5 --names -", ",\n", 1, "-:1: there is no name");
  assert_refused (REWARD " --spots 5 --names -", "Ann\nZo\xeb\n", 1, "-:2: the text is not UTF-8");
  assert_refused ("printf 'Ann\\n%0201d' 0 | " REWARD " --spots 5 --names -", "", 1,
                  "-:2: this name is too long");
  assert_refused ("seq 100001 | " REWARD " --spots 5 --names -", "", 1, "-:100001: too many items");
  assert_refused (REWARD " --names -", "Ann\n", 2, "pleat-cli: --names - needs");
}

static void
test_sizes_are_not_taken_for_names (void)
{
  const char *const texts[] = { "1\n2 5\n", "Title\r\n\"1\",\r\n2×5", "Ann\n", "1. Ann\n2. Bo\n",
                                "Ann,3\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpint (input_may_be_names (&(Input){ .text = texts[i], .length = strlen (texts[i]) }),
                     ==, i >= 2);
}

static void
test_names_stay_text (void)
{
  scratch_write ("class.csv", "<b>Zoë</b> &amp; Co\nΕλένη\nДаша\n%s%n\n");
  assert_output (
      REWARD
      " --names class.csv --design sea -o out.pdf && pdftotext -raw out.pdf - | grep -v '^[0-9 ]*$' | head -4",
      "1\n2 5\n", "<b>Zoë</b> &amp; Co\nΕλένη\nДаша\n%s%n\n");
  assert_output (
      REWARD
      " --names class.csv --spots 3 -o out.svg && xmllint --noout out-*.svg && ls out-*.svg | wc -l",
      "", "4\n");
}

static void
test_spots_keep_their_holes_and_their_distance (void)
{
  for (int count = 1; count <= PLEAT_MAX_REWARD_SPOTS; count++) {
    g_autoptr (PleatCard) card = blank_card_new (PLEAT_STOCK_REWARD);

    assert_ok (pleat_card_set_hole (card, 1, 1, true));
    assert_ok (pleat_card_set_spots (card, count));

    const CardLayout layout = card_layout (card, PAPER_LETTER);
    const int across = layout.columns;

    g_assert_cmpint (layout.rows * across, ==, count);
    for (int i = 0; i < count; i++) {
      g_assert_cmpint (pleat_card_has_hole (card, i / across, i % across), ==, i == 6);
      for (int other = 0; other < i; other++)
        g_assert_cmpfloat (
            point_distance (
                card_layout_locate (&layout, (Place){ i / across, i % across }),
                card_layout_locate (&layout, (Place){ other / across, other % across })),
            >, layout.hole.width);
    }
  }
  assert_refused (REWARD " --spots 31", "", 2,
                  "pleat-cli: --spots takes a whole number from 1 to 30");
}

/* Of one white card with one punched spot, which lies at (42.5, 47) on it. */
static Scan
print_white_card (const char *flags, int page)
{
  g_autofree char *line = g_strconcat (
      REWARD " --spots 1 --design plain --colour white --invert --paper a4 -o out.pdf ", flags,
      NULL);

  assert_output (line, "", "");
  return scan_page ("out.pdf", page);
}

static void
assert_near (Point found, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (found.x, x, 0.15);
  g_assert_cmpfloat_with_epsilon (found.y, y, 0.15);
}

static Point
find_hole (const Scan *scan, guint index)
{
  return box_centre (g_array_index (scan->holes, Box, index));
}

static void
test_lines_to_cut_along_are_the_default (void)
{
  /* The count of greys in a strip across the place where two cards touch, far from any corner. */
  const char look[] =
      "pdftoppm -gray -r 254 -x 400 -y 670 -W 1 -H 10 out.pdf | tail -c 10 | tr -d '\\377' | wc -c";
  g_auto (Scan) plain = print_white_card ("--copies 10", 1);
  g_autofree char *on_plain = output_of (look, "");
  g_auto (Scan) perforated = print_white_card ("--copies 10 --perforated", 1);

  g_assert_cmpstr (on_plain, !=, "0\n");
  assert_output (look, "", "0\n");
  g_assert_cmpfloat (plain.ink.top, <, 13.5 - 1);
  g_assert_cmpfloat (perforated.ink.top, >, 13.5);
}

static void
test_first_free_place (void)
{
  g_auto (Scan) first = print_white_card ("--copies 4 --first-place 8", 1);
  g_auto (Scan) second = scan_page ("out.pdf", 2);

  g_assert_cmpuint (first.holes->len, ==, 3);
  assert_near (find_hole (&first, 0), 15 + 95 + 42.5, 13.5 + 3 * 54 + 47);
  g_assert_cmpuint (second.holes->len, ==, 1);
  assert_near (find_hole (&second, 0), 15 + 42.5, 13.5 + 47);
}

static void
test_offset_moves_every_stock (void)
{
  const char *const calls[][2] = { { "reward --invert", "1\n1 1\n" },
                                   { "ibm", "A\n" },
                                   { "grid --invert", "1\n2 2\n" },
                                   { "knit24 --repeat 36", "x-\n" } };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autofree char *line = g_strdup_printf (
        "cat >in; p () { pleat-cli card in --paper a4 --scale 101 --stock %s \"$@\"; }; p -o a.pdf && p --offset-x=-1,5 --offset-y 4 -o b.pdf",
        calls[i][0]);

    assert_output (line, calls[i][1], "");

    g_auto (Scan) centred = scan_page ("a.pdf", 1);
    g_auto (Scan) moved = scan_page ("b.pdf", 1);

    assert_near (box_centre (moved.ink), box_centre (centred.ink).x - 1.5,
                 box_centre (centred.ink).y + 4);
    assert_near (find_hole (&moved, 0), find_hole (&centred, 0).x - 1.5,
                 find_hole (&centred, 0).y + 4);
  }
  assert_refused (REWARD " --offset-x 6", "", 2,
                  "pleat-cli: --offset-x: expected a number from -5 to 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rewards/lists-as-people-keep-them", test_lists_as_people_keep_them);
  g_test_add_func ("/rewards/bad-lists", test_bad_lists);
  g_test_add_func ("/rewards/sizes-are-not-taken-for-names", test_sizes_are_not_taken_for_names);
  g_test_add_func ("/rewards/names-stay-text", test_names_stay_text);
  g_test_add_func ("/rewards/spots-keep-their-holes-and-their-distance",
                   test_spots_keep_their_holes_and_their_distance);
  g_test_add_func ("/rewards/lines-to-cut-along-are-the-default",
                   test_lines_to_cut_along_are_the_default);
  g_test_add_func ("/rewards/first-free-place", test_first_free_place);
  g_test_add_func ("/rewards/offset-moves-every-stock", test_offset_moves_every_stock);
  return g_test_run ();
}
