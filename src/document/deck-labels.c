#include "deck-labels.h"

const char *const code_names[CODE_COUNT + 1] = { "029", "026", "1401", "ebcdic", NULL };

char *
label_for_signs (PleatCode code)
{
  const gunichar not_sign = 0xac; /* the last that any code has */
  GString *signs = g_string_new (NULL);

  for (gunichar sign = '!'; sign <= not_sign; sign++) {
    char text[sizeof (gunichar) + 2];
    const int length = g_unichar_to_utf8 (sign, text);

    if (!g_unichar_isalnum (sign) && pleat_code_punch (code, text, length, &(unsigned){ 0 }))
      g_string_append_len (g_string_append (signs, signs->len > 0 ? " " : ""), text, length);
  }
  return g_string_free (signs, FALSE);
}

char *
label_for_holes (unsigned holes)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < PLEAT_DECK_ROWS; row++)
    if (holes >> (PLEAT_DECK_ROWS - 1 - row) & 1)
      g_string_append_printf (text, "%s%d", text->len > 0 ? "-" : "",
                              pleat_deck_get_row_name (row));
  return g_string_free (text, FALSE);
}
