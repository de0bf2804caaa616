#include "card-output-flags.h"

#include "card-text.h"
#include "card/card-album.h"
#include "knitting-words.h"

#include <glib/gi18n.h>

void
output_flags_list (OutputFlags *flags, GArray *entries)
{
  const GOptionEntry own[] = {
    { "copies", 0, 0, G_OPTION_ARG_STRING, &flags->copies, _ ("Draw each card N times"), "N" },
    { "outlines", 0, 0, G_OPTION_ARG_NONE, &flags->outlines,
      _ ("Draw holes as outlines, to save ink") },
    { "cutter", 0, 0, G_OPTION_ARG_NONE, &flags->cutter, _ ("Draw only the lines to cut") },
    { "deck", 0, 0, G_OPTION_ARG_NONE, &flags->as_deck, _ ("Show the text that IBM cards spell") },
  };

  g_array_append_vals (entries, own, G_N_ELEMENTS (own));
}

gboolean
output_flags_check (const OutputFlags *flags, Call *call)
{
  if (call->draws && flags->as_deck) {
    refuse_call (_ ("%s gives only text"), "--deck");
    return FALSE;
  }
  call->setup.outlines = flags->outlines;
  return read_whole_option ("copies", flags->copies, 1, MOST_COPIES, &call->setup.copies);
}

static void
warn_of_short_loop (const Call *call, const PleatCard *card)
{
  g_autofree char *cause = words_for_short_loop (card);

  if (cause)
    call_warn (call, _ ("%s: try --repeat"), cause);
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
output_flags_write (const OutputFlags *flags, const Call *call, const GPtrArray *items)
{
  if (!call->draws)
    return flags->as_deck ? write_deck (call, items)
                          : call_write_text (call, items, print_card, NULL);

  g_autoptr (GPtrArray) cards = item_array_copy_contents (items);

  for (guint i = 0; i < cards->len; i++)
    warn_of_short_loop (call, cards->pdata[i]);
  return call_write_album (
      call, (flags->cutter ? album_of_card_cuts : album_of_cards) (cards, &call->setup));
}

void
output_flags_clear (OutputFlags *flags)
{
  g_free (flags->copies);
}
