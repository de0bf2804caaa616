#include "card-output-flags.h"

#include "card-text.h"
#include "card/card-album.h"
#include "card/motif-album.h"
#include "knitting-labels.h"

#include <glib/gi18n.h>

void
output_flags_list (OutputFlags *flags, GArray *entries)
{
  const GOptionEntry own[] = {
    { .long_name = "copies",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->copies,
      .description = _ ("Draw each card N times"),
      .arg_description = "N" },
    { .long_name = "outlines",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->outlines,
      .description = _ ("Draw holes as outlines, to save ink") },
    { .long_name = "perforated",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->perforated,
      .description = _ ("Print reward cards for a perforated sheet, with no lines to cut along") },
    { .long_name = "first-place",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->first_place,
      .description = _ ("Like --perforated, starting at place N of a part-used sheet"),
      .arg_description = "N" },
    { .long_name = "cutter",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->cutter,
      .description = _ ("Draw only the lines to cut") },
    { .long_name = "pattern-only",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->pattern_only,
      .description = _ ("Like --cutter, with the pattern holes alone, for a bought blank") },
    { .long_name = "pilot-holes",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->pilot_holes,
      .description = _ ("Like --cutter, with holes of 1 mm to guide a hand punch") },
    { .long_name = "pixels",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->as_pixels,
      .description = _ ("Write a knitting card as a PNG of a pixel a stitch") },
    { .long_name = "deck",
      .arg = G_OPTION_ARG_NONE,
      .arg_data = &flags->as_deck,
      .description = _ ("Show the text that IBM cards spell") },
  };

  g_array_append_vals (entries, own, G_N_ELEMENTS (own));
}

/* One of the flags given that ask for a cutter's lines, or NULL. */
static const char *
find_cutter_flag (const OutputFlags *flags)
{
  if (flags->pattern_only)
    return "pattern-only";
  if (flags->pilot_holes)
    return "pilot-holes";
  return flags->cutter ? "cutter" : NULL;
}

static gboolean
check_drawing_flags (const OutputFlags *flags, const Call *call)
{
  const char *cutter_flag = find_cutter_flag (flags);

  if (flags->as_pixels && cutter_flag)
    refuse_call (_ ("--%s and --%s cannot be used together"), "pixels", cutter_flag);
  else if (flags->as_pixels && !(call->exports && call->export.format == EXPORT_PNG))
    refuse_call (_ ("--%s needs a file such as -o %s"), "pixels", "motif.png");
  else if ((flags->pattern_only || flags->pilot_holes) && !call->exports)
    refuse_call (_ ("--%s needs a file such as -o %s"), cutter_flag, "card.svg");
  else
    return TRUE;
  return FALSE;
}

gboolean
output_flags_check (const OutputFlags *flags, Call *call)
{
  if (call->exports && flags->as_deck) {
    refuse_call (_ ("%s gives only text"), "--deck");
    return FALSE;
  }
  call->setup.outlines = flags->outlines;
  call->setup.pattern_only = flags->pattern_only;
  call->setup.pilot_holes = flags->pilot_holes;
  call->setup.is_perforated = flags->perforated || flags->first_place;

  guint first_place = 1;

  if (!read_whole_option ("first-place", flags->first_place, 1, PLACES_ON_A_SHEET, &first_place))
    return FALSE;
  call->setup.places_used = first_place - 1;
  return check_drawing_flags (flags, call) &&
         read_whole_option ("copies", flags->copies, 1, MOST_COPIES, &call->setup.copies);
}

static void
warn_of_short_loop (const Call *call, const PleatCard *card)
{
  g_autofree char *cause = label_for_short_loop (card);

  if (cause)
    call_warn (call, _ ("%s: try --repeat"), cause);
}

static char *
print_card (const GPtrArray *items, guint index, gconstpointer data)
{
  return cards_print_one (items, index);
}

/* The deck's text is made in one piece, so it is all printed in the first card's turn. */
static char *
print_whole_deck (const GPtrArray *items, guint index, gconstpointer text)
{
  return g_strdup (index == 0 ? text : "");
}

static ExitCode
write_deck (const Call *call, const GPtrArray *items)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *deck = cards_print_deck (items, &error);

  return deck ? call_write_text (call, items, print_whole_deck, deck)
              : report_failure (call->input_path, error->message);
}

static ExitCode
write_pixels (const Call *call, GPtrArray *cards)
{
  for (guint i = 0; i < cards->len; i++)
    if (!pleat_card_can (cards->pdata[i], PLEAT_CAN_KNIT))
      return report_failure (call->input_path,
                             _ ("--pixels takes only knitting cards: see --stock"));
  return call_write_album (call, album_of_motifs (cards));
}

static ExitCode
write_deck_file (const Call *call, GPtrArray *cards)
{
  for (guint i = 0; i < cards->len; i++)
    if (!pleat_card_can (cards->pdata[i], PLEAT_CAN_SPELL))
      return report_failure (call->input_path, _ ("a deck holds only IBM cards: see --stock"));
  return call_write_album (call, album_of_deck (cards, &call->setup));
}

ExitCode
output_flags_write (const OutputFlags *flags, const Call *call, const GPtrArray *items)
{
  if (!call->exports)
    return flags->as_deck ? write_deck (call, items)
                          : call_write_text (call, items, print_card, NULL);

  g_autoptr (GPtrArray) cards = item_array_copy_contents (items);

  if (flags->as_pixels)
    return write_pixels (call, cards);
  if (export_format_get_info (call->export.format)->holds_holes_only)
    return write_deck_file (call, cards);
  if (call->setup.is_perforated)
    call_warn_if_idle (call, flags->perforated ? "perforated" : "first-place", items,
                       PLEAT_CAN_REWARD);
  for (guint i = 0; i < cards->len; i++)
    warn_of_short_loop (call, cards->pdata[i]);
  return call_write_album (
      call, (find_cutter_flag (flags) ? album_of_card_cuts : album_of_cards) (cards, &call->setup));
}

void
output_flags_clear (OutputFlags *flags)
{
  g_free (flags->copies);
  g_free (flags->first_place);
}
