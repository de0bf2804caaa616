#include "command.h"
#include "sheet/sheet-album.h"

#include <glib/gi18n.h>

static char *
print_sheet (const GPtrArray *items, guint index, gconstpointer view)
{
  const PleatPlan *plan = pleat_item_get_plan (items->pdata[index]);
  g_autoptr (PleatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  expect_ok (pleat_plan_follow (plan, pleat_plan_count_steps (plan), &sheet));
  expect_ok (pleat_sheet_print (sheet, *(const PleatView *) view, &text));
  return g_strconcat (index > 0 ? "\n" : "", text, NULL);
}

ExitCode
run_sheet_command (char **arguments)
{
  g_auto (Call) call = { 0 };
  gboolean asked[PLEAT_VIEW_HOLES + 1] = { FALSE };
  PleatView view = PLEAT_VIEW_TOP;
  const GOptionEntry options[] = {
    { "back", 0, 0, G_OPTION_ARG_NONE, &asked[PLEAT_VIEW_BACK], _("Show the sheet turned over") },
      { "layers", 0, 0, G_OPTION_ARG_NONE, &asked[PLEAT_VIEW_LAYERS],
        _("Show the thickness of each cell") },
        { "holes", 0, 0, G_OPTION_ARG_NONE, &asked[PLEAT_VIEW_HOLES],
          _("Show the holes of the opened sheet") },
          G_OPTION_ENTRY_NULL,
      };

  if (!call_parse (&call, arguments, _("Fold sheets and show the result"), options))
    return EXIT_WRONG_CALL;
  for (PleatView each = PLEAT_VIEW_BACK; each <= PLEAT_VIEW_HOLES; each++) {
    if (asked[each] && view != PLEAT_VIEW_TOP)
      return refuse_call (_("choose only one of %s"), "--back, --layers, --holes");
    if (asked[each])
      view = each;
  }
  if (call.draws && view > PLEAT_VIEW_BACK)
    return refuse_call (_("%s gives only text"),
                           view == PLEAT_VIEW_LAYERS ? "--layers" : "--holes");

  g_autoptr (GPtrArray) items = call_read_items (&call, PART_SHEETS);

  if (!items)
    return EXIT_FAILED;
  if (!call.draws)
    return call_write_text (&call, items, print_sheet, &view);

  g_autoptr (GPtrArray) plans = item_array_copy_contents (items);

  return call_write_album (
      &call,
      album_of_sheets (plans, view == PLEAT_VIEW_BACK ? PLEAT_FROM_BELOW : PLEAT_FROM_ABOVE));
}
