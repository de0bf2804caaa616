/* Codes and deck files, against tables that are worked out here from the rows' names. */
#include "commands.h"
#include "deck-readings.h"
#include "fixtures.h"

#define IBM "pleat-cli card --stock ibm"

/* Each character, then the rows that it punches. Of two with the same rows, the first is printed.
 */
#define SHARED "-11 00 /0-1 .12-3-8 ,0-3-8 $11-3-8 *11-4-8 "
#define SIGNS_029                                                                                  \
  "&12 :2-8 #3-8 @4-8 '5-8 =6-8 \"7-8 ¢12-2-8 <12-4-8 (12-5-8 +12-6-8 |12-7-8 !11-2-8 )11-5-8 ;11-6-8 ¬11-7-8 %0-4-8 _0-5-8 >0-6-8 ?0-7-8 "
#define FORTRAN "+12 =3-8 '4-8 (0-4-8 )12-4-8 ?12-0 !11-0 "
#define COMMERCIAL "&12 #3-8 @4-8 %0-4-8 "

static const char *const signs[CODE_COUNT] = {
  [PLEAT_CODE_029] = SHARED SIGNS_029 "^11-7-8",
  [PLEAT_CODE_026] = SHARED FORTRAN COMMERCIAL,
  [PLEAT_CODE_1401] = SHARED COMMERCIAL FORTRAN
  ":5-8 >6-8 {7-8 ^2-8 |0-2-8 ~0-5-8 \\0-6-8 \"0-7-8 ]11-5-8 ;11-6-8 _11-7-8 [12-5-8 <12-6-8 }12-7-8",
  [PLEAT_CODE_EBCDIC] =
      SHARED SIGNS_029 "{12-0 }11-0 \\0-2-8 ~11-0-1 `1-8 [12-11-0-2-8 ]12-11-0-3-8 ^12-11-0-1-8",
};

enum {
  NO_KEY = -1,
  LAST_CHARACTER = 0x17f,
};

/* The text ends at the first thing that is no row's name. */
static int
parse_rows (const char *rows)
{
  int holes = 0;

  for (char *end = NULL; g_ascii_isdigit (*rows); rows = end + (*end == '-')) {
    const int row = (int) strtol (rows, &end, 10);

    holes |= 1 << (row > 9 ? row - 1 : 9 - row);
  }
  return holes;
}

static int
expect_holes (PleatCode code, gunichar character)
{
  const int letter = character < 0x80 && g_ascii_isalpha ((char) character)
                         ? g_ascii_toupper ((char) character) - 'A'
                         : -1;
  g_auto (GStrv) entries = g_strsplit (signs[code], " ", -1);

  if (character == ' ')
    return 0;
  if (character >= '1' && character <= '9')
    return 1 << ('9' - character);
  /* The third zone starts at row 2, since "/" has its row 1. */
  if (letter >= 0)
    return 0x800 >> letter / 9 | 0x100 >> (letter % 9 + (letter >= 18));
  for (char **entry = entries; *entry; entry++)
    if (**entry && g_utf8_get_char (*entry) == character)
      return parse_rows (g_utf8_next_char (*entry));
  return NO_KEY;
}

static void
test_each_code_has_its_keys_and_no_others (void)
{
  for (int code = 0; code < CODE_COUNT; code++)
    for (gunichar character = 1; character <= LAST_CHARACTER; character++) {
      g_autofree char *text = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
      unsigned holes = 0;
      const size_t length = pleat_code_punch (code, text, strlen (text), &holes);

      g_assert_cmpint (length ? (int) holes : NO_KEY, ==, expect_holes (code, character));
      g_assert_true (length == 0 || length == strlen (text));
    }
}

static void
test_holes_read_as_the_first_of_their_keys (void)
{
  /* EBCDIC's include the 26 small letters. */
  const int counts[CODE_COUNT] = {
    [PLEAT_CODE_029] = 63, [PLEAT_CODE_026] = 50, [PLEAT_CODE_1401] = 64, [PLEAT_CODE_EBCDIC] = 97
  };

  for (int code = 0; code < CODE_COUNT; code++) {
    g_auto (GStrv) entries = g_strsplit (signs[code], " ", -1);
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
    int known = 0;

    for (unsigned holes = 0; holes < 1 << 12; holes++) {
      const char *character = pleat_code_read (code, holes);

      known += character != NULL;
      if (character && !g_ascii_islower (*character))
        g_assert_cmpint (expect_holes (code, g_utf8_get_char (character)), ==, holes);
    }
    g_assert_cmpint (known, ==, counts[code]);
    for (char **entry = entries; *entry && **entry; entry++) {
      const int holes = parse_rows (g_utf8_next_char (*entry));

      if (g_hash_table_add (seen, GINT_TO_POINTER (holes)))
        g_assert_true (g_str_has_prefix (*entry, pleat_code_read (code, holes)));
    }
  }
}

