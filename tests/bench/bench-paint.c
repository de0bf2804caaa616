/* Times the layout and paint of one frame. What the window keeps from frame to frame, the states
 * before and after a step, is made once here too, and its cost is shown by itself. */
#include "card/card-marks.h"
#include "card/card-paint.h"
#include "card/fabric-paint.h"
#include "fixtures.h"
#include "input.h"
#include "pen.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"
#include "sheet/snap.h"
#include "strip-families.h"
#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "strip/ribbon.h"
#include "timing.h"

#include <stdio.h>

enum {
  FRAMES = 31,
  DECK_SIZE = 10000,
  DRAG_DIRECTIONS = 6,
};

static const Size view = { 1280, 800 };
static const double budget = 8;
static const double carry_angle = G_PI * 0.975;

static const char crane[] = "8 8\n"
                            "18\n"
                            "OVER 0 0 TO 8 8\n"
                            "INSIDE 8 0 TO 8 8\n"
                            "INSIDE 0 8 TO 8 8\n"
                            "INSIDE 4 0 ALONG 0 0 4 1.656854249\n"
                            "INSIDE 0 4 ALONG 0 0 1.656854249 4\n"
                            "INSIDE 8 4 ALONG 8 8 6.343145751 4\n"
                            "INSIDE 4 8 ALONG 8 8 4 6.343145751\n"
                            "OVER 0 0 ALONG 4 1.656854249 1.656854249 4\n"
                            "UNDER 8 8 ALONG 6.343145751 4 4 6.343145751\n"
                            "OVER 4 1.656854249 ALONG 8 0 2.59538679 1.075044408\n"
                            "OVER 1.656854249 4 ALONG 8 0 1.075044408 2.59538679\n"
                            "UNDER 6.343145751 4 ALONG 0 8 6.924955592 5.40461321\n"
                            "UNDER 4 6.343145751 ALONG 8 0 5.40461321 6.924955592\n"
                            "INSIDE 8 0 ALONG 2.365272302 4.460119843 4.986766177 2.013378472\n"
                            "INSIDE 0 8 ALONG 5.749879248 1.503482619 2.013378472 4.986766177\n"
                            "INSIDE 8 0 ALONG 7.073938856 0.618774274 0.137665861 7.793968479\n"
                            "OVER 0 0 ALONG 1.190532992 6.218241463 7.818138134 0.121516214\n"
                            "UNDER 8 8 ALONG 1.781758537 6.809467008 7.878483786 0.181861866\n";

typedef struct {
  Stage stage;
  PleatModel *model;
  SheetScene *scene;
  Motion *motion;
  PleatStrip *strip;
  size_t fold;
  Profile *before, *after;
  GPtrArray *deck;
} Scene;

/* A spot of the paper in the hand, and where the pointer has carried it. */
typedef struct {
  Scene *scene;
  PleatVerb verb;
  Grip grip;
  Snapper *snapper;
  Point pointer;
  gboolean is_fold; /* the paper allows it */
} Drag;

static double
get_progress (int frame)
{
  return (frame + 0.5) / FRAMES;
}

static const Stage *
begin_frame (Scene *scene, Box bounds, Size fill, double largest)
{
  Stage *stage = &scene->stage;

  stage->camera =
      camera_fit (bounds,
                  box_around (box_centre (stage->view),
                              (Size){ view.width * fill.width, view.height * fill.height }),
                  largest);
  pen_set_colour (stage->cr, stage->palette->desk);
  cairo_paint (stage->cr);
  return stage;
}

static void
paint_rectangles (gpointer data, int frame)
{
  const Stage *stage = begin_frame (data, box_of_size (view), (Size){ 1, 1 }, 1);

  for (int i = 0; i < 10000; i++) {
    const int row = i / 125;

    cairo_rectangle (stage->cr, i % 125 * 10.2 + 0.3, row * 9.9 + 0.3, 7, 7);
    pen_fill (stage->cr, stage->palette->faces[i % 2].paper);
  }
}

