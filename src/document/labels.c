#include "labels.h"

#include <glib/gi18n.h>

enum {
  MOST_LETTERS_LISTED = 24
};

char *
label_for_strip_fold (const PleatStrip *strip, size_t number)
{
  const PleatStripFold fold = pleat_strip_get_fold (strip, number);

  if (pleat_strip_get_crease (strip, fold.index) == PLEAT_VALLEY)
    return g_strdup_printf (fold.left_moves ? _ ("Crease %zu: left over")
                                            : _ ("Crease %zu: right over"),
                            fold.position);
  return g_strdup_printf (fold.left_moves ? _ ("Crease %zu: left under")
                                          : _ ("Crease %zu: right under"),
                          fold.position);
}

static char *
label_for_model (const PleatModel *model)
{
  const size_t steps = pleat_model_count_moves (model);

  if (*pleat_model_get_name (model))
    return g_strdelimit (g_strdup (pleat_model_get_name (model)), "\n\r", ' ');
  if (pleat_model_is_plain (model))
    return g_strdup_printf (ngettext ("Plain paper, %zu step", "Plain paper, %zu steps", steps),
                            steps);
  return g_strdup_printf (ngettext ("%d × %d, %zu step", "%d × %d, %zu steps", steps),
                          pleat_model_get_rows (model), pleat_model_get_columns (model), steps);
}

static char *
label_for_strip (const PleatStrip *strip)
{
  const size_t count = pleat_strip_count_creases (strip);
  GString *letters = g_string_new (NULL);

  for (size_t i = 0; i < MIN (count, MOST_LETTERS_LISTED); i++)
    g_string_append_c (letters, pleat_strip_get_crease (strip, i) == PLEAT_VALLEY ? 'U' : 'D');
  if (count > MOST_LETTERS_LISTED)
    g_string_append (letters, "…");
  return g_string_free (letters, FALSE);
}

const char *
label_for_stock (PleatStock stock)
{
  return _ (pleat_stock_get_design (stock)->title);
}

/* An IBM card's text. Its sequence number goes first, since the list is too narrow to show
 * column 73. A column that spells no character gets a triangle, as it does on the card. */
static char *
label_for_line (const PleatCard *card)
{
  const gboolean has_sequence = pleat_card_has_sequence (card);
  GString *line = g_string_new (NULL);

  for (int column = PLEAT_SEQUENCE_COLUMN; has_sequence && column < PLEAT_DECK_COLUMNS; column++)
    g_string_append (line, pleat_card_read_column (card, column));
  g_string_append (line, has_sequence ? " " : "");
  for (int column = 0; column < (has_sequence ? PLEAT_SEQUENCE_COLUMN : PLEAT_DECK_COLUMNS);
       column++) {
    const char *character = pleat_card_read_column (card, column);

    g_string_append (line, character ? character : "▾");
  }
  return g_strchomp (g_string_free (line, FALSE));
}

static char *
label_for_card (const PleatCard *card)
{
  const size_t holes = pleat_card_count_holes (card);
  const char *name = pleat_card_get_label (card, PLEAT_CARD_NAME);
  const char *title = *name ? name : pleat_card_get_label (card, PLEAT_CARD_TITLE);
  const int places = pleat_card_get_rows (card) * pleat_card_get_columns (card);

  if (*title)
    return g_strdelimit (g_strdup (title), "\n\r", ' ');
  if (pleat_card_can (card, PLEAT_CAN_SPELL))
    return label_for_line (card);
  if (pleat_card_can (card, PLEAT_CAN_REWARD))
    return g_strdup_printf (ngettext ("%d spot", "%d spots", places), places);

  g_autofree char *size =
      g_strdup_printf (ngettext ("%d × %d, %zu hole", "%d × %d, %zu holes", holes),
                       pleat_card_get_rows (card), pleat_card_get_columns (card), holes);

  return g_strjoin (" · ", size,
                    pleat_card_get_stock (card) == PLEAT_STOCK_GRID
                        ? NULL
                        : label_for_stock (pleat_card_get_stock (card)),
                    NULL);
}

char *
label_for_item (PleatItem *item)
{
  switch (pleat_item_get_part (item)) {
  case PART_SHEETS:
    return label_for_model (pleat_item_get_model (item));
  case PART_STRIPS:
    return label_for_strip (pleat_item_get_strip (item));
  default:
    return label_for_card (pleat_item_get_card (item));
  }
}

char *
label_capitalise (const char *message)
{
  GString *sentence = g_string_new (NULL);

  if (*message) {
    g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (message)));
    g_string_append (sentence, g_utf8_next_char (message));
  }
  return g_string_free (sentence, FALSE);
}
