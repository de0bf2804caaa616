#include "cut-preview.h"

#include "scene-job.h"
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

typedef struct {
  SheetScene *opened;
  PleatStatus refusal;
} Outcome;

static gpointer
open_with_cut (SheetScene *folded, const PleatMove *cut)
{
  Outcome *outcome = g_new0 (Outcome, 1);

  outcome->opened = sheet_scene_new_result (folded, cut, &outcome->refusal);
  if (outcome->opened)
    lay_out_scene (outcome->opened);
  return outcome;
}

static void
take_outcome (gpointer data, SheetScene *folded, const PleatMove *cut, gpointer result)
{
  CutPreview *preview = data;
  Outcome *outcome = result;
  SheetScene **place = cut ? &preview->trial : &preview->result;

  g_clear_pointer (place, sheet_scene_unref);
  *place = g_steal_pointer (&outcome->opened);
  gtk_widget_queue_draw (GTK_WIDGET (preview->canvas));
  if (!cut)
    return;
  preview->refusal = outcome->refusal;
  preview->tried (preview->data);
}

static void
free_outcome (gpointer outcome)
{
  g_clear_pointer (&((Outcome *) outcome)->opened, sheet_scene_unref);
  g_free (outcome);
}

static const SceneJob opening = { .work = open_with_cut,
                                  .take = take_outcome,
                                  .free = free_outcome };

static void
paint (gpointer data, const Stage *stage)
{
  CutPreview *preview = data;
  SheetScene *newest = preview->trial ? preview->trial : preview->result;
  Stage opened = *stage;

  if (newest) {
    g_clear_pointer (&preview->shown, sheet_scene_unref);
    preview->shown = sheet_scene_ref (newest);
  }
  opened.is_hurried = preview->trial != NULL;
  if (preview->shown)
    sheet_paint (&opened, preview->shown);

  /* Without a name it looks like a second piece of paper to cut. */
  const Box sheet = camera_box_to_view (stage->camera, get_bounds (preview));

  text_draw (stage->cr, _ ("Opened result"),
             (Point){ box_centre (sheet).x, sheet.bottom + caption_gap },
             (TextStyle){ .size = 14, .colour = stage->palette->faint_ink, .bold = TRUE });
}

void
cut_preview_attach (CutPreview *preview)
{
  static const CanvasDelegate delegate = { .largest_scale = 240,
                                           .fill = { 0.92, 0.9 },
                                           .foot = 30,
                                           .clearance = 96,
                                           .get_bounds = get_bounds,
                                           .paint = paint };

  preview->results = pleat_job_queue_new ();
  preview->trials = pleat_job_queue_new ();
  pleat_canvas_set_delegate (preview->canvas, &delegate, preview);
}

static void
end_trial (CutPreview *preview)
{
  pleat_job_queue_cancel (preview->trials);
  g_clear_pointer (&preview->cut, pleat_move_free);
  g_clear_pointer (&preview->trial, sheet_scene_unref);
  preview->refusal = PLEAT_OK;
}

static void
forget_scene (CutPreview *preview)
{
  end_trial (preview);
  pleat_job_queue_cancel (preview->results);
  g_clear_pointer (&preview->folded, sheet_scene_unref);
  g_clear_pointer (&preview->result, sheet_scene_unref);
}

void
cut_preview_clear (CutPreview *preview)
{
  forget_scene (preview);
  g_clear_pointer (&preview->shown, sheet_scene_unref);
  pleat_job_queue_close (preview->results);
  pleat_job_queue_close (preview->trials);
}

void
cut_preview_set_scene (CutPreview *preview, SheetScene *folded)
{
  if (folded == preview->folded) {
    cut_preview_try (preview, folded, NULL);
    return;
  }
  forget_scene (preview);
  preview->folded = sheet_scene_ref (folded);
  scene_job_start (preview->results, &opening, folded, NULL, preview);
}

void
cut_preview_try (CutPreview *preview, SheetScene *before, PleatMove *cut)
{
  if (!cut) {
    if (preview->cut)
      gtk_widget_queue_draw (GTK_WIDGET (preview->canvas));
    end_trial (preview);
  } else if (preview->cut && pleat_moves_are_equal (cut, preview->cut)) {
    pleat_move_free (cut);
  } else {
    pleat_move_free (preview->cut);
    preview->cut = cut;
    scene_job_start (preview->trials, &opening, before, cut, preview);
  }
}
