#include "sheet-previews.h"

#include "scene-job.h"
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

static Box
get_opened_bounds (gpointer data)
{
  const SheetPreviews *previews = data;

  return previews->opened_scene ? sheet_scene_get_bounds (previews->opened_scene)
                                : box_of_size ((Size){ 1, 1 });
}

static void
paint_opened (gpointer data, const Stage *stage)
{
  SheetPreviews *previews = data;
  Stage plain = *stage;

  if (!previews->opened_scene)
    return;
  plain.omits_marks = TRUE;
  sheet_paint (&plain, previews->opened_scene);
  if (previews->places)
    sheet_paint_places (stage, previews->places);
}

static gpointer
print_view (const SheetScene *scene, PleatView view)
{
  char *text = NULL;

  expect_ok (pleat_paper_print (sheet_scene_get_paper (scene), view, &text));
  return g_strchomp (text);
}

static gpointer
print_top (SheetScene *scene, const PleatMove *no_move)
{
  return print_view (scene, PLEAT_VIEW_TOP);
}

static gpointer
print_back (SheetScene *scene, const PleatMove *no_move)
{
  return print_view (scene, PLEAT_VIEW_BACK);
}

static void
take_text (gpointer previews, SheetScene *scene, const PleatMove *no_move, gpointer text)
{
  gtk_label_set_text (((SheetPreviews *) previews)->text, text);
}

/* Its cost is the cells times the layers, so even paper with few facets can be slow. */
void
sheet_previews_show_text (SheetPreviews *previews)
{
  static const SceneJob jobs[] = {
    [FALSE] = { .work = print_top, .take = take_text, .free = g_free, .is_never_quick = TRUE },
    [TRUE] = { .work = print_back, .take = take_text, .free = g_free, .is_never_quick = TRUE },
  };

  if (gtk_widget_get_mapped (GTK_WIDGET (previews->text)))
    scene_job_start (previews->printing, &jobs[previews->view->shows_back],
                     sheet_view_get_scene (previews->view), NULL, previews);
}

void
sheet_previews_attach (SheetPreviews *previews)
{
  static const CanvasDelegate back = {
    .largest_scale = 30, .fill = { 0.82, 0.78 }, .get_bounds = get_back_bounds, .paint = paint_back
  };
  static const CanvasDelegate opened = { .largest_scale = 30,
                                         .fill = { 0.88, 0.86 },
                                         .get_bounds = get_opened_bounds,
                                         .paint = paint_opened };

  previews->opening = pleat_job_queue_new ();
  previews->printing = pleat_job_queue_new ();
  pleat_canvas_set_delegate (previews->back, &back, previews);
  pleat_canvas_set_delegate (previews->opened, &opened, previews);
  g_signal_connect_swapped (previews->text, "map", G_CALLBACK (sheet_previews_show_text), previews);
}

void
sheet_previews_clear (SheetPreviews *previews)
{
  pleat_job_queue_close (previews->opening);
  pleat_job_queue_close (previews->printing);
  g_clear_pointer (&previews->folded, sheet_scene_unref);
  g_clear_pointer (&previews->opened_scene, sheet_scene_unref);
  g_clear_pointer (&previews->places, g_array_unref);
}

static gpointer
open_up (SheetScene *folded, const PleatMove *no_move)
{
  SheetScene *opened = sheet_scene_new_opened (folded);

  sheet_scene_get_stack (opened, PLEAT_FROM_ABOVE);
  return opened;
}

static void
take_opened (gpointer data, SheetScene *folded, const PleatMove *no_move, gpointer opened)
{
  SheetPreviews *previews = data;

  g_clear_pointer (&previews->opened_scene, sheet_scene_unref);
  previews->opened_scene = sheet_scene_ref (opened);
  gtk_widget_queue_draw (GTK_WIDGET (previews->opened));
}

void
sheet_previews_show_state (SheetPreviews *previews)
{
  static const SceneJob job = { .work = open_up,
                                .take = take_opened,
                                .free = (GDestroyNotify) sheet_scene_unref };
  SheetScene *folded = sheet_view_get_folded_scene (previews->view);
  const size_t holes = pleat_paper_count_holes (sheet_scene_get_paper (folded));
  g_autofree char *description = g_strdup_printf (ngettext ("%zu hole", "%zu holes", holes), holes);

  sheet_previews_end_probe (previews);
  sheet_previews_show_text (previews);
  pleat_canvas_describe (previews->opened, description);
  gtk_widget_queue_draw (GTK_WIDGET (previews->back));
  if (folded == previews->folded)
    return;
  g_clear_pointer (&previews->folded, sheet_scene_unref);
  previews->folded = sheet_scene_ref (folded);
  scene_job_start (previews->opening, &job, folded, NULL, previews);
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