static void
lay_out_sheet (gpointer data, int run)
{
  Scene *scene = data;
  const size_t last = pleat_model_count_moves (scene->model) - 1;

  g_clear_pointer (&scene->motion, motion_free);
  g_clear_pointer (&scene->scene, sheet_scene_unref);
  scene->scene = sheet_scene_new_from_model (scene->model, last);
  scene->motion = motion_new (scene->scene, pleat_model_get_move (scene->model, last), NULL);
  sheet_scene_get_stack (scene->scene, PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (scene->scene, PLEAT_FROM_BELOW);
}

static void
paint_sheet (gpointer data, int frame)
{
  Scene *scene = data;
  const Stage *stage =
      begin_frame (scene, sheet_scene_get_frame (scene->scene), (Size){ 0.66, 0.7 }, 120);

  motion_paint (stage, scene->motion, get_progress (frame), 0);
}

static const Stage *
begin_drag_frame (Scene *scene)
{
  scene->stage.is_hurried = TRUE;
  return begin_frame (scene, sheet_scene_get_bounds (scene->scene), (Size){ 0.66, 0.7 }, INFINITY);
}

/* All that the window does when the pointer moves to a new fold. */
static void
paint_drag (gpointer data, int run)
{
  Drag *drag = data;
  SheetScene *sheet = drag->scene->scene;
  const Stage *stage = begin_drag_frame (drag->scene);
  g_autoptr (PleatMove) fold = NULL;
  PleatStatus refusal = PLEAT_OK;
  Snap snap;

  if (snapper_snap (drag->snapper, drag->pointer, 1 / stage->camera.scale, &snap))
    snap_make_move (sheet, &drag->grip, &snap, drag->verb, PLEAT_ONE_FLAP, &fold);

  g_autoptr (Motion) motion = fold ? motion_new (sheet, fold, &refusal) : NULL;

  drag->is_fold = motion != NULL;
  if (!motion) {
    sheet_paint (stage, sheet);
    grip_paint (stage, sheet, &drag->grip);
    return;
  }

  g_autofree char *words = label_for_move (sheet_scene_get_paper (sheet), fold);

  motion_paint_carried (stage, motion, carry_angle);
  snap_paint (stage, &snap);
  motion_paint_landing (stage, motion, words);
}

static void
lay_out_strip (gpointer data, int run)
{
  Scene *scene = data;

  g_clear_pointer (&scene->before, profile_free);
  g_clear_pointer (&scene->after, profile_free);
  scene->before = profile_new (scene->strip, scene->fold);
  scene->after = profile_new (scene->strip, scene->fold + 1);
}

static void
paint_strip (gpointer data, int frame)
{
  Scene *scene = data;
  const Pose pose = pose_between (scene->before, scene->after, get_progress (frame));
  Stage band = *begin_frame (scene, pose_get_bounds (&pose), (Size){ 0.82, 0.6 }, 230);

  pose_paint (&scene->stage, &pose);
  band.view.bottom = RIBBON_HEIGHT;
  band.camera = camera_fit (ribbon_get_bounds (scene->strip), band.view, RIBBON_WIDEST_PANEL);
  ribbon_paint (&band, &(Ribbon){ scene->strip, scene->before->span, NO_CREASE });
}

static void
paint_curve (gpointer data, int frame)
{
  g_autoptr (Curve) curve = curve_new (((Scene *) data)->strip, 90);

  curve_paint (begin_frame (data, curve->bounds, (Size){ 0.82, 0.6 }, 230), curve);
}

static void
paint_card (gpointer data, int frame)
{
  Scene *scene = data;
  g_autoptr (PleatCard) card =
      pleat_item_copy_content (scene->deck->pdata[scene->deck->len * frame / FRAMES]);

  assert_ok (pleat_card_set_hole (card, 5, 41 + frame, true));

  const CardLayout layout = card_layout (card, PAPER_A4);
  const Stage *stage = begin_frame (scene, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_ring (stage, &layout, (Place){ 5, 41 + frame });
}

static void
report (const char *name, Scene *scene, void (*lay_out) (gpointer, int),
        void (*paint) (gpointer, int), double limit)
{
  const double layout = lay_out ? time_median (lay_out, scene, 5) : 0;
  const double frame = time_median (paint, scene, FRAMES);

  printf ("  %-44s %6.2f of %2.0f  %-6s", name, frame, limit, verdict (frame <= limit));
  if (lay_out)
    printf ("  (%.2f once a step)", layout);
  putchar ('\n');
}

static void
report_sheet (const char *name, Scene *scene, const char *text, double limit)
{
  scene->model = model_of (text);
  report (name, scene, lay_out_sheet, paint_sheet, limit);
  pleat_model_free (scene->model);
}

/* Each corner that shows is carried in several directions, and the slowest frame is judged. */
static void
report_drags (Scene *scene, const Landmarks *landmarks, PleatVerb verb)
{
  const PleatVantage vantage = verb == PLEAT_VERB_UNDER ? PLEAT_FROM_BELOW : PLEAT_FROM_ABOVE;
  const double distance = box_width (sheet_scene_get_bounds (scene->scene)) / 3;
  g_autofree char *name = g_strconcat ("drag on the crane: ", label_for_verb (verb), NULL);
  double slowest = 0;
  double total_of_folds = 0;
  int folds = 0;

  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark corner = g_array_index (landmarks->points, Landmark, i);
    Drag drag = { scene, verb };

    if (corner.kind != LANDMARK_CORNER ||
        !grip_find (scene->scene, landmarks, corner.at, distance / 100, vantage, 0, &drag.grip))
      continue;
    drag.snapper = snapper_new (scene->scene, &drag.grip);
    for (int way = 0; way < DRAG_DIRECTIONS; way++) {
      drag.pointer = point_turned ((Point){ corner.at.x + distance, corner.at.y }, corner.at,
                                   2 * G_PI * way / DRAG_DIRECTIONS);

      const double frame = time_median (paint_drag, &drag, 3);

      slowest = MAX (slowest, frame);
      total_of_folds += drag.is_fold ? frame : 0;
      folds += drag.is_fold;
    }
    snapper_free (drag.snapper);
  }
  printf ("  %-44s %6.2f of %2.0f  %-6s  (the slowest; %d folds average %.2f)\n", name, slowest,
          budget, verdict (folds > 0 && slowest <= budget), folds, total_of_folds / MAX (folds, 1));
}

static void
report_crane (Scene *scene)
{
  g_clear_pointer (&scene->motion, motion_free);
  g_clear_pointer (&scene->scene, sheet_scene_unref);
  scene->scene = scene_of (crane);

  g_auto (Landmarks) landmarks = landmarks_find (scene->scene);

  for (PleatVerb verb = PLEAT_VERB_OVER; verb <= PLEAT_VERB_CREASE; verb++)
    report_drags (scene, &landmarks, verb);
  scene->stage.is_hurried = FALSE;
}

static void
report_strip (Scene *scene, const StripFamily *family, gsize length, double limit)
{
  g_autofree char *letters = strip_family_make (family, length, 1);
  g_autofree char *name = g_strdup_printf ("%zu creases, %s, in mid-fold", length, family->name);

  g_clear_pointer (&scene->strip, pleat_strip_free);
  scene->strip = solved_strip_of (letters);
  scene->fold = pleat_strip_count_folds (scene->strip) / 2;
  report (name, scene, lay_out_strip, paint_strip, limit);
}

static void
report_deck (const char *name, Scene *scene, int count, double limit)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%05d THE QUICK BROWN FOX JUMPS OVER (A)\n", i);
  scene->deck = input_read_items (&(Input){ text->str, text->len, .stock = PLEAT_STOCK_IBM },
                                  PART_CARDS, NULL);
  report (name, scene, NULL, paint_card, limit);
  g_ptr_array_unref (scene->deck);
}

