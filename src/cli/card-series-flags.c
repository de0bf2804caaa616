#include "card-series-flags.h"

#include "deck-order.h"
#include "name-input.h"
#include "pile.h"

#include <glib/gi18n.h>

void
series_flags_list (SeriesFlags *flags, GArray *entries)
{
  const GOptionEntry own[] = {
    { .long_name = "spots",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->spots,
      .description = _ ("A reward card’s number of spots; with it, no FILE is needed"),
      .arg_description = "N" },
    { .long_name = "names",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &flags->names,
      .description =
          _ ("Make a reward card for each name in a list or a spreadsheet’s first column"),
      .arg_description = _ ("LIST") },
    { .long_name = "sort",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->sorts,
      .description = _ ("Sort a deck by its columns 73 to 80") },
    { .long_name = "number",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->number,
      .description = _ ("Number a deck there, in steps of N"),
      .arg_description = "N" },
    { .long_name = "label",
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &flags->label,
      .description = _ ("Letters to go before each number"),
      .arg_description = _ ("TEXT") },
  };

  g_array_append_vals (entries, own, G_N_ELEMENTS (own));
}

static gboolean
needs_no_input (const SeriesFlags *flags, const Call *call)
{
  return flags->spots && !call->has_file_argument &&
         pleat_stock_can (call->stock, PLEAT_CAN_REWARD);
}

gboolean
series_flags_check (SeriesFlags *flags, const Call *call)
{
  if (flags->label && !flags->number)
    refuse_call (_ ("--%s needs %s"), "label", "--number");
  else if (g_strcmp0 (flags->names, "-") == 0 && g_str_equal (call->input_path, "-") &&
           !needs_no_input (flags, call))
    refuse_call (_ ("--%s needs %s"), "names -", "--stock reward --spots N");
  else
    return read_whole_option ("spots", flags->spots, 1, PLEAT_MAX_REWARD_SPOTS,
                              &flags->spot_count) &&
           read_whole_option ("number", flags->number, 1, MOST_SEQUENCE_STEP, &flags->step);
  return FALSE;
}

static GPtrArray *
make_one_card (PleatStock stock)
{
  GPtrArray *items = item_array_new ();

  g_ptr_array_add (items, pleat_item_new (PART_CARDS, blank_card_new (stock)));
  return items;
}

static void
warn_of_idle_flags (const SeriesFlags *flags, const Call *call, const GPtrArray *items)
{
  if (flags->spots)
    call_warn_if_idle (call, "spots", items, PLEAT_CAN_REWARD);
  if (flags->names)
    call_warn_if_idle (call, "names", items, PLEAT_CAN_REWARD);
  if (flags->sorts)
    call_warn_if_idle (call, "sort", items, PLEAT_CAN_SPELL);
  if (flags->number)
    call_warn_if_idle (call, "number", items, PLEAT_CAN_SPELL);
}

GPtrArray *
series_flags_read_cards (const SeriesFlags *flags, Call *call)
{
  g_autoptr (GPtrArray) read = needs_no_input (flags, call) ? make_one_card (call->stock)
                                                            : call_read_items (call, PART_CARDS);
  g_autoptr (GPtrArray) names = read && flags->names ? read_names (flags->names) : NULL;
  g_autoptr (GPtrArray) items = item_array_new ();

  if (!read || (flags->names && !names))
    return NULL;
  warn_of_idle_flags (flags, call, read);
  for (guint i = 0; i < read->len && items->len <= PLEAT_MAX_ITEMS; i++) {
    g_autoptr (PleatCard) card = pleat_item_copy_content (read->pdata[i]);
    const gboolean rewards = pleat_card_can (card, PLEAT_CAN_REWARD);

    if (rewards && flags->spots)
      expect_ok (pleat_card_set_spots (card, (int) flags->spot_count));
    if (rewards && names)
      add_named_cards (items, card, names);
    else
      g_ptr_array_add (items, pleat_item_new (PART_CARDS, g_steal_pointer (&card)));
  }
  if (items->len <= PLEAT_MAX_ITEMS)
    return g_steal_pointer (&items);

  g_autofree char *cause = status_explain (PLEAT_ERROR_ITEM_LIMIT);

  report_failure (flags->names, cause);
  return NULL;
}

gboolean
series_flags_order_cards (const SeriesFlags *flags, const Call *call, GPtrArray *items)
{
  const gboolean makes_pictures =
      call->exports && !export_format_get_info (call->export.format)->holds_holes_only;
  g_autoptr (GError) error = NULL;
  /* In the window, Enter leaves a blank card at the end of a deck, which is neither numbered nor
   * drawn. In a text file an empty last line is there on purpose, so it counts as a card. */
  const gboolean ends_in_fed_card = call->has_read_document && deck_ends_in_fed_card (items);
  g_autoptr (GArray) all = pile_positions_new (0, items->len - ends_in_fed_card);
  g_autofree char *warning = flags->number ? deck_warn_of_numbers (items, all) : NULL;

  if (ends_in_fed_card && makes_pictures)
    g_ptr_array_set_size (items, (int) all->len);
  if (flags->sorts && deck_sort (items, all) == 0)
    call_warn (call, "%s", _ ("no card has a sequence number in columns 73 to 80"));
  if (flags->number &&
      !deck_number (items, all, flags->label ? flags->label : "", flags->step, &error)) {
    report_failure (call->input_path, error->message);
    return FALSE;
  }
  if (warning)
    call_warn (call, "%s", warning);
  return TRUE;
}

void
series_flags_clear (SeriesFlags *flags)
{
  g_free (flags->spots);
  g_free (flags->names);
  g_free (flags->number);
  g_free (flags->label);
}
