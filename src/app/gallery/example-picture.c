#include "example-picture.h"

#include "card/card-paint.h"
#include "sheet/sheet-paint.h"
#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "widgets/canvas.h"

static const double dragon_degrees = 90;

/* The canvas keeps the subject, and frees it when it goes. */
static GtkWidget *
make_canvas (const CanvasDelegate *delegate, gpointer subject, GDestroyNotify free_subject)
{
  PleatCanvas *canvas =
      g_object_new (PLEAT_TYPE_CANVAS, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data_full (G_OBJECT (canvas), "subject", subject, free_subject);
  pleat_canvas_set_delegate (canvas, delegate, subject);
  return GTK_WIDGET (canvas);
}

static Box
get_sheet_bounds (gpointer scene)
{
  return sheet_scene_get_bounds (scene);
}

static void
paint_sheet (gpointer scene, const Stage *stage)
{
  sheet_paint (stage, scene);
}

/* Takes the scene over. */
static GtkWidget *
picture_sheet (SheetScene *scene)
{
  static const CanvasDelegate delegate = {
    .largest_scale = 40, .fill = { 0.8, 0.8 }, .get_bounds = get_sheet_bounds, .paint = paint_sheet
  };

  return make_canvas (&delegate, scene, (GDestroyNotify) sheet_scene_unref);
}

static SheetScene *
fold_sheet (const PleatModel *model)
{
  return sheet_scene_new_from_model (model, pleat_model_count_moves (model));
}

static SheetScene *
fold_and_open_sheet (const PleatModel *model)
{
  g_autoptr (SheetScene) folded = fold_sheet (model);

  return sheet_scene_new_opened (folded);
}

static SheetScene *
cut_out_sheet (const PleatModel *model)
{
  g_autoptr (SheetScene) folded = fold_sheet (model);

  return sheet_scene_new_result (folded, NULL, NULL);
}

static Box
get_profile_bounds (gpointer profile)
{
  const StripPose pose = strip_pose_between (profile, NULL, 0);

  return strip_pose_get_bounds (&pose);
}

static void
paint_profile (gpointer profile, const Stage *stage)
{
  const StripPose pose = strip_pose_between (profile, NULL, 0);

  strip_pose_paint (stage, &pose);
}

static GtkWidget *
picture_folded_strip (PleatItem *item)
{
  static const CanvasDelegate delegate = { .largest_scale = 120,
                                           .fill = { 0.8, 0.8 },
                                           .get_bounds = get_profile_bounds,
                                           .paint = paint_profile };
  g_autoptr (PleatStrip) strip = pleat_item_copy_content (item);

  expect_ok (pleat_strip_solve (strip, NULL, NULL));
  return make_canvas (&delegate, profile_new (strip, pleat_strip_count_folds (strip)),
                      (GDestroyNotify) profile_free);
}

static Box
get_curve_bounds (gpointer curve)
{
  return ((const Curve *) curve)->bounds;
}

static void
paint_curve (gpointer curve, const Stage *stage)
{
  curve_paint (stage, curve);
}

static GtkWidget *
picture_curve (PleatItem *item)
{
  static const CanvasDelegate delegate = {
    .largest_scale = 40, .fill = { 0.8, 0.8 }, .get_bounds = get_curve_bounds, .paint = paint_curve
  };

  return make_canvas (&delegate, curve_new (pleat_item_get_strip (item), dragon_degrees),
                      (GDestroyNotify) curve_free);
}

/* A picture this small does not show how the cards of A4 and of Letter differ. */
static CardLayout
lay_out_card (PleatItem *item)
{
  return card_layout (pleat_item_get_card (item), PAPER_A4);
}

static Box
get_card_bounds (gpointer item)
{
  return box_of_size (lay_out_card (item).size);
}

static void
paint_card (gpointer item, const Stage *stage)
{
  const CardLayout layout = lay_out_card (item);

  card_paint (stage, &layout);
}

static GtkWidget *
picture_card (PleatItem *item)
{
  static const CanvasDelegate delegate = {
    .largest_scale = 4, .fill = { 0.86, 0.8 }, .get_bounds = get_card_bounds, .paint = paint_card
  };

  return make_canvas (&delegate, g_object_ref (item), g_object_unref);
}

GtkWidget *
example_picture_new (PleatItem *item, Look look)
{
  switch (look) {
  case LOOK_FOLDED_SHEET:
    return picture_sheet (fold_sheet (pleat_item_get_model (item)));
  case LOOK_OPENED_SHEET:
    return picture_sheet (fold_and_open_sheet (pleat_item_get_model (item)));
  case LOOK_CUT_OUT:
    return picture_sheet (cut_out_sheet (pleat_item_get_model (item)));
  case LOOK_FOLDED_STRIP:
    return picture_folded_strip (item);
  case LOOK_CURVE:
    return picture_curve (item);
  case LOOK_CARD:
    return picture_card (item);
  }
  g_return_val_if_reached (NULL);
}
