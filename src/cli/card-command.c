#include "card-options.h"
#include "card-text.h"
#include "card/card-album.h"
#include "card/stocks.h"
#include "command.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  char *stock, *copies, *repeat;
  char *flags[CARD_OPTION_COUNT], *values[CARD_OPTION_COUNT];
  gboolean outlines, cutter, invert, mirror, as_deck;
  guint rows; /* to repeat the motif to, or 0 */
} Wishes;

static void
wishes_clear (Wishes *wishes)
{
  g_free (wishes->stock);
  g_free (wishes->copies);
  g_free (wishes->repeat);
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    g_free (wishes->flags[i]);
    g_free (wishes->values[i]);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wishes, wishes_clear)

static gboolean
parse_call (Call *call, Wishes *wishes, char **arguments)
{
  g_autoptr (GArray) options = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  const GOptionEntry own[] = {
    { "stock", 0, 0, G_OPTION_ARG_STRING, &wishes->stock,
      _ ("The kind of card, and with it the kind of input"), "grid|ibm|knit24|reward" },
    { "invert", 0, 0, G_OPTION_ARG_NONE, &wishes->invert, _ ("Swap holes and whole places") },
    { "mirror", 0, 0, G_OPTION_ARG_NONE, &wishes->mirror, _ ("Swap left and right") },
    { "repeat", 0, 0, G_OPTION_ARG_STRING, &wishes->repeat,
      _ ("Repeat a knitting card’s rows until it has N"), "N" },
    { "copies", 0, 0, G_OPTION_ARG_STRING, &wishes->copies, _ ("Draw each card N times"), "N" },
    { "outlines", 0, 0, G_OPTION_ARG_NONE, &wishes->outlines,
      _ ("Draw holes as outlines, to save ink") },
    { "cutter", 0, 0, G_OPTION_ARG_NONE, &wishes->cutter, _ ("Draw only the lines to cut") },
    { "deck", 0, 0, G_OPTION_ARG_NONE, &wishes->as_deck, _ ("Show the text that IBM cards spell") },
  };

  g_array_append_vals (options, own, G_N_ELEMENTS (own));
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++) {
    const char *const placeholders[] = { "N", _ ("NAME"), _ ("TEXT") };

    wishes->flags[i] = g_ascii_strdown (card_options[i].key, -1);

    /* As raw bytes, because text is UTF-8 whatever the locale. */
    const GOptionEntry entry = { wishes->flags[i],
                                 0,
                                 0,
                                 G_OPTION_ARG_FILENAME,
                                 &wishes->values[i],
                                 _ (card_options[i].help),
                                 placeholders[card_options[i].kind] };

    g_array_append_val (options, entry);
  }
  return call_parse (call, arguments, _ ("Draw punched cards"),
                     (const GOptionEntry *) options->data);
}

static gboolean
apply_options (const Wishes *wishes, PleatCard *card)
{
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (wishes->values[i] && !card_option_apply (&card_options[i], card, wishes->values[i], &error))
      return refuse_option (wishes->flags[i], error);
  return TRUE;
}

static gboolean
check_wishes (Call *call, Wishes *wishes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PleatCard) trial = NULL;

  if (wishes->stock && !parse_stock (wishes->stock, &call->stock, &error))
    return refuse_option ("stock", error);
  if (call->draws && wishes->as_deck) {
    refuse_call (_ ("%s gives only text"), "--deck");
    return FALSE;
  }
  call->setup.outlines = wishes->outlines;
  expect_ok (pleat_card_new (PLEAT_STOCK_GRID, 1, 1, &trial));
  return read_whole_option ("copies", wishes->copies, 1, MOST_COPIES, &call->setup.copies) &&
         read_whole_option ("repeat", wishes->repeat, 1, PLEAT_MAX_KNITTING_ROWS, &wishes->rows) &&
         apply_options (wishes, trial);
}

