#include "typing.h"

#include "deck-labels.h"
#include "messages.h"

#include <glib/gi18n.h>

enum {
  TAB_WIDTH = 8,
  MOST_STOPS = 5,
};

static void
append_plain (GString *plain, gunichar character)
{
  const gunichar no_break_space = 0xa0;
  g_autofree char *text = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
  g_autofree char *ascii = g_str_to_ascii (text, "C");
  const GUnicodeType type = g_unichar_type (character);
  /* Other signs would become something else: "¬" would be "!". */
  const gboolean keeps_meaning =
      g_unichar_isalpha (character) || type == G_UNICODE_DASH_PUNCTUATION ||
      type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION;

  if (character == no_break_space)
    g_string_append_c (plain, ' ');
  else if (!g_unichar_ismark (character))
    g_string_append (plain, keeps_meaning && !strchr (ascii, '?') ? ascii : text);
}

char *
typing_make_plain (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = text; *at; at = g_utf8_next_char (at))
    if (g_ascii_isprint (*at) || g_ascii_iscntrl (*at))
      g_string_append_c (plain, *at);
    else
      append_plain (plain, g_utf8_get_char (at));
  return g_string_free (plain, FALSE);
}

static gboolean
refuse_key (PleatCode code, const char *at, GError **error)
{
  g_autofree char *character = g_utf8_substring (at, 0, 1);
  g_autofree char *found = quote_text (character);

  for (int other = CODE_COUNT - 1; other >= 0; other--)
    if (pleat_code_punch (other, at, strlen (at), &(unsigned){ 0 }))
      return input_refuse (error, _ ("the %s code has no %s, but %s has"),
                           pleat_code_get_title (code), found, pleat_code_get_title (other));
  return input_refuse (error, _ ("no keypunch has %s"), found);
}

static gboolean
punch_column (Typing *typing, PleatCard *card, unsigned holes, GError **error)
{
  if (typing->column == PLEAT_DECK_COLUMNS)
    return input_refuse (error, "%s", _ ("the card ends at column 80: Enter feeds the next"));

  const PleatStatus status = (typing->inserts ? pleat_card_insert_column : pleat_card_set_column) (
      card, typing->column, holes);

  if (status == PLEAT_ERROR_CARD_FULL)
    return input_refuse (error, "%s",
                         pleat_card_has_sequence (card)
                             ? _ ("inserting would move the sequence number")
                             : _ ("inserting would push column 80 off the card"));
  expect_ok (status);
  typing->column++;
  return TRUE;
}

gboolean
typing_punch (Typing *typing, PleatCard *card, const char *text, GError **error)
{
  const PleatCode code = pleat_card_get_setting (card, PLEAT_CARD_CODE);
  g_autofree char *plain = typing_make_plain (text);
  Typing moved = *typing;

  for (const char *at = plain; *at; at = g_utf8_next_char (at)) {
    unsigned holes = 0;

    if (*at != '\t' && !pleat_code_punch (code, at, (gsize) (g_utf8_next_char (at) - at), &holes))
      return refuse_key (code, at, error);
    do {
      if (!punch_column (&moved, card, holes, error))
        return FALSE;
    } while (*at == '\t' && moved.column % TAB_WIDTH != 0);
  }
  *typing = moved;
  return TRUE;
}

void
typing_erase (Typing *typing, PleatCard *card)
{
  if (typing->column == 0)
    return;
  typing->column--;
  if (typing->inserts)
    pleat_card_remove_column (card, typing->column);
  else
    expect_ok (pleat_card_set_column (card, typing->column, 0));
}

gboolean
typing_is_tab_stop (const Typing *typing, int column)
{
  /* Counted from 1, as on each language's coding form. */
  static const int stops[][MOST_STOPS] = {
    [TABS_FORTRAN] = { 1, 7, 73 },
    [TABS_COBOL] = { 1, 8, 12, 73 },
    [TABS_ASSEMBLER] = { 1, 10, 16, 72, 73 },
  };

  if (typing->tabs == TABS_EVERY_EIGHT)
    return column % TAB_WIDTH == 0;
  for (int i = 0; i < MOST_STOPS; i++)
    if (stops[typing->tabs][i] == column + 1)
      return TRUE;
  return FALSE;
}

gboolean
typing_tab (Typing *typing, int direction)
{
  for (int column = typing->column + direction; column >= 0 && column < PLEAT_DECK_COLUMNS;
       column += direction)
    if (typing_is_tab_stop (typing, column)) {
      typing->column = column;
      return TRUE;
    }
  return FALSE;
}

int
typing_find_end (const PleatCard *card)
{
  int end = pleat_card_has_sequence (card) ? PLEAT_SEQUENCE_COLUMN : PLEAT_DECK_COLUMNS;

  while (end > 0 && !pleat_card_get_column (card, end - 1))
    end--;
  return end;
}
