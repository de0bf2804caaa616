/* Times frames as the window paints them, with what is laid out once for a step. The unkindest
 * sheets are in bench-unkind.c. */
#include "card/card-marks.h"
#include "card/card-paint.h"
#include "card/fabric-paint.h"
#include "fixtures.h"
#include "frames.h"
#include "input.h"
#include "pictures.h"
#include "sheet/motion.h"
#include "sheet/move-labels.h"
#include "sheet/sheet-paint.h"
#include "strip-families.h"
#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "strip/ribbon.h"
#include "timing.h"

#include <stdio.h>

enum {
  DECK_SIZE = 10000,
  DRAG_DIRECTIONS = 6,
};

static const double budget = 8;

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
  Screen screen;
  const PleatMove *move;
  SheetScene *scene; /* before the move */
  Motion *motion;
  PleatStrip *strip;
  size_t fold;
  Profile *before, *after;
  GPtrArray *deck;
} Bench;

/* The state before the step is on show already. */
static void
lay_out_sheet (gpointer data, int run)
{
  Bench *bench = data;

  g_clear_pointer (&bench->motion, motion_free);
  bench->motion = motion_new (bench->scene, bench->move, NULL);
  motion_lay_out (bench->motion);

  g_autoptr (SheetScene) after = sheet_scene_new_after (bench->scene, bench->move);

  sheet_scene_get_stack (after, PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (after, PLEAT_FROM_BELOW);
}

static void
paint_sheet (gpointer data, int frame)
{
  Bench *bench = data;

  motion_paint (screen_begin_sheet (&bench->screen, sheet_scene_get_frame (bench->scene)),
                bench->motion, get_progress (frame), 0);
}

/* So close that the cells have their marks, and the view holds as many of those as it can. */
static void
paint_close_up (gpointer data, int frame)
{
  Bench *bench = data;

  sheet_paint (screen_begin_frame (&bench->screen, sheet_scene_get_frame (bench->scene),
                                   (Size){ 9, 9 }, 17 + get_progress (frame)),
               bench->scene);
}

static void
lay_out_strip (gpointer data, int run)
{
  Bench *bench = data;

  g_clear_pointer (&bench->before, profile_free);
  g_clear_pointer (&bench->after, profile_free);
  bench->before = profile_new (bench->strip, bench->fold);
  bench->after = profile_new (bench->strip, bench->fold + 1);
}

static void
paint_strip (gpointer data, int frame)
{
  Bench *bench = data;
  const StripPose pose = strip_pose_between (bench->before, bench->after, get_progress (frame));
  Stage band =
      *screen_begin_frame (&bench->screen, strip_pose_get_bounds (&pose), (Size){ 0.82, 0.6 }, 230);

  strip_pose_paint (&bench->screen.stage, &pose);
  band.view.bottom = RIBBON_HEIGHT;
  band.camera = camera_fit (ribbon_get_bounds (bench->strip), band.view, RIBBON_WIDEST_PANEL);
  ribbon_paint (&band,
                &(Ribbon){ .strip = bench->strip, .span = bench->before->span, .next = NO_CREASE });
}

static void
paint_curve (gpointer data, int frame)
{
  g_autoptr (Curve) curve = curve_new (((Bench *) data)->strip, 90);

  curve_paint (
      screen_begin_frame (&((Bench *) data)->screen, curve->bounds, (Size){ 0.82, 0.6 }, 230),
      curve);
}

static void
paint_card (gpointer data, int frame)
{
  Bench *bench = data;
  g_autoptr (PleatCard) card =
      pleat_item_copy_content (bench->deck->pdata[bench->deck->len * frame / FRAMES]);

  assert_ok (pleat_card_set_hole (card, 5, 41 + frame, true));

  const CardLayout layout = card_layout (card, PAPER_A4);
  const Stage *stage =
      screen_begin_frame (&bench->screen, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_ring (stage, &layout, (Place){ .row = 5, .column = 41 + frame });
}

typedef void (*Work) (gpointer bench, int run);

static void
report (const char *name, Bench *bench, Work lay_out, Work paint, double limit)
{
  const double layout = lay_out ? time_median (lay_out, bench, 5) : 0;

  print_cost (name, (Cost){ .frame = time_median (paint, bench, FRAMES), .layout = layout }, limit);
}

static void
report_sheet (const char *name, Bench *bench, const char *text, double limit)
{
  PleatModel *model = model_of (text);
  const size_t last = pleat_model_count_moves (model) - 1;

  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = sheet_scene_new_from_model (model, last);
  bench->move = pleat_model_get_move (model, last);
  report (name, bench, lay_out_sheet, paint_sheet, limit);
  pleat_model_free (model);
}

/* Each corner that shows is carried in several directions, and the slowest frame is judged. */
static void
report_drags (Bench *bench, const Landmarks *landmarks, PleatVerb verb)
{
  const PleatVantage vantage = verb == PLEAT_VERB_UNDER ? PLEAT_FROM_BELOW : PLEAT_FROM_ABOVE;
  const double distance = box_width (sheet_scene_get_bounds (bench->scene)) / 3;
  g_autofree char *name = g_strconcat ("drag on the crane: ", label_for_verb (verb), NULL);
  double slowest = 0;
  double total_of_folds = 0;
  int folds = 0;

  for (guint i = 0; i < landmarks->points->len; i++) {
    const Landmark corner = g_array_index (landmarks->points, Landmark, i);
    Drag drag = { .screen = &bench->screen, .scene = bench->scene, .verb = verb };

    if (corner.kind != LANDMARK_CORNER ||
        !grip_find (bench->scene, landmarks, corner.at, distance / 100, vantage, 0, &drag.grip))
      continue;
    drag.snapper = snapper_new (bench->scene, &drag.grip);
    for (int way = 0; way < DRAG_DIRECTIONS; way++) {
      drag.pointer = point_turned ((Point){ corner.at.x + distance, corner.at.y }, corner.at,
                                   2 * G_PI * way / DRAG_DIRECTIONS);

      const double frame = time_median (drag_paint, &drag, 3);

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
report_crane (Bench *bench)
{
  g_clear_pointer (&bench->motion, motion_free);
  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = scene_of (crane);

  g_auto (Landmarks) landmarks = landmarks_find (bench->scene);

  for (PleatVerb verb = PLEAT_VERB_OVER; verb <= PLEAT_VERB_CREASE; verb++)
    report_drags (bench, &landmarks, verb);
}

static void
report_strip (Bench *bench, const StripFamily *family, gsize length, double limit)
{
  g_autofree char *letters = strip_family_make (family, length, 1);
  g_autofree char *name = g_strdup_printf ("%zu creases, %s, in mid-fold", length, family->name);

  g_clear_pointer (&bench->strip, pleat_strip_free);
  bench->strip = solved_strip_of (letters);
  bench->fold = pleat_strip_count_folds (bench->strip) / 2;
  report (name, bench, lay_out_strip, paint_strip, limit);
}

static void
report_deck (const char *name, Bench *bench, int count, double limit)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%05d THE QUICK BROWN FOX JUMPS OVER (A)\n", i);
  bench->deck = input_read_items (
      &(Input){ .text = text->str, .length = text->len, .stock = PLEAT_STOCK_IBM }, PART_CARDS,
      NULL);
  report (name, bench, NULL, paint_card, limit);
  g_ptr_array_unref (bench->deck);
}

/* The card and its fabric, each in a view of its own, as after a punch. */
static void
paint_knitting (gpointer data, int frame)
{
  Bench *bench = data;
  g_autoptr (PleatCard) card = pleat_item_copy_content (bench->deck->pdata[0]);

  assert_ok (pleat_card_set_hole (card, frame, 5, true));

  const CardLayout layout = card_layout (card, PAPER_A4);
  const Stage *stage =
      screen_begin_frame (&bench->screen, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_floats (stage, &layout, 1);
  fabric_paint (screen_begin_frame (&bench->screen, fabric_get_bounds (card), (Size){ 1, 1 }, 16),
                card, 1);
}

/* Pairs of stitches, so that there are as many floats as can be marked. */
static void
report_knitting (const char *name, Bench *bench, int rows, double limit)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < rows; row++)
    g_string_append (text, row % 2 ? "xx--\n" : "--xx\n");
  bench->deck = input_read_items (
      &(Input){ .text = text->str, .length = text->len, .stock = PLEAT_STOCK_KNIT40 }, PART_CARDS,
      NULL);
  report (name, bench, NULL, paint_knitting, limit);
  g_ptr_array_unref (bench->deck);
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

static void
report_limits (Bench *bench)
{
  const double limit = bench->screen.budget_at_limits;
  g_autofree char *half_pleated = write_pleats (50);
  g_autofree char *pleated = write_pleats (99);

  report_sheet ("100 x 100 sheet in its first fold", bench, "100 100\n1\nRO 40", limit);
  report ("the flat sheet, zoomed in to its marks", bench, NULL, paint_close_up, limit);
  report_sheet ("100 x 100 sheet, pleated 149 times", bench, half_pleated, limit);
  report_sheet ("100 x 100 sheet, pleated 198 times", bench, pleated, limit);
  report_strip (bench, &strip_families[0], PLEAT_MAX_CREASES, limit);
  report_strip (bench, &strip_families[3], PLEAT_MAX_CREASES, limit);
  report ("65535 creases as the dragon curve", bench, NULL, paint_curve, limit);
  report_deck ("a card of a 10,000-card deck", bench, DECK_SIZE, limit);
  report_knitting ("knit40 and its fabric, 36 rows of floats", bench, 36, limit);
  report_knitting ("the same with 1,000 rows", bench, PLEAT_MAX_KNITTING_ROWS, limit);
}

int
main (void)
{
  Bench bench = { .screen = screen_open ("Frames") };

  report_sheet ("10 x 10 sheet in its eighth fold", &bench,
                "10 10\n8\nRO 1\nBO 2\nLU 1\nTLO 3\nTO 1\nRO 2\nBU 1\nLO 2", budget);
  report_crane (&bench);
  report_strip (&bench, &strip_families[0], 255, budget);
  report_strip (&bench, &strip_families[3], 255, budget);
  report_deck ("IBM card being punched", &bench, 1, budget);
  report_limits (&bench);

  motion_free (bench.motion);
  sheet_scene_unref (bench.scene);
  profile_free (bench.before);
  profile_free (bench.after);
  pleat_strip_free (bench.strip);
  test_stage_clear (&bench.screen.stage);
  return 0;
}
