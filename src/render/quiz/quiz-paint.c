#include "quiz-paint.h"

#include "pen.h"
#include "sheet/motion.h"
#include "sheet/sheet-paint.h"

enum {
  MOST_FACET_CORNERS = 16
};

static const double picture_pitch = 1.18; /* of a picture's width */
static const double hairline = 0.3;       /* hides the seam between shapes that touch */
static const Colour black = { .alpha = 1 };
static const Colour white = { .red = 1, .green = 1, .blue = 1, .alpha = 1 };

Box
choice_get_bounds (const PleatQuestion *question)
{
  const PleatModel *model = pleat_question_get_model (question);

  return box_of_size (
      (Size){ .width = pleat_model_get_columns (model), .height = pleat_model_get_rows (model) });
}

static SheetScene *
make_scene (const PleatQuestion *question, size_t folds)
{
  return sheet_scene_new_from_model (pleat_question_get_model (question), folds);
}

Box
question_get_desk (const PleatQuestion *question)
{
  Box desk = choice_get_bounds (question);

  for (size_t done = 1; done <= pleat_question_count_folds (question); done++) {
    g_autoptr (SheetScene) scene = make_scene (question, done);

    desk = box_union (desk, sheet_scene_get_bounds (scene));
  }
  return desk;
}

Box
question_get_bounds (const PleatQuestion *question)
{
  Box bounds = question_get_desk (question);

  bounds.right +=
      (double) pleat_question_count_folds (question) * picture_pitch * box_width (bounds);
  return bounds;
}

static Stage
set_picture (const Stage *stage, Box desk, size_t index)
{
  Stage picture = *stage;

  picture.omits_marks = TRUE;
  picture.camera.origin = camera_to_view (
      stage->camera, (Point){ (double) index * picture_pitch * box_width (desk), 0 });
  return picture;
}

static void
trace_corners (const Stage *stage, const PleatSpot *corners, size_t count)
{
  cairo_new_sub_path (stage->cr);
  for (size_t i = 0; i < count; i++) {
    const Point corner = stage_place (stage, (Point){ corners[i].x, corners[i].y });

    cairo_line_to (stage->cr, corner.x, corner.y);
  }
  cairo_close_path (stage->cr);
}

static void
trace_facet (const Stage *stage, const SheetScene *scene, size_t facet)
{
  PleatSpot corners[MOST_FACET_CORNERS];
  const size_t count =
      pleat_paper_get_corners (sheet_scene_get_paper (scene), facet, corners, MOST_FACET_CORNERS);

  trace_corners (stage, corners, MIN (count, MOST_FACET_CORNERS));
}

static size_t
count_facets (const SheetScene *scene)
{
  return pleat_paper_count_facets (sheet_scene_get_paper (scene));
}

static void
trace_sheet (const Stage *stage, const PleatQuestion *question)
{
  pen_trace_box (stage->cr, stage_place_box (stage, choice_get_bounds (question)));
}

void
question_paint_first_outline (const Stage *stage, const PleatQuestion *question)
{
  trace_sheet (stage, question);
  pen_stroke_dashed (stage->cr, stage->palette->faint_ink, 1, 2, 2);
}

/* The current path is the paper. The gaps are clipped to it, so that half a hole shows as half. */
static void
paint_gaps_within_path (const Stage *stage, const PleatQuestion *question, int choice)
{
  cairo_save (stage->cr);
  cairo_clip (stage->cr);
  for (size_t i = 0; i < pleat_question_count_gaps (question, choice); i++) {
    const PleatGap gap = pleat_question_get_gap (question, choice, i);

    if (gap.count == 1)
      pen_trace_disc (stage->cr,
                      camera_to_view (stage->camera, (Point){ gap.corners[0].x, gap.corners[0].y }),
                      PLEAT_HOLE_RADIUS * stage->camera.scale);
    else
      trace_corners (stage, gap.corners, gap.count);
    /* In one path, a shape and its mirror image would cancel where they overlap. */
    pen_fill_and_stroke (stage->cr, black, black, hairline);
  }
  cairo_restore (stage->cr);
}

static void
paint_punches (const Stage *stage, const PleatQuestion *question, const SheetScene *folded)
{
  for (size_t facet = 0; facet < count_facets (folded); facet++)
    trace_facet (stage, folded, facet);
  paint_gaps_within_path (stage, question, PLEAT_AS_PUNCHED);
}

/* Each layer hides the lines beneath it. So the dashes of lines that lie together do not fill each
 * other's gaps. */
static void
paint_where_it_was (const Stage *stage, const SheetScene *before)
{
  const double dash = MAX (3, stage->camera.scale / 7);

  for (size_t facet = 0; facet < count_facets (before); facet++) {
    trace_facet (stage, before, facet);
    pen_fill_and_stroke (stage->cr, stage->palette->desk, stage->palette->desk, 2);
    trace_facet (stage, before, facet);
    pen_stroke_dashed (stage->cr, stage->palette->ink, 1, dash, dash);
  }
}

