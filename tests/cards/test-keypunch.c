/* Typing, sequence numbers, and what the command prints of a deck. */
#include "commands.h"
#include "fixtures.h"
#include "typing.h"

#define IBM "pleat-cli card --stock ibm"

static void
assert_spells (const PleatCard *card, const char *expected)
{
  g_autofree char *text = NULL;

  assert_ok (pleat_card_print_text (card, &text));
  g_assert_cmpstr (g_strchomp (text), ==, expected);
}

static PleatCard *
card_of (const char *text)
{
  PleatCard *card = blank_card_new (PLEAT_STOCK_IBM);

  g_assert_true (typing_punch (&(Typing){ 0 }, card, text, NULL));
  return card;
}

static char *
with_sequence (const char *text, const char *sequence)
{
  return g_strchomp (g_strdup_printf ("%-72s%s", text, sequence));
}

static void
assert_key_refused (Typing typing, PleatCard *card, const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;
  const int column = typing.column;

  g_assert_false (typing_punch (&typing, card, text, &error));
  g_assert_cmpstr (error->message, ==, cause);
  g_assert_cmpint (typing.column, ==, column);
}

static void
test_accents_lose_their_marks (void)
{
  g_autoptr (PleatCard) card = card_of ("Zoë’s Straße\u00a0– Łe\u0301k ¬¢\tx");

  assert_spells (card, "ZOE'S STRASSE - LEK ¬¢  X");
  assert_key_refused ((Typing){ 0 }, card, "aλ", "no keypunch has “λ”");
  assert_key_refused ((Typing){ 0 }, card, "€", "no keypunch has “€”");
  assert_key_refused ((Typing){ 0 }, card, "{", "the IBM 029 code has no “{”, but EBCDIC has");
}

static void
test_overwriting_and_inserting (void)
{
  g_autoptr (PleatCard) card = card_of ("ABCD");
  Typing typing = { .column = 1 };

  assert_ok (pleat_card_set_column (card, 3, 0xfff));
  g_assert_true (typing_punch (&typing, card, "x", NULL));
  typing.inserts = TRUE;
  g_assert_true (typing_punch (&typing, card, "yz", NULL));
  assert_spells (card, "AXYZC\ufffd");
  typing_erase (&typing, card);
  typing.inserts = FALSE;
  typing_erase (&typing, card);
  assert_spells (card, "AX C\ufffd");
  g_assert_cmpint (typing.column, ==, 2);
  g_assert_cmphex (pleat_card_get_column (card, 4), ==, 0xfff);
  assert_key_refused ((Typing){ .column = 79 }, card, "ab",
                      "the card ends at column 80: Enter feeds the next");
  assert_key_refused ((Typing){ .inserts = TRUE }, card, "a",
                      "inserting would push column 80 off the card");
}

static void
test_sequence_number_stays (void)
{
  g_autofree char *line = with_sequence ("AC", "PAY 0010");
  g_autofree char *inserted = with_sequence ("BC", "PAY 0010");
  g_autofree char *sum = with_sequence ("", "A+1");
  g_autoptr (PleatCard) card = card_of (line);
  g_autoptr (PleatCard) other = card_of (sum);
  const char cause[] = "inserting would move the sequence number";

  g_assert_true (typing_punch (&(Typing){ .column = 1, .inserts = TRUE }, card, "B", NULL));
  pleat_card_remove_column (card, 0);
  assert_spells (card, inserted);
  g_assert_cmpint (typing_find_end (card), ==, 2);
  assert_key_refused ((Typing){ .column = 71, .inserts = TRUE }, card, "XY", cause);
  assert_key_refused ((Typing){ .inserts = TRUE }, card, "X", cause);

  /* What is no sequence number moves like any text. */
  assert_ok (pleat_card_insert_column (other, 0, 0));
  g_assert_cmpstr (pleat_card_read_column (other, 73), ==, "A");
}