static void
test_ebcdic_is_code_page_037 (void)
{
  g_autofree char *table = read_shared_data ("decks/ebcdic-holes.tsv");

  if (!table)
    return;

  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);

  for (int byte = 0; byte <= G_MAXUINT8; byte++) {
    const int holes = parse_rows (strchr (lines[byte + 1], '\t') + 1);
    g_autofree char *character =
        g_convert (&(char){ (char) byte }, 1, "UTF-8", "IBM037", NULL, NULL, NULL);
    const char *read = pleat_code_read (PLEAT_CODE_EBCDIC, holes);

    g_assert_cmphex (pleat_ebcdic_get_holes ((guint8) byte), ==, holes);
    if (read || g_ascii_isprint (*character))
      g_assert_cmpstr (read, ==, character);
  }
}

/* As the command prints a card. */
static void
draw_card (GString *drawing, const int columns[80])
{
  g_string_append (drawing, drawing->len > 0 ? "\n" : "");
  for (int row = 0x800; row > 0; row >>= 1) {
    for (int column = 0; column < 80; column++)
      g_string_append_c (drawing, columns[column] & row ? 'x' : '-');
    g_string_append_c (drawing, '\n');
  }
}

static char *
draw_text (PleatCode code, const char *text)
{
  GString *drawing = g_string_new (NULL);

  for (; *text; text = strchr (text, '\n') + 1) {
    int columns[80] = { 0 };

    for (int column = 0; column < 80 && !strchr ("\r\n", text[column]); column++)
      columns[column] = expect_holes (code, text[column]);
    draw_card (drawing, columns);
  }
  return g_string_free (drawing, FALSE);
}

static void
assert_punches (const char *source, const char *flags, PleatCode code, const char *text)
{
  g_autofree char *line = g_strdup_printf ("%s | " IBM " %s 2>/dev/null", source, flags);
  g_autofree char *expected = draw_text (code, text);

  assert_output (line, text, expected);
}

#define BINARY_HI "printf '\\040\\200\\020\\200\\0\\0\\0\\001\\0\\040'; head -c 150 /dev/zero"
#define CBN_HI "printf '\\240\\002\\040\\001@@@\\020\\010@'"
#define EBCDIC_HI "printf '\\310\\311@\\365\\360%75s' '' | tr ' ' @"

