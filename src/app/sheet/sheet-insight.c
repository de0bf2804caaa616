#include "sheet-insight.h"

#include "sheet/sheet-paint.h"

#include <glib/gi18n.h>

static Box
get_back_bounds (gpointer data)
{
  return sheet_scene_get_bounds (sheet_view_get_scene (((SheetInsight *) data)->view));
}

static void
paint_back (gpointer data, const Stage *stage)
{
  sheet_paint_back (stage, sheet_view_get_scene (((SheetInsight *) data)->view));
}

static SheetScene *
get_opened (SheetInsight *insight)
{
  if (!insight->opened_scene)
    insight->opened_scene = sheet_reel_make_opened (
        insight->view->reel, pleat_playhead_get_step (insight->view->playhead));
  return insight->opened_scene;
}

static Box
get_opened_bounds (gpointer insight)
{
  return sheet_scene_get_bounds (get_opened (insight));
}

static void
paint_opened (gpointer data, const Stage *stage)
{
  SheetInsight *insight = data;
  Stage plain = *stage;

  plain.is_plain = TRUE;
  sheet_paint (&plain, get_opened (insight));
  if (insight->places)
    sheet_paint_places (stage, insight->places);
}

void
sheet_insight_attach (SheetInsight *insight)
{
  static const CanvasDelegate back = { 30, { 0.82, 0.78 }, 0, get_back_bounds, paint_back };
  static const CanvasDelegate opened = { 30, { 0.88, 0.86 }, 0, get_opened_bounds, paint_opened };

  pleat_canvas_set_delegate (insight->back, &back, insight);
  pleat_canvas_set_delegate (insight->opened, &opened, insight);
}

void
sheet_insight_clear (SheetInsight *insight)
{
  g_clear_pointer (&insight->opened_scene, sheet_scene_unref);
  g_clear_pointer (&insight->places, g_array_unref);
}

void
sheet_insight_show_state (SheetInsight *insight)
{
  const size_t holes =
      pleat_paper_count_holes (sheet_scene_get_paper (sheet_view_get_scene (insight->view)));
  g_autofree char *description = g_strdup_printf (ngettext ("%zu hole", "%zu holes", holes), holes);

  sheet_insight_clear (insight);
  pleat_canvas_describe (insight->opened, description);
  gtk_widget_queue_draw (GTK_WIDGET (insight->opened));
  gtk_widget_queue_draw (GTK_WIDGET (insight->back));
}

void
sheet_insight_end_probe (SheetInsight *insight)
{
  if (insight->places)
    gtk_widget_queue_draw (GTK_WIDGET (insight->opened));
  g_clear_pointer (&insight->places, g_array_unref);
}

guint
sheet_insight_probe (SheetInsight *insight)
{
  SheetView *view = insight->view;
  Point aim;

  sheet_insight_end_probe (insight);
  if (pleat_playhead_is_at_rest (view->playhead) && !sheet_view_holds_paper (view) &&
      pleat_canvas_get_aim (view->canvas, &aim, NULL)) {
    if (view->shows_back)
      aim.x = 2 * box_centre (get_back_bounds (insight)).x - aim.x;
    insight->places = sheet_scene_probe (sheet_view_get_scene (view), aim);
    gtk_widget_queue_draw (GTK_WIDGET (insight->opened));
  }
  return insight->places ? insight->places->len : 0;
}
