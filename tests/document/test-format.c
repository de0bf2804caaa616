#include "card-options.h"
#include "format/names.h"
#include "round-trip.h"

#define HEAD "[Pleat]\nVersion=1\n"
#define END "\n[End]\n"
#define SHEET_1 HEAD "[Sheet 1]\nSize=8 8\n"
#define SHEET_2 "[Pleat]\nVersion=2\n[Sheet 1]\nSize=8 8\n"
#define CARD HEAD "[Card 1]\nStock=grid\nSize=2 2\n"

static char *
read_kept_file (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "document", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

static Contents *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  Contents *contents = contents_parse (&(Input){ .text = text, .length = strlen (text) }, &error);

  g_assert_no_error (error);
  return contents;
}

/* Each item in a few words, through the core alone. */
static char *
list_models_and_strips (const Contents *contents)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < contents->items[PART_SHEETS]->len; i++) {
    g_autofree char *model = NULL;

    expect_ok (
        pleat_model_print (pleat_item_get_model (contents->items[PART_SHEETS]->pdata[i]), &model));
    g_string_append (list, model);
  }
  for (guint i = 0; i < contents->items[PART_STRIPS]->len; i++) {
    const PleatStrip *strip = pleat_item_get_strip (contents->items[PART_STRIPS]->pdata[i]);
    g_autofree char *creases = NULL;
    g_autofree char *folds = NULL;

    expect_ok (pleat_strip_print_creases (strip, &creases));
    expect_ok (pleat_strip_print_folds (strip, &folds));
    g_string_append_printf (list, "%s%s", creases, folds);
  }
  return g_strdelimit (g_string_free (list, FALSE), "\n", '/');
}

static const PleatCard *
assert_card (const Contents *contents, guint index, const char *expected)
{
  const PleatCard *card = pleat_item_get_card (contents->items[PART_CARDS]->pdata[index]);
  g_autoptr (GString) facts = g_string_new (NULL);

  g_string_printf (facts, "%s %dx%d", pleat_stock_get_info (pleat_card_get_stock (card))->name,
                   pleat_card_get_rows (card), pleat_card_get_columns (card));
  for (int row = 0; row < pleat_card_get_rows (card); row++)
    for (int column = 0; column < pleat_card_get_columns (card); column++)
      if (pleat_card_has_hole (card, row, column))
        g_string_append_printf (facts, " %d,%d", row, column);
  g_assert_cmpstr (facts->str, ==, expected);
  return card;
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_kept_file ("version-1.pleat");
  g_autoptr (Contents) contents = parse (text);
  g_autofree char *list = list_models_and_strips (contents);

  g_assert_cmpstr (contents->origin, ==, "file:///home/ada/caf%C3%A9.pleat");
  for (Part part = 0; part < PART_COUNT; part++) {
    g_assert_cmpuint (contents->items[part]->len, ==, part + 2);
    g_assert_cmpuint (contents->selected[part], ==, part + 1);
  }
  g_assert_cmpstr (list, ==,
                   "3 5/0/8 8/9/RO 1/LU 0.5/TO 1/BU 1/TLO 1/TRU 1/BLO 1.5/BRU 1/P 2.5 3/"
                   "UUDUUDD/3,1,0/DUDUUDD/0/D//");

  const PleatCard *grid = assert_card (contents, 0, "grid 3x4 0,1 2,0 2,3");
  const PleatCard *ibm = assert_card (contents, 1, "ibm 12x80 0,0 3,0 4,1");
  const PleatCard *knit = assert_card (contents, 2, "knit24 2x24 0,0 0,2 1,23");
  const PleatCard *reward = assert_card (contents, 3, "reward 2x5 0,0 0,1");

  g_assert_cmpint (pleat_card_get_setting (grid, PLEAT_CARD_PITCH), ==, 12500);
  g_assert_cmpint (pleat_card_get_setting (grid, PLEAT_CARD_COLOUR), ==, PLEAT_COLOUR_MANILA);
  g_assert_cmpint (pleat_card_get_setting (ibm, PLEAT_CARD_COLOUR), ==, PLEAT_COLOUR_PINK);
  g_assert_cmpint (pleat_card_get_setting (knit, PLEAT_CARD_HOLE_SIZE), ==, 3250);
  g_assert_cmpint (pleat_card_get_setting (knit, PLEAT_CARD_MACHINE), ==,
                   PLEAT_MACHINE_SILVER_REED);
  g_assert_cmpint (pleat_card_get_setting (reward, PLEAT_CARD_COLOUR), ==, PLEAT_COLOUR_BLUE);
  g_assert_cmpstr (pleat_card_get_label (reward, PLEAT_CARD_TITLE), ==, "  <b>&\" C:\\new");
  g_assert_cmpstr (pleat_card_get_label (reward, PLEAT_CARD_TEXT), ==, "折り紙\tورق\n★; #1=[x]");
}