static void
test_cases_that_went_wrong (void)
{
  g_autoptr (GString) marked = g_string_new (NULL);
  const int cards[][80] = {
    { 0x800, 0x400, 0x200, 0x100 }, { parse_rows ("7-8-9") },   { 0 },
    { parse_rows ("6-7-9") },       { parse_rows ("6-7-8-9") }, { parse_rows ("7-8") }
  };

  assert_punches ("cat", "--code 026", PLEAT_CODE_026, "      TOTAL=(A+B)*2\n");
  assert_punches ("cat", "", PLEAT_CODE_029, "* IF FLAG^=1 THEN STOP\n");
  assert_punches ("cat", "--code ebcdic", PLEAT_CODE_EBCDIC, "0000450{0000120}\nA\\B`C~D[E]\n");
  assert_punches ("printf 'A\\r\\n\\032'", "", PLEAT_CODE_029, "A\n");
  assert_punches ("{ " BINARY_HI "; }", "", PLEAT_CODE_029, "HI 50\n");
  assert_punches ("{ " CBN_HI "; printf '\\217'; " CBN_HI "; }", "", PLEAT_CODE_029,
                  "HI 50\n\nHI 50\n");
  assert_punches ("printf '\\240\\020%158s' '' | tr ' ' @", "", PLEAT_CODE_029, "E\n");
  assert_punches (EBCDIC_HI, "--from ebcdic", PLEAT_CODE_029, "HI 50\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    draw_card (marked, cards[i]);
  assert_output (IBM, "~raw4000200010000400\n~eor\n~\n~EOF  \n~eoi\r\n~78", marked->str);
}

static void
test_real_text_decks (void)
{
  const struct {
    const char *name, *flags;
    PleatCode code;
  } decks[] = {
    { .name = "decks/fortransit_example_1_src.txt", .flags = "--code 026", .code = PLEAT_CODE_026 },
    { .name = "decks/fortransit_example_2_src.txt", .flags = "--code 026", .code = PLEAT_CODE_026 },
    { .name = "decks/ra_starter_card.dck", .flags = "--code 026", .code = PLEAT_CODE_026 },
    { .name = "decks/discgrp.txt", .flags = "--code ebcdic", .code = PLEAT_CODE_EBCDIC },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (decks); i++) {
    g_autofree char *text = read_shared_data (decks[i].name);

    if (text)
      assert_punches ("cat", decks[i].flags, decks[i].code, text);
  }
}

static void
test_real_binary_deck (void)
{
  enum {
    CARDS = 90
  };
  g_autofree char *bytes = read_shared_data ("decks/5440.2009_INTERPRETIVE_FDS.crd");
  g_autoptr (GString) expected = g_string_new (NULL);

  if (!bytes)
    return;
  for (const char *at = bytes; at < bytes + (gsize) 160 * CARDS;) {
    int columns[80];

    for (int column = 0; column < 80; column++, at += 2)
      columns[column] = (guint8) at[1] * 16 + (guint8) at[0] / 16;
    draw_card (expected, columns);
  }
  g_assert_true (g_file_set_contents (scratch_path ("real"), bytes, (gssize) 160 * CARDS, NULL));
  assert_output (IBM " real", "", expected->str);
  assert_refused ("head -c 250 real | " IBM, "", 1, "-:2: card 2 is cut short");
}

static void
test_any_holes_survive_both_formats (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);
  g_autoptr (GString) raw = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  /* Every column that there can be stands alone on a card, where a code might spell it. */
  for (int card = 0; card < 4096 + 200; card++) {
    int columns[80] = { card % 4096 };

    g_string_append_printf (raw, "~raw%04o", (unsigned) columns[0]);
    for (int column = 1; card >= 4096 && column < 80; column++) {
      columns[column] = g_rand_int_range (random, 0, 4096);
      g_string_append_printf (raw, "%04o", (unsigned) columns[column]);
    }
    g_string_append_c (raw, '\n');
    draw_card (expected, columns);
  }
  scratch_write ("raw", raw->str);
  for (int code = 0; code < CODE_COUNT; code++) {
    g_autofree char *line = g_strdup_printf (
        "p () { " IBM " --code %s \"$@\"; }; p raw -o a.dck && p a.dck -o b.crd && p b.crd",
        code_names[code]);

    assert_output (line, "", expected->str);
  }
  assert_output (IBM " --code 026 -o a.dck && cat a.dck", "a#b&\n\n~raw7777\n",
                 "A=B+\n\n~raw7777\n");
}

static void
test_bytes_that_are_both_text_and_binary (void)
{
  assert_output ("printf '%160s' '' | " IBM " --deck | wc -c", "", "81\n");
  assert_output (
      "yes 0 | head -80 | " IBM " --deck 2>&1 | uniq", "",
      "-:1: warning: read this deck as text, although its bytes could be binary cards: see --from\n0\n");
  assert_output ("yes 0 | head -80 | " IBM " --from binary | wc -l", "", "12\n");
}

static void
test_damage_is_named_by_card (void)
{
  assert_refused ("{ " BINARY_HI "; " BINARY_HI "; } | head -c 259 | " IBM, "", 1,
                  "-:2: card 2 is cut short: it has 99 of its 160 bytes");
  assert_refused ("{ " BINARY_HI "; printf '\\0\\0\\001'; head -c 157 /dev/zero; } | " IBM, "", 1,
                  "-:2: card 2 is damaged in column 2");
  assert_refused ("{ " CBN_HI "; " CBN_HI "; printf '@A'; } | " IBM, "", 1,
                  "-:2: card 2 is damaged in column 6: its parity");
  assert_refused ("{ " CBN_HI "; " CBN_HI "; printf @; } | " IBM, "", 1,
                  "-:2: card 2 has a length of 11");
  assert_refused (IBM " --from cbn", "@@", 1, "-:1: card 1 lacks the mark");
  assert_refused ("{ " EBCDIC_HI "; echo; } | " IBM " --from ebcdic", "", 1,
                  "-:2: card 2 is cut short");
  assert_refused (EBCDIC_HI " | " IBM, "", 1,
                  "-:1: this is not UTF-8 text: if it is EBCDIC records");
  assert_refused (
      IBM, "A\n~raw40008000\n", 1,
      "-:2: expected four octal digits for each of up to 80 columns of card 2, but found “8000”");
  assert_refused ("printf '~raw%0324d' 0 | " IBM, "", 1, "-:1: expected four octal digits");
  assert_refused (IBM " --from binary", "", 1, "-:1: there is nothing to read");
  assert_refused (IBM, "caf\xe9 au lait\n", 1, "-:1: the text is not UTF-8");
  assert_refused ("pleat-cli card -o a.crd", "1\n2 2\n", 1, "-: a deck holds only IBM cards");
  assert_refused ("pleat-cli card --from binary", "", 2, "pleat-cli: --from needs --stock ibm");
}