/* The card and its fabric, each in a view of its own, as after a punch. */
static void
paint_knitting (gpointer data, int frame)
{
  Scene *scene = data;
  g_autoptr (PleatCard) card = pleat_item_copy_content (scene->deck->pdata[0]);

  assert_ok (pleat_card_set_hole (card, frame, 5, true));

  const CardLayout layout = card_layout (card, PAPER_A4);
  const Stage *stage = begin_frame (scene, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_floats (stage, &layout, 1);
  fabric_paint (begin_frame (scene, fabric_get_bounds (card), (Size){ 1, 1 }, 16), card, 1);
}

/* Pairs of stitches, so that there are as many floats as can be marked. */
static void
report_knitting (const char *name, Scene *scene, int rows, double limit)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < rows; row++)
    g_string_append (text, row % 2 ? "xx--\n" : "--xx\n");
  scene->deck = input_read_items (
      &(Input){ .text = text->str, .length = text->len, .stock = PLEAT_STOCK_KNIT40 }, PART_CARDS,
      NULL);
  report (name, scene, NULL, paint_knitting, limit);
  g_ptr_array_unref (scene->deck);
}

/* Accordion pleats across and then down, which leave ten thousand layers. */
static char *
write_pleats (int down)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "100 100\n%d\n", 99 + down);
  for (int i = 0; i < 99 + down; i++)
    g_string_append_printf (text, "%c%c 1\n", i < 99 ? 'L' : 'T', i % 2 ? 'U' : 'O');
  return g_string_free (text, FALSE);
}