static const PleatModel *
get_model (const Contents *contents, guint index)
{
  return pleat_item_get_model (contents->items[PART_SHEETS]->pdata[index]);
}

static void
test_version_2 (void)
{
  g_autofree char *text = read_kept_file ("version-2.pleat");
  g_autoptr (Contents) contents = parse (text);
  g_autofree char *list = list_models_and_strips (contents);

  g_assert_cmpstr (contents->origin, ==, "file:///home/ada/caf%C3%A9.pleat");
  g_assert_cmpstr (contents->etag, ==, "1766000000:123456");
  g_assert_cmpuint (contents->selected[PART_SHEETS], ==, 1);
  g_assert_cmpuint (contents->selected[PART_CARDS], ==, 2);
  g_assert_cmpstr (list, ==,
                   "8 8/7/CREASE 0 0 TO 8 0/OVER 8 0 ALONG 0 0 8 3.313708499/"
                   "OVER 0 8 ALONG 0 0 3.313708499 8/UNDER 3.313708499 8 ALONG 0 0 8 8/"
                   "OUTSIDE 0 0 ALONG 5.091168825 0 7.803352241 3.23225433/"
                   "INSIDE 8 8 ALONG 8 6.098076211 6.5 6.5/TURN -22.5/"
                   "4 6/5/RO 2/OVER ALL 0 0 TO 0 4/CREASE ALL 0 4 TO 4 4/"
                   "UNDER ALL 0 4 ALONG 1 2 1 4/P 1 1/3 5/0/"
                   "4 4/3/RO 2/CUT 2 1 2.75 1.5 2 2/CUT 1 3 -1 3 -1 3.25 3 3.25 3 3 KEEP 0.5 3.75/"
                   "UUDUUDD/3,1/");

  const PleatModel *swan = get_model (contents, 0);

  g_assert_cmpstr (pleat_model_get_name (swan), ==, " 折り紙 <b>; C:\\swan");
  g_assert_true (pleat_model_is_plain (swan));
  g_assert_cmphex (pleat_model_get_colour (swan, PLEAT_FRONT), ==, 0x1a5fb4);
  g_assert_cmphex (pleat_model_get_colour (swan, PLEAT_BACK), ==, 0x00ff0a);
  g_assert_cmpstr (pleat_model_get_name (get_model (contents, 1)), ==, "");
  g_assert_false (pleat_model_is_plain (get_model (contents, 1)));
  g_assert_cmpstr (pleat_model_get_name (get_model (contents, 2)), ==, "Blank");
  g_assert_false (pleat_model_is_plain (get_model (contents, 2)));
  assert_card (contents, 0, "grid 3x4 0,1");
  assert_card (contents, 1, "knit24 2x24");
  assert_card (contents, 2, "reward 2x5");
  g_assert_cmpint (
      pleat_card_get_setting (pleat_item_get_card (contents->items[PART_CARDS]->pdata[2]),
                              PLEAT_CARD_DESIGN),
      ==, PLEAT_DESIGN_SEA);
  g_assert_cmpstr (
      pleat_card_read_column (pleat_item_get_card (contents->items[PART_CARDS]->pdata[4]), 0), ==,
      "+");
  assert_contents_round_trip (contents);
}

static void
test_written_version (void)
{
  static const char *const cases[][2] = {
    { SHEET_2 "Steps=RO 1;\nPaper=grid\nName=" END, HEAD },
    { SHEET_2 "Steps=TURN 90;" END, "[Pleat]\nVersion=2\n" },
    { SHEET_2 "Steps=CUT 1 1 2 1 2 2;" END, "[Pleat]\nVersion=2\n" },
    { SHEET_2 "Name=Boat" END, "[Pleat]\nVersion=2\n" },
    { SHEET_2 "Paper=Plain" END, "[Pleat]\nVersion=2\n" },
    { SHEET_2 "Front=#000001" END, "[Pleat]\nVersion=2\n" },
    { SHEET_2 "Back=#ABCDEF" END, "[Pleat]\nVersion=2\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Contents) contents = parse (cases[i][0]);
    g_autofree char *text = contents_print (contents);

    g_test_message ("case %zu", i);
    g_assert_true (g_str_has_prefix (text, cases[i][1]));
  }
}

static void
test_as_editors_save_it (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "# Every", "\ufeff# Every" },
    { "[End]\n", "[End]" },
    { "[End]\n", "[End]\r" },
    { "\n", "\n\n# note\n  " },
    { "Size=", "Size = " },
    { ";\n", "\n" },
    { "1]\n", "1] \t\n" },
    { "RO 1;LU 0.5", "ro1; lu 0,5" },
    { "Size=3 5", "Size=3×5" },
    { "=pink", "=Pink " },
    { "=12.5", "=12,5" },
    { "=ibm", "=IBM " },
    { "3,1,0", "3, 1, 0" },
    { "=xx;", "=XX;" },
  };
  g_autofree char *clean = read_kept_file ("version-1.pleat");
  g_autoptr (Contents) expected = parse (clean);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = g_string_new (clean);

    g_test_message ("case %zu", i);
    g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);

    g_autoptr (Contents) contents = parse (text->str);

    assert_same_contents (contents, expected);
  }
}

