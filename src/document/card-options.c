#include "card-options.h"

#include "messages.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const machines[] = { "brother", "silver-reed", NULL };
static const char *const colours[] = { "manila", "white", "pink", "yellow", "green", "blue", NULL };

const CardOption card_options[CARD_OPTION_COUNT] = {
  { "Pitch", N_ ("A grid’s cell size in millimetres (default: 10)"), OPTION_LENGTH,
    PLEAT_CARD_PITCH },
  { "Hole-Size", N_ ("A knitting card’s hole size in millimetres (default: 3.5)"), OPTION_LENGTH,
    PLEAT_CARD_HOLE_SIZE },
  { "Machine", N_ ("Whose row numbers a knitting card gets: brother or silver-reed"), OPTION_CHOICE,
    PLEAT_CARD_MACHINE, machines },
  { "Colour", N_ ("The card’s colour: manila, white, pink, yellow, green or blue"), OPTION_CHOICE,
    PLEAT_CARD_COLOUR, colours },
  { "Title", N_ ("A reward card’s title"), OPTION_LABEL, PLEAT_CARD_TITLE },
  { "Text", N_ ("A reward card’s line of text"), OPTION_LABEL, PLEAT_CARD_TEXT },
};

gboolean
parse_choice (const char *text, const char *const *choices, int *choice, GError **error)
{
  for (int i = 0; choices[i]; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0) {
      *choice = i;
      return TRUE;
    }

  g_autofree char *list = g_strjoinv (", ", (char **) choices);
  g_autofree char *found = quote_text (text);

  return input_refuse (error, _ ("expected one of %s, but found %s"), list, found);
}

gboolean
parse_stock (const char *text, PleatStock *stock, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  int choice = 0;

  for (PleatStock each = 0; pleat_stock_get_info (each); each++)
    g_ptr_array_add (names, (gpointer) pleat_stock_get_info (each)->name);
  if (!parse_choice (text, (const char *const *) names->pdata, &choice, error))
    return FALSE;
  *stock = choice;
  return TRUE;
}

gboolean
parse_decimal (const char *text, double least, double most, double *value, GError **error)
{
  g_autofree char *pointed = g_strstrip (g_strdelimit (g_strdup (text), ",", '.'));
  char *end = NULL;

  *value = g_ascii_strtod (pointed, &end);
  if (end > pointed && !*end && *value >= least && *value <= most)
    return TRUE;

  g_autofree char *found = quote_text (text);

  return input_refuse (error, _ ("expected a number from %g to %g, but found %s"), least, most,
                       found);
}

static gboolean
apply_label (PleatCardLabel label, PleatCard *card, const char *text, GError **error)
{
  const PleatStatus status = pleat_card_set_label (card, label, text);

  if (status == PLEAT_ERROR_ARGUMENT)
    return input_refuse (error, _ ("expected UTF-8 text of at most %d characters"),
                         PLEAT_MAX_LABEL_LENGTH);
  expect_ok (status);
  return TRUE;
}

gboolean
card_option_apply (const CardOption *option, PleatCard *card, const char *text, GError **error)
{
  if (option->kind == OPTION_LABEL)
    return apply_label (option->which, card, text, error);

  const PleatRange range = pleat_card_setting_get_range (option->which);
  double length = 0;
  int value = 0;

  if (option->kind == OPTION_CHOICE
          ? !parse_choice (text, option->choices, &value, error)
          : !parse_decimal (text, range.least / MICROMETRES_PER_MM, range.most / MICROMETRES_PER_MM,
                            &length, error))
    return FALSE;
  expect_ok (pleat_card_set_setting (
      card, option->which,
      option->kind == OPTION_CHOICE ? value : (int) round (length * MICROMETRES_PER_MM)));
  return TRUE;
}

char *
card_option_print (const CardOption *option, const PleatCard *card)
{
  if (option->kind == OPTION_LABEL)
    return *pleat_card_get_label (card, option->which)
               ? g_strdup (pleat_card_get_label (card, option->which))
               : NULL;

  const int value = pleat_card_get_setting (card, option->which);
  char length[G_ASCII_DTOSTR_BUF_SIZE];

  if (value == pleat_card_setting_get_range (option->which).usual)
    return NULL;
  return g_strdup (option->kind == OPTION_CHOICE
                       ? option->choices[value]
                       : g_ascii_formatd (length, sizeof length, "%g", value / MICROMETRES_PER_MM));
}

gboolean
check_card_can_be_drawn (const PleatCard *card, GError **error)
{
  const int spots = pleat_card_get_rows (card) * pleat_card_get_columns (card);

  if (pleat_card_get_stock (card) != PLEAT_STOCK_REWARD || spots <= PLEAT_MAX_REWARD_SPOTS)
    return TRUE;
  return input_refuse (error, _ ("%d spots do not fit around a reward card: the limit is %d"),
                       spots, PLEAT_MAX_REWARD_SPOTS);
}
