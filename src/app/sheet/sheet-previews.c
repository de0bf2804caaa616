#include "sheet-previews.h"

#include "sheet/sheet-paint.h"

#include <glib/gi18n.h>

static Box
get_back_bounds (gpointer data)
{
  return sheet_scene_get_bounds (sheet_view_get_scene (((SheetPreviews *) data)->view));
}

static void
paint_back (gpointer data, const Stage *stage)
{
  sheet_paint_back (stage, sheet_view_get_scene (((SheetPreviews *) data)->view));
}

static SheetScene *
get_opened (SheetPreviews *previews)
{
  if (!previews->opened_scene)
    previews->opened_scene = scene_cache_make_opened (
        previews->view->scenes, pleat_playhead_get_step (previews->view->playhead));
  return previews->opened_scene;
}

static Box
get_opened_bounds (gpointer previews)
{
  return sheet_scene_get_bounds (get_opened (previews));
}

static void
paint_opened (gpointer data, const Stage *stage)
{
  SheetPreviews *previews = data;
  Stage plain = *stage;

  plain.is_plain = TRUE;
  sheet_paint (&plain, get_opened (previews));
  if (previews->places)
    sheet_paint_places (stage, previews->places);
}

void
sheet_previews_attach (SheetPreviews *previews)
{
  static const CanvasDelegate back = { 30, { 0.82, 0.78 }, 0, get_back_bounds, paint_back };
  static const CanvasDelegate opened = { 30, { 0.88, 0.86 }, 0, get_opened_bounds, paint_opened };

  pleat_canvas_set_delegate (previews->back, &back, previews);
  pleat_canvas_set_delegate (previews->opened, &opened, previews);
}

void
sheet_previews_clear (SheetPreviews *previews)
{
  g_clear_pointer (&previews->opened_scene, sheet_scene_unref);
  g_clear_pointer (&previews->places, g_array_unref);
}

void
sheet_previews_show_state (SheetPreviews *previews)
{
  const size_t holes =
      pleat_paper_count_holes (sheet_scene_get_paper (sheet_view_get_scene (previews->view)));
  g_autofree char *description = g_strdup_printf (ngettext ("%zu hole", "%zu holes", holes), holes);

  sheet_previews_clear (previews);
  pleat_canvas_describe (previews->opened, description);
  gtk_widget_queue_draw (GTK_WIDGET (previews->opened));
  gtk_widget_queue_draw (GTK_WIDGET (previews->back));
}

void
sheet_previews_end_probe (SheetPreviews *previews)
{
  if (previews->places)
    gtk_widget_queue_draw (GTK_WIDGET (previews->opened));
  g_clear_pointer (&previews->places, g_array_unref);
}

guint
sheet_previews_probe (SheetPreviews *previews)
{
  SheetView *view = previews->view;
  Point aim;

  sheet_previews_end_probe (previews);
  if (pleat_playhead_is_at_rest (view->playhead) && !sheet_view_holds_paper (view) &&
      pleat_canvas_get_aim (view->canvas, &aim, NULL)) {
    if (view->shows_back)
      aim.x = 2 * box_centre (get_back_bounds (previews)).x - aim.x;
    previews->places = sheet_scene_probe (sheet_view_get_scene (view), aim);
    gtk_widget_queue_draw (GTK_WIDGET (previews->opened));
  }
  return previews->places ? previews->places->len : 0;
}