static void
test_cut_short_anywhere (gconstpointer name)
{
  g_autofree char *text = read_kept_file (name);

  for (gsize length = 0; length < strlen (text) - strlen ("\n"); length++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (
        contents_parse (&(Input){ .text = text, .length = length, .name = "file" }, &error));
    g_assert_error (error, INPUT_ERROR, INPUT_ERROR_INVALID);
    g_assert_true (g_str_has_prefix (error->message, "file:"));
  }
}

static void
test_newer_version (void)
{
  const char *text = "[Pleat]\nVersion=3\n{ any other syntax }";
  g_autoptr (GError) error = NULL;

  g_assert_null (contents_parse (&(Input){ text, strlen (text) }, &error));
  g_assert_error (error, INPUT_ERROR, INPUT_ERROR_TOO_NEW);
  g_assert_true (g_str_has_prefix (error->message, "line 2: the document is from a newer Pleat"));
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { "", "line 1: this is not a Pleat document" },
    { "3 5\n0\n", "line 1: this is not a Pleat document" },
    { "[Pleat]\nVersion=0" END, "line 2: this is not a Pleat document" },
    { HEAD "\xe9" END, "line 3: the text is not UTF-8" },
    { CARD, "line 5: the document is cut short" },
    { HEAD "[End]\n[Strip 1]\nCreases=UD", "line 5: the document is cut short" },
    { HEAD "Version=1" END, "line 3: “Version” appears twice" },
    { CARD "[Card 1]" END, "line 6: “[Card 1]” appears twice" },
    { CARD "Shape=round" END, "line 6: the key “Shape” does not belong here" },
    { HEAD "Encoding=Latin-1" END, "line 3: the key “Encoding” does not belong here" },
    { HEAD "[End]\nMore=1", "line 4: the key “More” does not belong here" },
    { HEAD "[Boat 1]" END, "line 3: expected a sheet, a strip or a card, but found the group" },
    { CARD "words" END, "line 6: expected “[Group]” or “Key=value”, but found “words”" },
    { CARD "Title[de]=Karte" END, "line 6: expected “[Group]” or “Key=value”" },
    { CARD "Title\v=Card" END, "line 6: expected “[Group]” or “Key=value”" },
    { CARD "[Card 2]]" END, "line 6: expected “[Group]” or “Key=value”" },
    { CARD "[Card \x1b]" END, "line 6: expected “[Group]” or “Key=value”" },
    { CARD "[Card 2]\r\r" END, "line 6: expected “[Group]” or “Key=value”" },
    { CARD "[]" END, "line 6: expected “[Group]” or “Key=value”" },
    { HEAD "[Sheet 1]" END, "line 3: expected a size, such as “Size=3 5”, but found nothing" },
    { HEAD "[Sheet 1]\nSize=101 1" END,
      "line 4: a sheet has from 1 to 100 rows and columns, but found “101 1”" },
    { HEAD "[Sheet 1]\nSteps=RO 6\nSize=3 5" END,
      "line 4: cannot fold 6 from the right: the paper is 5 wide" },
    { SHEET_1 "Steps=RO 1;TURN 45;" END,
      "line 5: free steps need a newer format: change “Version=1” to “Version=2”" },
    { SHEET_1 "Steps=CUT 1 1 2 1 2 2 KEEP 0 0;" END, "line 5: free steps need a newer format" },
    { SHEET_1 "Name=Boat" END,
      "line 5: the key “Name” needs a newer format: change “Version=1” to “Version=2”" },
    { SHEET_1 "Paper=grid" END, "line 5: the key “Paper” needs a newer format" },
    { SHEET_1 "Front=#000000" END, "line 5: the key “Front” needs a newer format" },
    { SHEET_1 "Steps=RO 1\nBack=#000000" END, "line 6: the key “Back” needs a newer format" },
    { HEAD "Etag=abc" END, "line 3: the key “Etag” needs a newer format" },
    { CARD "Name=Boat" END, "line 6: the key “Name” needs a newer format" },
    { CARD "Steps=TURN 45" END, "line 6: the key “Steps” does not belong here" },
    { SHEET_2 "Steps=OVER 9 9 TO 0 0" END, "line 5: a point is not on the paper" },
    { SHEET_2 "Paper=silk" END, "line 5: expected one of grid, plain" },
    { SHEET_2 "Front=red" END, "line 5: expected a colour, such as “#e4584c”, but found “red”" },
    { SHEET_2 "Back=#12345" END, "line 5: expected a colour" },
    { SHEET_2 "Back=#0x1234" END, "line 5: expected a colour" },
    { SHEET_2 "Name=C:\\docs" END, "line 5: a backslash must be written twice" },
    { HEAD "[Strip 1]\nCreases=UX" END, "line 4: expected U or D at column 2, but found “X”" },
    { HEAD "[Strip 1]\nCreases=UUU\nFolds=1" END, "line 5: expected the number of a crease" },
    { HEAD "[Card 1]\nStock=oak" END, "line 4: expected one of grid, ibm, knit24, reward" },
    { HEAD "[Card 1]\nStock=ibm\nSize=2 2" END, "line 5: this stock’s size is from 12 × 80" },
    { HEAD "[Card 1]\nStock=reward\nSize=6 6" END, "line 5: 36 spots do not fit" },
    { CARD "Holes=x" END, "line 6: the card has no place for a hole at row 1, column 1" },
    { CARD "Holes=;o" END, "line 6: expected “x” or “-” at row 2, column 1" },
    { CARD "Pitch=nan" END, "line 6: expected a number from 2 to 50, but found “nan”" },
    { CARD "Title=C:\\docs" END, "line 6: a backslash must be written twice" },
    { CARD "Title=C:\\docs\\" END, "line 6: a backslash must be written twice" },
    { CARD "Title=C:\\" END, "line 6: a backslash must be written twice" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("case %zu", i);
    g_assert_null (contents_parse (&(Input){ cases[i][0], strlen (cases[i][0]) }, &error));
    g_assert_error (error, INPUT_ERROR, INPUT_ERROR_INVALID);

    g_autofree char *start = g_strndup (error->message, strlen (cases[i][1]));

    g_assert_cmpstr (start, ==, cases[i][1]);
  }
}