static void
test_tab_stops (void)
{
  const char *const expected[] = { " 9 17 25 33 41 49 57 65 73", " 7 73", " 8 12 73",
                                   " 10 16 72 73" };

  for (TabStops tabs = 0; tabs < G_N_ELEMENTS (expected); tabs++) {
    g_autoptr (GString) stops = g_string_new (NULL);
    Typing typing = { .tabs = tabs };

    while (typing_tab (&typing, 1))
      g_string_append_printf (stops, " %d", typing.column + 1);
    g_assert_cmpstr (stops->str, ==, expected[tabs]);
    while (typing_tab (&typing, -1))
      continue;
    g_assert_cmpint (typing.column, ==, 0);
  }
}

static void
test_numbered_deck_is_sorted_again (void)
{
  g_autofree char *full = with_sequence ("", "A+1");

  assert_output (IBM " --deck --number 5 --label pay | cut -c1,73-", "A\n\nC\n",
                 "APAY00005\n PAY00010\nCPAY00015\n");
  assert_output ("seq 300 | " IBM " --deck --number 10 | sort -k1.2 | " IBM
                 " --deck --sort | cut -c-3 | sort -nc && echo sorted",
                 "", "sorted\n");
  assert_output (IBM " --number 1 -o a.dck && tr -d ' ' <a.dck", "A\n~eor\nB\n",
                 "A00000001\n~raw0007\nB00000002\n");
  assert_output ("printf '%080d' 7 | " IBM " --number 1 2>&1 >/dev/null", "",
                 "-:1: warning: replaced the number that 1 card had in columns 73 to 80\n");
  assert_refused ("printf '%80s' 'GO TO 10' | " IBM " --number 1", "", 1, "-: card 1 has text");
  assert_refused ("printf '%75s' 12345 | " IBM " --number 1", "", 1, "-: card 1 has text");
  assert_refused (IBM " --number 10", full, 1, "-: card 1 has text in columns 73 to 80");
  assert_refused (IBM " --number 10 --label ABCDEFG", "A\n", 1, "-: the label must be");
  assert_refused (IBM " --label A", "A\n", 2, "pleat-cli: --label needs --number");
}

static void
test_sorting_keeps_what_has_no_number (void)
{
  const char *const cards[][2] = { { "1", "" }, { "2", "B      1" }, { "3", "A     10" },
                                   { "4", "" }, { "5", "      A9" }, { "6", "A0000010" } };
  g_autoptr (GString) deck = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    g_string_append_printf (deck, "%-72s%s\n", cards[i][0], cards[i][1]);
  assert_output (IBM " --deck --sort | cut -c1 | tr -d '\\n'", deck->str, "153462");
}

static void
test_fed_card_is_not_printed (void)
{
  const char document[] =
      "[Pleat]\nVersion=1\n[Card 1]\nStock=ibm\nSize=12 80\nHoles=x;\n[Card 2]\nStock=ibm\nSize=12 80\n[End]\n";
  const char count_pages[] = IBM " --paper card -o out.pdf && qpdf --show-npages out.pdf";

  assert_output (count_pages, document, "1\n");
  assert_output (IBM " --number 1 --deck | tr -d ' '", document, "&00000001\n\n");
  assert_output (count_pages, "A\n\n", "2\n");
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
  g_test_add_func ("/keypunch/accents-lose-their-marks", test_accents_lose_their_marks);
  g_test_add_func ("/keypunch/overwriting-and-inserting", test_overwriting_and_inserting);
  g_test_add_func ("/keypunch/sequence-number-stays", test_sequence_number_stays);
  g_test_add_func ("/keypunch/tab-stops", test_tab_stops);
  g_test_add_func ("/keypunch/numbered-deck-is-sorted-again", test_numbered_deck_is_sorted_again);
  g_test_add_func ("/keypunch/sorting-keeps-what-has-no-number",
                   test_sorting_keeps_what_has_no_number);
  g_test_add_func ("/keypunch/fed-card-is-not-printed", test_fed_card_is_not_printed);
  g_test_add_func ("/keypunch/deck", test_deck);
  g_test_add_func ("/keypunch/fortransit-deck", test_fortransit_deck);
  g_test_add_func ("/keypunch/remark-past-column-80", test_remark_past_column_80);
  return g_test_run ();
}