static void
test_refusal_names_a_code (void)
{
  assert_refused (IBM, "fine\na[1]\n", 1, "-:2: the IBM 029 has no “[”, found at column 2");
  assert_output (IBM " 2>&1 | grep -o '(another.*'", "{\n`\n",
                 "(another code would read this deck: --code ebcdic)\n");
  assert_output (IBM " --code 026 2>&1 | grep -o '(another.*'", ";\n",
                 "(another code would read this deck: --code ebcdic, --code 1401, --code 029)\n");
  assert_output (IBM " 2>&1 | grep -c another || true", "{é\n", "0\n");
}

static DeckReadings *
read_every_way (const char *text, PleatCode code)
{
  return deck_readings_new (
      &(Input){
          .text = text, .length = strlen (text), .stock = PLEAT_STOCK_IBM, .deck.code = code },
      NULL);
}

static void
test_choice_is_offered_where_it_changes_a_hole (void)
{
  g_autoptr (DeckReadings) plain = read_every_way ("HELLO, #1 & $2.\n", PLEAT_CODE_026);
  g_autoptr (DeckReadings) signed_off = read_every_way ("END\nX=(1)=2\n", PLEAT_CODE_029);
  g_autoptr (DeckReadings) braced = read_every_way ("`{\n", PLEAT_CODE_029);
  g_autofree char *holes = deck_readings_describe (signed_off, PLEAT_CODE_026);

  g_assert_false (plain->is_doubtful);
  g_assert_cmpint (plain->suggested, ==, PLEAT_CODE_026);
  g_assert_true (signed_off->is_doubtful);
  g_assert_cmpuint (signed_off->sample, ==, 1);
  g_assert_cmpstr (holes, ==, "=\u00a03-8   (\u00a00-4-8   )\u00a012-4-8");
  g_assert_true (braced->is_doubtful);
  g_assert_cmpint (braced->suggested, ==, PLEAT_CODE_EBCDIC);
  g_assert_null (read_every_way ("é\n", PLEAT_CODE_029));
}

static void
test_card_keeps_and_shows_its_code (void)
{
  assert_output ("pleat-cli card --deck",
                 "[Pleat]\nVersion=2\n[Card 1]\nStock=ibm\nSize=12 80\nCode=026\nHoles=x;\n[End]\n",
                 "+\n");
  assert_output (IBM " --code 1401 -o out.pdf && pdftotext out.pdf - | grep -c 'IBM *1401'", "A\n",
                 "1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decks/each-code-has-its-keys-and-no-others",
                   test_each_code_has_its_keys_and_no_others);
  g_test_add_func ("/decks/holes-read-as-the-first-of-their-keys",
                   test_holes_read_as_the_first_of_their_keys);
  g_test_add_func ("/decks/ebcdic-is-code-page-037", test_ebcdic_is_code_page_037);
  g_test_add_func ("/decks/cases-that-went-wrong", test_cases_that_went_wrong);
  g_test_add_func ("/decks/real-text-decks", test_real_text_decks);
  g_test_add_func ("/decks/real-binary-deck", test_real_binary_deck);
  g_test_add_func ("/decks/any-holes-survive-both-formats", test_any_holes_survive_both_formats);
  g_test_add_func ("/decks/bytes-that-are-both-text-and-binary",
                   test_bytes_that_are_both_text_and_binary);
  g_test_add_func ("/decks/damage-is-named-by-card", test_damage_is_named_by_card);
  g_test_add_func ("/decks/refusal-names-a-code", test_refusal_names_a_code);
  g_test_add_func ("/decks/choice-is-offered-where-it-changes-a-hole",
                   test_choice_is_offered_where_it_changes_a_hole);
  g_test_add_func ("/decks/card-keeps-and-shows-its-code", test_card_keeps_and_shows_its_code);
  return g_test_run ();
}