static PleatCard *
edit_card (const Wishes *wishes, PleatItem *item)
{
  PleatCard *card = pleat_item_copy_content (item);
  const PleatCardArea whole = { 0, 0, pleat_card_get_rows (card), pleat_card_get_columns (card) };

  apply_options (wishes, card);
  if ((int) wishes->rows > whole.rows &&
      pleat_stock_get_info (pleat_card_get_stock (card))->notation == PLEAT_NOTATION_MOTIF)
    expect_ok (pleat_card_repeat (card, whole, (int) wishes->rows));
  if (wishes->invert)
    expect_ok (pleat_card_invert (card));
  if (wishes->mirror)
    expect_ok (pleat_card_mirror (card));
  return card;
}

static void
warn (const Call *call, const char *cause)
{
  fprintf (stderr, "%s:1: warning: %s\n", call->input_path, cause);
}

static void
warn_of_short_loop (const Call *call, const PleatCard *card)
{
  const int needed = stock_get_design (pleat_card_get_stock (card))->rows_to_close;

  if (pleat_card_get_rows (card) < needed) {
    g_autofree char *cause = g_strdup_printf (
        _ ("a card needs %d rows to close into a loop, and this has %d: try --repeat"), needed,
        pleat_card_get_rows (card));

    warn (call, cause);
  }
}

static gboolean
option_shows (const CardOption *option, const StockDesign *design)
{
  if (option->kind == OPTION_LABEL)
    return design->perforations != NULL;
  switch (option->which) {
  case PLEAT_CARD_PITCH:
    return design->scales_with_pitch;
  case PLEAT_CARD_HOLE_SIZE:
    return design->has_hole_size;
  case PLEAT_CARD_MACHINE:
    return design->row_numbers > 0;
  default:
    return TRUE;
  }
}

static void
warn_of_idle_flag (const Call *call, const char *flag)
{
  g_autofree char *cause =
      g_strdup_printf (_ ("--%s does nothing to these cards: see --stock"), flag);

  warn (call, cause);
}

static void
warn_of_idle_flags (const Call *call, const Wishes *wishes, const GPtrArray *items)
{
  gboolean shows[CARD_OPTION_COUNT] = { 0 };
  gboolean has_motif = FALSE;

  for (guint i = 0; i < items->len; i++) {
    const PleatStock stock = pleat_card_get_stock (pleat_item_get_card (items->pdata[i]));

    has_motif |= pleat_stock_get_info (stock)->notation == PLEAT_NOTATION_MOTIF;
    for (gsize j = 0; j < CARD_OPTION_COUNT; j++)
      shows[j] |= option_shows (&card_options[j], stock_get_design (stock));
  }
  if (wishes->repeat && !has_motif)
    warn_of_idle_flag (call, "repeat");
  for (gsize i = 0; i < CARD_OPTION_COUNT; i++)
    if (wishes->values[i] && !shows[i])
      warn_of_idle_flag (call, wishes->flags[i]);
}

static char *
print_card (const GPtrArray *items, guint index, gconstpointer data)
{
  return cards_print_one (items, index);
}

static char *
print_all_at_first (const GPtrArray *items, guint index, gconstpointer text)
{
  return g_strdup (index == 0 ? text : "");
}

static ExitCode
write_deck (const Call *call, const GPtrArray *items)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *deck = cards_print_deck (items, &error);

  return deck ? call_write_text (call, items, print_all_at_first, deck)
              : report_failure (call->input_path, error->message);
}

ExitCode
run_card_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  g_auto (Wishes) wishes = { 0 };

  if (!parse_call (&call, &wishes, arguments) || !check_wishes (&call, &wishes))
    return EXIT_WRONG_CALL;

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_CARDS);

  if (!items)
    return EXIT_FAILED;
  warn_of_idle_flags (&call, &wishes, items);
  for (guint i = 0; i < items->len; i++) {
    g_autoptr (PleatItem) unedited = items->pdata[i];

    items->pdata[i] = pleat_item_new (PART_CARDS, edit_card (&wishes, unedited));
  }
  if (!call.draws)
    return wishes.as_deck ? write_deck (&call, items)
                          : call_write_text (&call, items, print_card, NULL);

  g_autoptr (GPtrArray) cards = item_array_copy_contents (items);

  for (guint i = 0; i < cards->len; i++)
    warn_of_short_loop (&call, cards->pdata[i]);
  return call_write_album (
      &call, (wishes.cutter ? album_of_card_cuts : album_of_cards) (cards, &call.setup));
}
