#include "deck-readings.h"

#include "card-input.h"

enum {
  MOST_DESCRIBED = 4
};

static const PleatCard *
get_card (const DeckReadings *readings, PleatCode code, guint index)
{
  const GPtrArray *items = readings->by_code[code].items;

  return items ? pleat_item_get_card (items->pdata[index]) : NULL;
}

static gboolean
cards_differ (const DeckReadings *readings, guint index)
{
  for (PleatCode code = 0; code < (PleatCode) CODE_COUNT; code++)
    if (get_card (readings, code, index) &&
        !pleat_card_has_same_holes (get_card (readings, code, index),
                                    get_card (readings, readings->suggested, index)))
      return TRUE;
  return FALSE;
}

gboolean
deck_readings_differ (const DeckReadings *readings, guint card, int column)
{
  const unsigned holes =
      pleat_card_get_column (get_card (readings, readings->suggested, card), column);

  for (PleatCode code = 0; code < (PleatCode) CODE_COUNT; code++)
    if (get_card (readings, code, card) &&
        pleat_card_get_column (get_card (readings, code, card), column) != holes)
      return TRUE;
  return FALSE;
}

static DeckReading
read_in_code (Input input, PleatCode code)
{
  DeckReading reading = { .warnings = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GError) error = NULL;

  input.deck.code = code;
  input.warnings = reading.warnings;
  reading.items = input_read_cards (&input, &error);
  reading.refusal = error ? g_strdup (error->message) : NULL;
  return reading;
}

static gboolean
suggest (DeckReadings *readings, PleatCode code)
{
  readings->suggested = code;
  return readings->by_code[code].items != NULL;
}

/* Fails if no code reads the deck. After the expected code come the 029, as the commonest, and
 * EBCDIC, which only adds characters to it. */
static gboolean
suggest_code (DeckReadings *readings, PleatCode expected)
{
  gboolean is_found = suggest (readings, expected) || suggest (readings, PLEAT_CODE_029) ||
                      suggest (readings, PLEAT_CODE_EBCDIC);

  for (PleatCode code = 0; !is_found && code < (PleatCode) CODE_COUNT; code++)
    is_found = suggest (readings, code);
  return is_found;
}

static void
find_sample (DeckReadings *readings)
{
  for (guint i = 0; i < readings->by_code[readings->suggested].items->len; i++)
    if (cards_differ (readings, i)) {
      readings->sample = i;
      readings->is_doubtful = TRUE;
      return;
    }
}

DeckReadings *
deck_readings_new (const Input *input, GError **error)
{
  g_autoptr (DeckReadings) readings = g_new0 (DeckReadings, 1);
  const DeckFormat format = input_get_deck_format (input);
  Input named = *input;

  named.deck.is_format_given = TRUE;
  named.deck.format = format;
  readings->is_records = format == DECK_FORMAT_EBCDIC;

  const PleatCode expected = readings->is_records ? PLEAT_CODE_EBCDIC : input->deck.code;

  for (PleatCode code = 0; code < (PleatCode) CODE_COUNT; code++)
    if (code == expected || format == DECK_FORMAT_TEXT)
      readings->by_code[code] = read_in_code (named, code);
  if (g_cancellable_set_error_if_cancelled (input->cancellable, error))
    return NULL;
  if (!suggest_code (readings, expected)) {
    input_refuse (error, "%s", readings->by_code[expected].refusal);
    return NULL;
  }
  readings->is_doubtful = readings->suggested != expected || readings->is_records;
  find_sample (readings);
  return g_steal_pointer (&readings);
}

void
deck_readings_free (DeckReadings *readings)
{
  for (DeckReading *each = readings->by_code; each < readings->by_code + CODE_COUNT; each++) {
    g_clear_pointer (&each->items, g_ptr_array_unref);
    g_clear_pointer (&each->warnings, g_ptr_array_unref);
    g_free (each->refusal);
  }
  g_free (readings);
}

char *
deck_readings_describe (const DeckReadings *readings, PleatCode code)
{
  const PleatCard *card = get_card (readings, code, readings->sample);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_null_terminated (MOST_DESCRIBED, g_free, TRUE);

  for (int column = 0; column < PLEAT_DECK_COLUMNS && entries->len < MOST_DESCRIBED; column++) {
    if (!deck_readings_differ (readings, readings->sample, column))
      continue;

    g_autofree char *holes = label_for_holes (pleat_card_get_column (card, column));
    g_autofree char *entry =
        g_strjoin ("\u00a0", pleat_card_read_column (card, column), holes, NULL);

    if (!g_ptr_array_find_with_equal_func (entries, entry, g_str_equal, NULL))
      g_ptr_array_add (entries, g_steal_pointer (&entry));
  }
  return g_strjoinv ("   ", (char **) entries->pdata);
}
