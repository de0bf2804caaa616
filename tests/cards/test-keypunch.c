#include "commands.h"
#include "fixtures.h"

/* Each character, then the rows that it punches. */
static const char code[] = "&12 -11 00 11 22 33 44 55 66 77 88 99 "
                           "A12,1 B12,2 C12,3 D12,4 E12,5 F12,6 G12,7 H12,8 I12,9 "
                           "J11,1 K11,2 L11,3 M11,4 N11,5 O11,6 P11,7 Q11,8 R11,9 "
                           "/0,1 S0,2 T0,3 U0,4 V0,5 W0,6 X0,7 Y0,8 Z0,9 "
                           ":2,8 #3,8 @4,8 '5,8 =6,8 \"7,8 "
                           "¢12,2,8 .12,3,8 <12,4,8 (12,5,8 +12,6,8 |12,7,8 "
                           "!11,2,8 $11,3,8 *11,4,8 )11,5,8 ;11,6,8 ¬11,7,8 "
                           ",0,3,8 %0,4,8 _0,5,8 >0,6,8 ?0,7,8";
static const char *const row_names[] = { "12", "11", "0", "1", "2", "3",
                                         "4",  "5",  "6", "7", "8", "9" };

/* NULL if the line is refused. */
static PleatCard *
punch (const char *line)
{
  PleatReader *reader = reader_of (line);
  PleatCard *card = NULL;

  pleat_reader_next_card (reader, PLEAT_STOCK_IBM, &card);
  pleat_reader_free (reader);
  return card;
}

static char *
name_rows (const PleatCard *card, int column)
{
  GString *rows = g_string_new (NULL);

  for (int row = 0; row < 12; row++)
    if (pleat_card_has_hole (card, row, column))
      g_string_append_printf (rows, "%s%s", rows->len > 0 ? "," : "", row_names[row]);
  return g_string_free (rows, FALSE);
}

static void
test_every_character_goes_there_and_back (void)
{
  g_auto (GStrv) entries = g_strsplit (code, " ", -1);

  g_assert_cmpuint (g_strv_length (entries), ==, 62);
  for (char **entry = entries; *entry; entry++) {
    g_autofree char *character = g_utf8_substring (*entry, 0, 1);
    g_autofree char *lower = g_ascii_strdown (character, -1);
    g_autofree char *line = g_strconcat (character, " ", lower, NULL);
    PleatCard *card = punch (line);
    g_autofree char *rows = name_rows (card, 0);

    g_assert_cmpstr (rows, ==, *entry + strlen (character));
    g_assert_cmpstr (pleat_card_read_column (card, 0), ==, character);
    g_assert_cmpstr (pleat_card_read_column (card, 1), ==, " ");
    g_assert_cmpstr (pleat_card_read_column (card, 2), ==, character);
    pleat_card_free (card);
  }
}

static void
test_no_other_holes_spell_anything (void)
{
  PleatCard *card = punch ("\n");
  int known = 0;

  for (int holes = 0; holes < 1 << 12; holes++) {
    for (int row = 0; row < 12; row++)
      assert_ok (pleat_card_set_hole (card, row, 79, holes >> row & 1));
    known += pleat_card_read_column (card, 79) != NULL;
  }
  g_assert_cmpint (known, ==, 63);
  pleat_card_free (card);
}

static void
test_other_characters_are_refused (void)
{
  const char *const lacking[] = { "[", "]", "{", "}", "\\", "^", "`", "~", "É" };

  for (gsize i = 0; i < G_N_ELEMENTS (lacking); i++)
    g_assert_null (punch (lacking[i]));
  assert_refused ("pleat-cli card --stock ibm", "fine\na[1]\n", 1,
                  "-:2: the IBM 029 has no “[”, found at column 2");
}

static void
test_deck (void)
{
  assert_output ("pleat-cli card --stock ibm --deck", "a\tb\r\n\n# kept  \n",
                 "A       B\n\n# KEPT\n");
  assert_refused ("pleat-cli card --stock ibm --deck --invert", "A\n", 1,
                  "-: the holes in column 1 of card 1 spell no character");
}

static void
test_fortransit_deck (void)
{
  g_autofree char *deck = read_shared_data ("decks/fortransit_example_2_src.txt");

  if (!deck)
    return;

  g_autofree char *expected = output_of ("tr a-z A-Z | tr -d '\\r' | sed 's/ *$//'", deck);

  assert_output ("pleat-cli card --stock ibm --deck", deck, expected);
  assert_output (
      "pleat-cli card --stock ibm --paper letter -o out.pdf && qpdf --show-npages out.pdf", deck,
      "4\n");
}

static void
test_remark_past_column_80 (void)
{
  g_autofree char *deck = read_shared_data ("decks/ra_starter_card.dck");

  if (!deck)
    return;

  g_auto (Outcome) outcome = run_shell ("pleat-cli card --stock ibm --deck", deck);
  g_autofree char *expected = g_strchomp (g_strndup (deck, 80));

  g_assert_cmpint (outcome.code, ==, 0);
  g_assert_cmpstr (g_strchomp (outcome.out), ==, expected);
  g_assert_true (g_str_has_prefix (outcome.err, "-:1: warning: left off the text past column 80"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keypunch/every-character-goes-there-and-back",
                   test_every_character_goes_there_and_back);
  g_test_add_func ("/keypunch/no-other-holes-spell-anything", test_no_other_holes_spell_anything);
  g_test_add_func ("/keypunch/other-characters-are-refused", test_other_characters_are_refused);
  g_test_add_func ("/keypunch/deck", test_deck);
  g_test_add_func ("/keypunch/fortransit-deck", test_fortransit_deck);
  g_test_add_func ("/keypunch/remark-past-column-80", test_remark_past_column_80);
  return g_test_run ();
}
