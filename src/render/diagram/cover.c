#include "cover.h"

#include "legend.h"
#include "line-drawing.h"
#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

static const double gutter = 5;
static const double padding = 28;
static const double legend_gap = 10;
static const double words_height = 110;
static const double sample_size = 110;

static void
paint_fitted (Stage stage, SheetScene *scene, Box room, DrawingStyle style)
{
  stage.camera = camera_fit (sheet_scene_get_bounds (scene), room, INFINITY);
  line_drawing_paint (&stage, scene, style);
}

/* The tinted ground shows through holes, and sets off white paper. */
static void
paint_portrait (const Stage *stage, SheetScene *scene, Box frame)
{
  pen_trace_rounded_box (stage->cr, frame, 10);
  pen_fill (stage->cr, colour_of_rgb (0xdfe6ec));
  paint_fitted (*stage, scene, box_grown (frame, -padding), DRAWING_PORTRAIT);
}

static char *
describe_paper (const PleatModel *model, PleatFace pale_face)
{
  const int rows = pleat_model_get_rows (model);
  const int columns = pleat_model_get_columns (model);
  g_autofree char *sheet = NULL;

  if (!pleat_model_is_plain (model))
    sheet = g_strdup_printf (_ ("Take squared paper, %d wide and %d high."), columns, rows);
  else if (rows == columns)
    sheet = g_strdup (_ ("Take a square of paper."));
  else
    sheet = g_strdup_printf (_ ("Take a sheet of this shape, such as %d × %d cm."), columns, rows);
  return g_strjoin (" ", sheet,
                    pale_face == PLEAT_FRONT ? _ ("Start with the pale side up.")
                                             : _ ("Start with the coloured side up."),
                    NULL);
}

static void
paint_start (const Stage *stage, Storyboard *board, Box frame)
{
  g_autoptr (SheetScene) flat = storyboard_new_scene (board, 0);
  g_autofree char *words =
      describe_paper (storyboard_get_model (board), line_drawing_find_pale_face (stage, flat));
  const Point centre = box_centre (frame);
  const double size = MIN (sample_size, box_height (frame) - words_height);
  const Box sample =
      box_around ((Point){ centre.x, centre.y - words_height / 3 }, (Size){ size, size });

  paint_fitted (*stage, flat, sample, DRAWING_STEP);
  text_draw (stage->cr, words, (Point){ centre.x, sample.bottom + padding / 2 },
             (TextStyle){ .size = 14,
                          .colour = stage->palette->ink,
                          .width = box_width (frame) - padding,
                          .height = words_height * 2 / 3,
                          .hangs = TRUE });
}

void
cover_paint (const Stage *page, Storyboard *board, Box room)
{
  const SignSet signs = storyboard_get_signs (board);
  const Box legend = { room.left, room.bottom - legend_gap - legend_measure_height (signs),
                       room.right, room.bottom - legend_gap };
  const Box portrait = { room.left, room.top, lerp (room.left, room.right, 2.0 / 3),
                         legend.top - legend_gap };
  Box aside = { portrait.right, portrait.top, room.right, portrait.bottom };

  paint_portrait (page, storyboard_get_finished (board), box_grown (portrait, -gutter));
  /* Holes may be the eyes of a face, which is worth seeing before it is opened. */
  if (storyboard_get_folded (board) != storyboard_get_finished (board)) {
    const Box folded = { aside.left, aside.top, aside.right, box_centre (aside).y };

    paint_portrait (page, storyboard_get_folded (board), box_grown (folded, -gutter));
    aside.top = folded.bottom;
  }
  paint_start (page, board, box_grown (aside, -gutter));
  legend_paint (page, signs, legend);
}
