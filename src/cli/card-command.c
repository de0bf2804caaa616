#include "card-edit-flags.h"
#include "card-output-flags.h"
#include "card-reading-flags.h"
#include "card-series-flags.h"

#include <glib/gi18n.h>

ExitCode
run_card_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  g_auto (ReadingFlags) reading = { 0 };
  g_auto (EditFlags) edits = { 0 };
  g_auto (SeriesFlags) series = { 0 };
  g_auto (OutputFlags) output = { 0 };
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  reading_flags_list (&reading, entries);
  edit_flags_list (&edits, entries);
  series_flags_list (&series, entries);
  output_flags_list (&output, entries);
  if (!call_parse (&call, arguments, _ ("Draw punched cards"),
                   (const GOptionEntry *) entries->data) ||
      !reading_flags_check (&reading, &call) || !edit_flags_check (&edits, &call) ||
      !series_flags_check (&series, &call) || !output_flags_check (&output, &call))
    return EXIT_WRONG_CALL;

  g_autoptr (GPtrArray) items = series_flags_read_cards (&series, &call);

  if (!items)
    return EXIT_FAILED;
  if (!edit_flags_apply (&edits, &call, items))
    return EXIT_WRONG_CALL;
  return series_flags_order_cards (&series, &call, items)
             ? output_flags_write (&output, &call, items)
             : EXIT_FAILED;
}
