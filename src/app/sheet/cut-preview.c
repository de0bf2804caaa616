#include "cut-preview.h"

#include "sheet/sheet-paint.h"
#include "text.h"

#include <glib/gi18n.h>

static const double caption_gap = 20;

/* The whole sheet, so that the picture holds still while its edges are cut away. */
static Box
get_bounds (gpointer data)
{
  const CutPreview *preview = data;
  const PleatSpot size = pleat_paper_get_flat_size (sheet_scene_get_paper (preview->folded));

  return box_of_size ((Size){ size.x, size.y });
}

static void
paint (gpointer data, const Stage *stage)
{
  CutPreview *preview = data;
  Stage opened = *stage;

  if (!preview->trial && !preview->result)
    preview->result = sheet_scene_new_result (preview->folded, NULL, NULL);
  opened.is_hurried = preview->trial != NULL;
  sheet_paint (&opened, preview->trial ? preview->trial : preview->result);

  /* Without a name it looks like a second piece of paper to cut. */
  const Box sheet = camera_box_to_view (stage->camera, get_bounds (preview));

  text_draw (stage->cr, _ ("Opened result"),
             (Point){ box_centre (sheet).x, sheet.bottom + caption_gap },
             (TextStyle){ .size = 14, .colour = stage->palette->faint_ink, .bold = TRUE });
}

void
cut_preview_attach (CutPreview *preview, PleatCanvas *canvas)
{
  static const CanvasDelegate delegate = { .largest_scale = 240,
                                           .fill = { 0.92, 0.9 },
                                           .foot = 30,
                                           .clearance = 96,
                                           .get_bounds = get_bounds,
                                           .paint = paint };

  preview->canvas = canvas;
  pleat_canvas_set_delegate (canvas, &delegate, preview);
}

static void
end_trial (CutPreview *preview)
{
  g_clear_pointer (&preview->cut, pleat_move_free);
  g_clear_pointer (&preview->trial, sheet_scene_unref);
  preview->refusal = PLEAT_OK;
}

void
cut_preview_clear (CutPreview *preview)
{
  end_trial (preview);
  g_clear_pointer (&preview->folded, sheet_scene_unref);
  g_clear_pointer (&preview->result, sheet_scene_unref);
}

void
cut_preview_set_scene (CutPreview *preview, SheetScene *folded)
{
  sheet_scene_ref (folded);
  cut_preview_clear (preview);
  preview->folded = folded;
  gtk_widget_queue_draw (GTK_WIDGET (preview->canvas));
}

void
cut_preview_try (CutPreview *preview, const SheetScene *before, PleatMove *cut)
{
  if (cut && preview->cut ? pleat_moves_are_equal (cut, preview->cut) : cut == preview->cut) {
    pleat_move_free (cut);
    return;
  }
  end_trial (preview);
  preview->cut = cut;
  if (cut)
    preview->trial = sheet_scene_new_result (before, cut, &preview->refusal);
  gtk_widget_queue_draw (GTK_WIDGET (preview->canvas));
}