static void
paint_as_in_exams (const Stage *stage, const PleatQuestion *question, size_t index)
{
  const size_t folds = pleat_question_count_folds (question);
  g_autoptr (SheetScene) flat = make_scene (question, 0);
  g_autoptr (SheetScene) before = make_scene (question, index);
  g_autoptr (SheetScene) after = make_scene (question, MIN (index + 1, folds));

  paint_where_it_was (stage, flat);
  paint_where_it_was (stage, before);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  for (size_t facet = 0; facet < count_facets (after); facet++) {
    trace_facet (stage, after, facet);
    pen_fill_and_stroke (stage->cr, white, black, 2);
  }
  if (index == folds)
    paint_punches (stage, question, after);
}

static void
paint_with_arrow (const Stage *stage, const PleatQuestion *question, size_t index)
{
  g_autoptr (SheetScene) scene = make_scene (question, index);

  question_paint_first_outline (stage, question);
  sheet_paint (stage, scene);
  if (index == pleat_question_count_folds (question)) {
    paint_punches (stage, question, scene);
    return;
  }

  g_autoptr (Motion) motion =
      motion_new (scene, pleat_model_get_move (pleat_question_get_model (question), index), NULL);

  motion_paint_signs (stage, motion);
}

void
question_paint (const Stage *stage, const PleatQuestion *question, PleatQuizStyle style)
{
  const Box desk = question_get_desk (question);

  for (size_t index = 0; index <= pleat_question_count_folds (question); index++) {
    const Stage picture = set_picture (stage, desk, index);

    (style == PLEAT_STYLE_EXAM ? paint_as_in_exams : paint_with_arrow) (&picture, question, index);
  }
}

void
question_paint_unfolding (const Stage *stage, const PleatQuestion *question)
{
  const size_t folds = pleat_question_count_folds (question);
  const Box desk = question_get_desk (question);
  g_autoptr (SheetScene) punched =
      make_scene (question, pleat_model_count_moves (pleat_question_get_model (question)));

  for (size_t opened = 0; opened <= folds; opened++) {
    const Stage picture = set_picture (stage, desk, opened);
    g_autoptr (SheetScene) earlier = make_scene (question, folds - opened);
    g_autoptr (SheetScene) scene = sheet_scene_new_reopened (earlier, punched);

    question_paint_first_outline (&picture, question);
    sheet_paint (&picture, scene);
  }
}

static gboolean
has_holes_in_cells (const PleatQuestion *question)
{
  const int answer = pleat_question_get_answer (question);

  for (size_t i = 0; i < pleat_question_count_gaps (question, answer); i++) {
    const PleatGap gap = pleat_question_get_gap (question, answer, i);

    if (gap.count > 1 || fmod (gap.corners[0].x, 1) != 0.5 || fmod (gap.corners[0].y, 1) != 0.5)
      return FALSE;
  }
  return TRUE;
}

/* Rings where round holes can be, and otherwise the lines between the cells. */
static void
trace_guides (const Stage *stage, const PleatQuestion *question)
{
  const Box sheet = choice_get_bounds (question);
  const gboolean has_rings = has_holes_in_cells (question);

  for (int row = 0; row < sheet.bottom; row++)
    for (int column = 0; column < sheet.right; column++) {
      const Point corner = stage_place (stage, (Point){ column, row });

      if (has_rings)
        pen_trace_disc (stage->cr,
                        camera_to_view (stage->camera, (Point){ column + 0.5, row + 0.5 }),
                        PLEAT_HOLE_RADIUS * stage->camera.scale - 0.4);
      if (!has_rings && row > 0)
        pen_trace_line (stage->cr, corner, stage_place (stage, (Point){ column + 1, row }));
      if (!has_rings && column > 0)
        pen_trace_line (stage->cr, corner, stage_place (stage, (Point){ column, row + 1 }));
    }
}

void
choice_paint (const Stage *stage, const PleatQuestion *question, int choice, PleatQuizStyle style)
{
  const FaceColours front = style == PLEAT_STYLE_EXAM
                                ? (FaceColours){ .paper = white, .edge = black }
                                : stage->palette->faces[PLEAT_FRONT];

  trace_sheet (stage, question);
  pen_fill_and_stroke (stage->cr, front.paper, front.edge,
                       style == PLEAT_STYLE_EXAM ? 2 : stage->palette->edge_width);
  trace_guides (stage, question);
  pen_stroke (stage->cr, colour_mixed (front.paper, front.edge, 0.35), 0.8);
  if (choice == NO_CHOICE)
    return;
  trace_sheet (stage, question);
  paint_gaps_within_path (stage, question, choice);
}

const char *
choice_get_letter (int choice)
{
  static const char *const letters[PLEAT_QUIZ_CHOICES] = { "A", "B", "C", "D", "E" };

  return letters[choice];
}