/* The library's range, the names and the flag's help are three lists that no compiler compares. */
static void
test_every_choice_has_a_name (void)
{
  for (const CardOption *option = card_options; option < card_options + CARD_OPTION_COUNT;
       option++) {
    if (option->kind != OPTION_CHOICE)
      continue;
    g_test_message ("%s", option->key);
    g_assert_cmpint (g_strv_length ((char **) option->choices), ==,
                     pleat_card_setting_get_range (option->which).most + 1);
    for (const char *const *name = option->choices; *name; name++)
      g_assert_nonnull (strstr (option->help, *name));
  }
}

/* A release that lacks a new stock or choice would call a file that has it damaged. It says that
 * the file is from a newer Pleat only if the format's version rises with these lists. */
static void
test_new_names_need_a_new_version (void)
{
  g_autoptr (GString) names = g_string_new (NULL);

  g_string_printf (names, "Version %d:", FORMAT_VERSION);
  for (PleatStock stock = 0; pleat_stock_get_info (stock); stock++)
    g_string_append_printf (names, " %s", pleat_stock_get_info (stock)->name);
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    for (const char *const *name = card_options[i].choices; name && *name; name++)
      g_string_append_printf (names, " %s", *name);
  g_assert_cmpstr (
      names->str, ==,
      "Version 2: grid ibm knit24 reward knit12 knit30 knit40 brother silver-reed "
      "manila white pink yellow green blue 029 026 1401 ebcdic stars garden sea plain");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format/version-1", test_version_1);
  g_test_add_func ("/format/version-2", test_version_2);
  g_test_add_func ("/format/written-version", test_written_version);
  g_test_add_func ("/format/as-editors-save-it", test_as_editors_save_it);
  g_test_add_data_func ("/format/version-1-cut-short", "version-1.pleat", test_cut_short_anywhere);
  g_test_add_data_func ("/format/version-2-cut-short", "version-2.pleat", test_cut_short_anywhere);
  g_test_add_func ("/format/newer-version", test_newer_version);
  g_test_add_func ("/format/mistakes", test_mistakes);
  g_test_add_func ("/format/every-choice-has-a-name", test_every_choice_has_a_name);
  g_test_add_func ("/format/new-names-need-a-new-version", test_new_names_need_a_new_version);
  return g_test_run ();
}
