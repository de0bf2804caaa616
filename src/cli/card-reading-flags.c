#include "card-reading-flags.h"

#include "card-options.h"

#include <glib/gi18n.h>

static const char *
list_stocks (void)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (PleatStock stock = 0; pleat_stock_get_info (stock); stock++)
    g_string_append_printf (names, "%s%s", stock > 0 ? "|" : "",
                            pleat_stock_get_info (stock)->name);
  return g_intern_string (names->str);
}

void
reading_flags_list (ReadingFlags *flags, GArray *entries)
{
  const GOptionEntry own[] = {
    { .long_name = "stock",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->stock,
      .description = _ ("The kind of card, and with it the kind of input"),
      .arg_description = list_stocks () },
    { .long_name = "width",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->width,
      .description = _ ("Scale a picture to N stitches"),
      .arg_description = "N" },
    { .long_name = "threshold",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->threshold,
      .description = _ ("In a picture, darker than this is a hole (default: 50)"),
      .arg_description = _ ("PERCENT") },
    { .long_name = "from",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &flags->from,
      .description = _ ("A deck’s format (default: told from its bytes)"),
      .arg_description = "text|binary|cbn|ebcdic" },
  };

  g_array_append_vals (entries, own, G_N_ELEMENTS (own));
}

static gboolean
read_deck_format (const char *text, Call *call)
{
  g_autoptr (GError) error = NULL;
  int format = 0;

  if (!parse_choice (text, deck_format_names, &format, &error))
    return refuse_option ("from", error);
  if (!pleat_stock_can (call->stock, PLEAT_CAN_SPELL)) {
    refuse_call (_ ("--%s needs %s"), "from", "--stock ibm");
    return FALSE;
  }
  call->deck.is_format_given = TRUE;
  call->deck.format = format;
  return TRUE;
}

gboolean
reading_flags_check (const ReadingFlags *flags, Call *call)
{
  g_autoptr (GError) error = NULL;

  if (flags->stock && !parse_stock (flags->stock, &call->stock, &error))
    return refuse_option ("stock", error);
  if (flags->from && !read_deck_format (flags->from, call))
    return FALSE;
  return read_whole_option ("width", flags->width, 1,
                            pleat_stock_get_info (call->stock)->columns.most,
                            &call->picture.width) &&
         read_whole_option ("threshold", flags->threshold, 1, 100, &call->picture.threshold);
}

void
reading_flags_clear (ReadingFlags *flags)
{
  g_free (flags->stock);
  g_free (flags->width);
  g_free (flags->threshold);
  g_free (flags->from);
}
