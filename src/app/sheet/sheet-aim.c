/* The words and buttons over the Sheet page's canvas, which follow the pointer and the tool. */
#include "sheet-page-private.h"

#include "cutting-hints.h"
#include "sheet-hints.h"

static void
show_hints (PleatSheetPage *self, const char *heading, const char *advice, const char *action)
{
  g_autofree char *description = sheet_hints_describe (&self->view, heading, action);

  pleat_canvas_describe (self->canvas, description);
  gtk_label_set_text (self->hint, advice);
  gtk_label_set_text (self->heading, heading);
}

static void
show_folding_hints (PleatSheetPage *self)
{
  g_autofree char *heading =
      sheet_hints_get_heading (&self->view, sheet_previews_probe (&self->previews));
  g_autofree char *advice =
      sheet_hints_get_advice (&self->view, gtk_widget_get_visible (GTK_WIDGET (self->verbs)));
  g_autofree char *action = sheet_hints_get_action (&self->view);

  show_hints (self, heading, advice, action);
}

static void
show_cutting_hints (PleatSheetPage *self)
{
  g_autofree char *heading = cutting_hints_get_heading (&self->cutting);
  g_autofree char *action = cutting_hints_get_action (&self->cutting);

  sheet_previews_end_probe (&self->previews);
  show_hints (self, heading, cutting_hints_get_advice (&self->cutting), action);
}

void
sheet_page_show_aim (gpointer page)
{
  PleatSheetPage *self = page;
  const gboolean offers_any_line = pleat_sheet_tools_offer_any_line (self->tools);
  const gboolean cuts = self->cutting.cutter != CUTTER_NONE;

  if (cuts || sheet_view_holds_paper (&self->view))
    gtk_widget_hide (GTK_WIDGET (self->verbs));
  (cuts ? show_cutting_hints : show_folding_hints) (self);
  /* The turn buttons lie just where a cut across the top of the paper would begin. */
  gtk_widget_set_visible (self->turn_buttons, offers_any_line && !cuts);
  gtk_widget_action_set_enabled (page, "sheet.turn",
                                 offers_any_line && !scene_cache_is_open (self->view.scenes));
}
