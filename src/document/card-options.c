#include "card-options.h"

#include "deck-labels.h"
#include "messages.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const machines[] = { "brother", "silver-reed", NULL };
static const char *const colours[] = { "manila", "white", "pink", "yellow", "green", "blue", NULL };
static const char *const designs[] = { "stars", "garden", "sea", "plain", NULL };

const CardOption card_options[CARD_OPTION_COUNT] = {
  { .key = "Pitch",
    .help = N_ ("A grid’s cell size in millimetres (default: 10)"),
    .kind = OPTION_LENGTH,
    .which = PLEAT_CARD_PITCH,
    .needs = PLEAT_CAN_SCALE },
  { .key = "Hole-Size",
    .help = N_ ("A knitting card’s hole size in millimetres (default: the stock’s)"),
    .kind = OPTION_LENGTH,
    .which = PLEAT_CARD_HOLE_SIZE,
    .needs = PLEAT_CAN_KNIT },
  { .key = "Machine",
    .help = N_ ("Whose row numbers a knitting card gets: brother or silver-reed"),
    .kind = OPTION_CHOICE,
    .which = PLEAT_CARD_MACHINE,
    .choices = machines,
    .needs = PLEAT_CAN_CHOOSE_MACHINE },
  { .key = "Colour",
    .help = N_ ("The card’s colour: manila, white, pink, yellow, green or blue"),
    .kind = OPTION_CHOICE,
    .which = PLEAT_CARD_COLOUR,
    .choices = colours },
  { .key = "Title",
    .help = N_ ("A reward card’s title"),
    .kind = OPTION_LABEL,
    .which = PLEAT_CARD_TITLE,
    .needs = PLEAT_CAN_REWARD },
  { .key = "Text",
    .help = N_ ("A reward card’s line of text"),
    .kind = OPTION_LABEL,
    .which = PLEAT_CARD_TEXT,
    .needs = PLEAT_CAN_REWARD },
  { .key = "Name", .kind = OPTION_LABEL, .which = PLEAT_CARD_NAME, .is_version_2 = TRUE },
  { .key = "Main-Yarn",
    .kind = OPTION_RGB,
    .which = PLEAT_CARD_MAIN_YARN,
    .needs = PLEAT_CAN_KNIT,
    .is_version_2 = TRUE },
  { .key = "Contrast-Yarn",
    .kind = OPTION_RGB,
    .which = PLEAT_CARD_CONTRAST_YARN,
    .needs = PLEAT_CAN_KNIT,
    .is_version_2 = TRUE },
  { .key = "Code",
    .help = N_ ("A deck’s code: 029, 026, 1401 or ebcdic (default: 029)"),
    .kind = OPTION_CHOICE,
    .which = PLEAT_CARD_CODE,
    .choices = code_names,
    .needs = PLEAT_CAN_SPELL,
    .is_version_2 = TRUE },
  { .key = "Design",
    .help = N_ ("A reward card’s design: stars, garden, sea or plain"),
    .kind = OPTION_CHOICE,
    .which = PLEAT_CARD_DESIGN,
    .choices = designs,
    .needs = PLEAT_CAN_REWARD,
    .is_version_2 = TRUE },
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
parse_rgb (const char *text, int *rgb, GError **error)
{
  guint64 value = 0;

  if (strlen (text) == strlen ("#rrggbb") && *text == '#' &&
      g_ascii_string_to_unsigned (text + 1, 16, 0, G_MAXINT, &value, NULL)) {
    *rgb = (int) value;
    return TRUE;
  }

  g_autofree char *found = quote_text (text);

  return input_refuse (error, _ ("expected a colour, such as “#e4584c”, but found %s"), found);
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

static gboolean
parse_length (const char *text, PleatRange range, int *micrometres, GError **error)
{
  double length = 0;

  if (!parse_decimal (text, range.least / MICROMETRES_PER_MM, range.most / MICROMETRES_PER_MM,
                      &length, error))
    return FALSE;
  *micrometres = (int) round (length * MICROMETRES_PER_MM);
  return TRUE;
}

static PleatRange
get_range (const CardOption *option, const PleatCard *card)
{
  return pleat_stock_get_setting_range (pleat_card_get_stock (card), option->which);
}

gboolean
card_option_apply (const CardOption *option, PleatCard *card, const char *text, GError **error)
{
  gboolean is_read = FALSE;
  int value = 0;

  switch (option->kind) {
  case OPTION_LABEL:
    return apply_label (option->which, card, text, error);
  case OPTION_LENGTH:
    is_read = parse_length (text, get_range (option, card), &value, error);
    break;
  case OPTION_CHOICE:
    is_read = parse_choice (text, option->choices, &value, error);
    break;
  case OPTION_RGB:
    is_read = parse_rgb (text, &value, error);
    break;
  }
  if (is_read)
    expect_ok (pleat_card_set_setting (card, option->which, value));
  return is_read;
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

  if (value == get_range (option, card).usual)
    return NULL;
  if (option->kind == OPTION_RGB)
    return g_strdup_printf ("#%06x", (unsigned) value);
  return g_strdup (option->kind == OPTION_CHOICE
                       ? option->choices[value]
                       : g_ascii_formatd (length, sizeof length, "%g", value / MICROMETRES_PER_MM));
}

gboolean
stock_is_version_1 (PleatStock stock)
{
  return stock <= PLEAT_STOCK_REWARD;
}

gboolean
check_card_can_be_drawn (const PleatCard *card, GError **error)
{
  const int spots = pleat_card_get_rows (card) * pleat_card_get_columns (card);
  const int most = pleat_stock_get_design (pleat_card_get_stock (card))->most_places;

  if (most == 0 || spots <= most)
    return TRUE;
  return input_refuse (error, _ ("%d spots do not fit around a reward card: the limit is %d"),
                       spots, most);
}