int
main (void)
{
  Scene scene = { test_stage_new (view, (Camera){ 1 }) };
  g_autofree char *half_pleated = write_pleats (50);
  g_autofree char *pleated = write_pleats (99);

  printf ("Frames at %.0f x %.0f: median ms\n", view.width, view.height);
  printf ("  %-44s %6.2f\n", "10,000 small rectangles",
          time_median (paint_rectangles, &scene, FRAMES));
  report_sheet ("10 x 10 sheet in its eighth fold", &scene,
                "10 10\n8\nRO 1\nBO 2\nLU 1\nTLO 3\nTO 1\nRO 2\nBU 1\nLO 2", budget);
  report_crane (&scene);
  report_strip (&scene, &strip_families[0], 255, budget);
  report_strip (&scene, &strip_families[3], 255, budget);
  report_deck ("IBM card being punched", &scene, 1, budget);

  report_sheet ("100 x 100 sheet in its first fold", &scene, "100 100\n1\nRO 40", 2 * budget);
  report_sheet ("100 x 100 sheet, pleated 149 times", &scene, half_pleated, 2 * budget);
  report_sheet ("100 x 100 sheet, pleated 198 times", &scene, pleated, 2 * budget);
  report_strip (&scene, &strip_families[0], PLEAT_MAX_CREASES, 2 * budget);
  report_strip (&scene, &strip_families[3], PLEAT_MAX_CREASES, 2 * budget);
  report ("65535 creases as the dragon curve", &scene, NULL, paint_curve, 2 * budget);
  report_deck ("a card of a 10,000-card deck", &scene, DECK_SIZE, 2 * budget);
  report_knitting ("knit40 and its fabric, 36 rows of floats", &scene, 36, 2 * budget);
  report_knitting ("the same with 1,000 rows", &scene, PLEAT_MAX_KNITTING_ROWS, 2 * budget);

  motion_free (scene.motion);
  sheet_scene_unref (scene.scene);
  profile_free (scene.before);
  profile_free (scene.after);
  pleat_strip_free (scene.strip);
  test_stage_clear (&scene.stage);
  return 0;
}
