#include "panel-paint.h"

#include "fold-marks.h"
#include "line-drawing.h"
#include "pen.h"
#include "sentences.h"
#include "text.h"
#include "waste-paint.h"

static const double gutter = 5;
static const double padding = 12;
static const double number_radius = 13;
static const double caption_height = 64;
static const double picture_margin = 24; /* for the signs that reach beyond the paper */
static const double overview_size = 72;
static const double closer_size = 30;
static const double turn_over_size = 84;
static const double turn_radius = 24;

static void
paint_turn_over (const Stage *stage, Line hinge, Point centre)
{
  /* It reads from left to right, or downwards. */
  const double way = turn_over_size * copysign (1, hinge.normal.x + hinge.normal.y / 2);

  sign_draw_turn_over (stage->cr, centre, (Point){ way * hinge.normal.x, way * hinge.normal.y });
}

/* It stands aside from narrow paper, which it would hide. */
static void
paint_turn (const Stage *stage, double degrees, Box paper)
{
  const gboolean has_room = MIN (box_width (paper), box_height (paper)) > 7 * turn_radius;
  const Point corner = { stage->view.right - 2 * turn_radius, stage->view.top + 2 * turn_radius };

  sign_draw_turn (stage->cr, has_room ? box_centre (paper) : corner, turn_radius, degrees);
}

static void
paint_opening (const Stage *stage, Point centre)
{
  const double reach = box_height (stage->view) * 0.45;

  for (int side = -1; side <= 1; side += 2)
    sign_draw_arrow (stage->cr, ARROW_OPEN, (Point){ centre.x + side * reach / 3, centre.y },
                     (Point){ centre.x + side * reach, centre.y - reach / 5 }, 0.3 * side);
}

static void
paint_action (const Stage *stage, Storyboard *board, const Panel *panel, SheetScene *scene)
{
  const Box paper = camera_box_to_view (stage->camera, sheet_scene_get_bounds (scene));
  const Point centre = box_centre (paper);
  g_autoptr (SheetScene) after = NULL;

  if (panel->kind != PANEL_REMOVE)
    line_drawing_paint (stage, scene, DRAWING_STEP);
  switch (panel->kind) {
  case PANEL_FOLD:
    fold_marks_paint (stage, panel);
    break;
  case PANEL_TURN_OVER:
    paint_turn_over (stage, panel->fold.hinge, centre);
    break;
  case PANEL_TURN:
    paint_turn (stage, panel->degrees, paper);
    break;
  case PANEL_REMOVE:
    after = storyboard_new_scene (board, panel->end_move);
    waste_paint (stage, panel, scene, after);
    break;
  case PANEL_OPEN:
    paint_opening (stage, centre);
    break;
  case PANEL_IDLE:
  case PANEL_DONE:
    break;
  }
}

/* A small picture of all the paper shows where the magnifying glass is. */
static void
paint_detail (Stage stage, const Panel *panel, SheetScene *scene, Box overview)
{
  const Point centre = { box_centre (stage.view).x - overview_size / 4, box_centre (stage.view).y };
  const double radius = MIN (box_width (stage.view), box_height (stage.view)) / 2 - picture_margin;
  const Box glass = box_around (centre, (Size){ 2 * radius, 2 * radius });

  stage.camera = camera_fit (sheet_scene_get_bounds (scene), overview, INFINITY);
  line_drawing_paint (&stage, scene, DRAWING_TEMPLATE);
  pen_trace_disc (stage.cr, camera_to_view (stage.camera, box_centre (panel->detail)),
                  box_width (panel->detail) * stage.camera.scale / 2);
  pen_stroke (stage.cr, stage.palette->faint_ink, 1);

  stage.camera = camera_fit (panel->detail, glass, INFINITY);
  cairo_save (stage.cr);
  pen_trace_disc (stage.cr, centre, radius);
  cairo_clip (stage.cr);
  line_drawing_paint (&stage, scene, DRAWING_STEP);
  cairo_restore (stage.cr);
  pen_trace_disc (stage.cr, centre, radius);
  pen_stroke (stage.cr, stage.palette->faint_ink, 1);
  fold_marks_paint (&stage, panel);
}

static void
paint_number (const Stage *stage, guint number, Point centre)
{
  g_autofree char *digits = g_strdup_printf ("%u", number);

  pen_trace_disc (stage->cr, centre, number_radius);
  pen_fill (stage->cr, colour_of_rgb (0x303030));
  text_draw (
      stage->cr, digits, centre,
      (TextStyle){ .size = number < 100 ? 14 : 9, .colour = stage->palette->desk, .bold = TRUE });
}

/* The number is at the left of the words, and the sign of a closer view at their right. */
static void
paint_caption (const Stage *stage, const Panel *panel, guint number, Box room)
{
  const double y = box_centre (room).y;
  g_autofree char *words = sentences_for_panel (panel);

  paint_number (stage, number, (Point){ room.left + number_radius, y });
  room.left += 2 * number_radius + padding;
  if (panel_get_signs (panel) & SIGN_BIT (SIGN_CLOSER)) {
    sign_draw_closer (stage->cr, (Point){ room.right - closer_size / 2, y },
                      (Point){ closer_size, 0 });
    room.right -= closer_size + padding / 2;
  }
  text_draw (stage->cr, words, (Point){ room.left, y },
             (TextStyle){ .size = 14,
                          .colour = stage->palette->ink,
                          .bold = panel->kind == PANEL_DONE,
                          .alignment = ALIGN_LEFT,
                          .width = box_width (room),
                          .height = box_height (room) });
}

void
panel_paint (const Stage *page, Storyboard *board, guint index, Box cell)
{
  const Panel *panel = storyboard_get_panel (board, index);
  const Box frame = box_grown (cell, -gutter);
  const Box inner = box_grown (frame, -padding);
  const Box caption = { inner.left, frame.bottom - caption_height, inner.right,
                        frame.bottom - gutter };
  g_autoptr (SheetScene) scene = panel->kind == PANEL_DONE
                                     ? sheet_scene_ref (storyboard_get_finished (board))
                                     : storyboard_new_scene (board, panel->first_move);
  Stage stage = *page;

  pen_trace_rounded_box (stage.cr, frame, 10);
  pen_stroke (stage.cr, colour_mixed (stage.palette->desk, stage.palette->ink, 0.2), 0.8);
  paint_caption (&stage, panel, index + 1, caption);

  stage.view = (Box){ frame.left, frame.top, frame.right, caption.top + gutter };
  stage.camera = camera_fit (panel->view, box_grown (stage.view, -picture_margin), INFINITY);
  if (panel->has_detail)
    paint_detail (
        stage, panel, scene,
        (Box){ inner.right - overview_size, inner.top, inner.right, inner.top + overview_size });
  else
    paint_action (&stage, board, panel, scene);
}
