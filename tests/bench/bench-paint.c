/* Times frames as the window paints them. The states before and after a step are laid out once, so
 * a step's first frame costs that layout too. At the limits, it is the sum that is judged. */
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
#include "sheet/sheet-pick.h"
#include "sheet/snap.h"
#include "strip-families.h"
#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "strip/ribbon.h"
#include "timing.h"
#include "unkind-sheets.h"

#include <stdio.h>

enum {
  FRAMES = 31,
  DECK_SIZE = 10000,
  DRAG_DIRECTIONS = 6,
  STEPS_BETWEEN_CHECKPOINTS = 32, /* as in the window */
  STEPS_TIMED = 18,               /* the last ones of an unkind sheet */
};

static const Size view = { 1280, 800 };
static const Size thumbnail = { 135, 96 };
static const double budget = 8;
static const double least_budget_at_limits = 16;
static const double rectangles_in_budget = 1.3; /* times what 10,000 rectangles take */
static const double longest_wait = 50;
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
  Stage stage, thumbnail;
  double budget_at_limits;
  PleatModel *model;
  size_t step;          /* of the model, which `motion` shows on `scene` */
  SheetScene *previous; /* the state one step before `scene` */
  SheetScene *checkpoint;
  SheetScene *folded; /* the state after all steps */
  SheetScene *scene;
  Motion *motion;
  PleatStrip *strip;
  size_t fold;
  Profile *before, *after;
  GPtrArray *deck;
} Bench;

/* A spot of the paper in the hand, and where the pointer has carried it. */
typedef struct {
  Bench *bench;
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
begin_frame (Bench *bench, Box bounds, Size fill, double largest)
{
  Stage *stage = &bench->stage;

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

/* Takes the scene over, and lays out all that the frames of the bench's step will need. */
static void
begin_step (Bench *bench, SheetScene *before)
{
  g_clear_pointer (&bench->motion, motion_free);
  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = before;
  bench->motion = motion_new (before, pleat_model_get_move (bench->model, bench->step), NULL);
  sheet_scene_get_stack (before, PLEAT_FROM_ABOVE);
  sheet_scene_get_stack (before, PLEAT_FROM_BELOW);
  motion_lay_out (bench->motion);
}

/* As in the window, each state is made from the one before. */
static void
lay_out_sheet (gpointer data, int run)
{
  Bench *bench = data;

  begin_step (bench, bench->step == 0 ? sheet_scene_new_from_model (bench->model, 0)
                                      : sheet_scene_new_after (
                                            bench->previous,
                                            pleat_model_get_move (bench->model, bench->step - 1)));
}

/* A step cannot be taken back, so each state is made from the last checkpoint before it. */
static void
lay_out_unfolding (gpointer data, int run)
{
  Bench *bench = data;
  PleatPaper *paper = NULL;

  assert_ok (pleat_paper_copy (sheet_scene_get_paper (bench->checkpoint), &paper));
  for (size_t i = bench->step - bench->step % STEPS_BETWEEN_CHECKPOINTS; i < bench->step; i++)
    assert_ok (pleat_paper_make_move (paper, pleat_model_get_move (bench->model, i)));
  begin_step (bench, sheet_scene_open (sheet_scene_new (bench->model, paper), bench->folded));
}

static void
go_to_step (Bench *bench, size_t step)
{
  bench->step = step;
  g_clear_pointer (&bench->previous, sheet_scene_unref);
  bench->previous = sheet_scene_new_from_model (bench->model, MAX (step, 1) - 1);
  g_clear_pointer (&bench->checkpoint, sheet_scene_unref);
  bench->checkpoint =
      sheet_scene_new_from_model (bench->model, step - step % STEPS_BETWEEN_CHECKPOINTS);
}

static void
paint_sheet (gpointer data, int frame)
{
  Bench *bench = data;
  const Stage *stage =
      begin_frame (bench, sheet_scene_get_frame (bench->scene), (Size){ 0.66, 0.7 }, 120);

  motion_paint (stage, bench->motion, get_progress (frame), 0);
}

/* So close that the cells have their marks, and the view holds as many of those as it can. */
static void
paint_close_up (gpointer data, int frame)
{
  Bench *bench = data;

  sheet_paint (begin_frame (bench, sheet_scene_get_frame (bench->scene), (Size){ 9, 9 },
                            17 + get_progress (frame)),
               bench->scene);
}

static const Stage *
begin_drag_frame (Bench *bench)
{
  bench->stage.is_hurried = TRUE;
  return begin_frame (bench, sheet_scene_get_bounds (bench->scene), (Size){ 0.66, 0.7 }, INFINITY);
}

/* All that the window does when the pointer moves to a new fold. */
static void
paint_drag (gpointer data, int run)
{
  Drag *drag = data;
  SheetScene *sheet = drag->bench->scene;
  const Stage *stage = begin_drag_frame (drag->bench);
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

  g_autofree char *words =
      label_for_free_fold (sheet_scene_get_paper (sheet), fold, motion_get_effect (motion));

  motion_paint_carried (stage, motion, carry_angle);
  snap_paint (stage, &snap);
  motion_paint_landing (stage, motion, words);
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
  Stage band = *begin_frame (bench, strip_pose_get_bounds (&pose), (Size){ 0.82, 0.6 }, 230);

  strip_pose_paint (&bench->stage, &pose);
  band.view.bottom = RIBBON_HEIGHT;
  band.camera = camera_fit (ribbon_get_bounds (bench->strip), band.view, RIBBON_WIDEST_PANEL);
  ribbon_paint (&band,
                &(Ribbon){ .strip = bench->strip, .span = bench->before->span, .next = NO_CREASE });
}

static void
paint_curve (gpointer data, int frame)
{
  g_autoptr (Curve) curve = curve_new (((Bench *) data)->strip, 90);

  curve_paint (begin_frame (data, curve->bounds, (Size){ 0.82, 0.6 }, 230), curve);
}

static void
paint_card (gpointer data, int frame)
{
  Bench *bench = data;
  g_autoptr (PleatCard) card =
      pleat_item_copy_content (bench->deck->pdata[bench->deck->len * frame / FRAMES]);

  assert_ok (pleat_card_set_hole (card, 5, 41 + frame, true));

  const CardLayout layout = card_layout (card, PAPER_A4);
  const Stage *stage = begin_frame (bench, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_ring (stage, &layout, (Place){ .row = 5, .column = 41 + frame });
}

typedef void (*Work) (gpointer bench, int run);

typedef struct {
  double frame, layout;
} Cost;

static Cost
measure (Bench *bench, Work lay_out, Work paint)
{
  const double layout = lay_out ? time_median (lay_out, bench, 5) : 0;

  return (Cost){ .layout = layout, .frame = time_median (paint, bench, FRAMES) };
}

static void
print_cost (const char *name, Cost cost, double limit)
{
  const double sum = cost.frame + cost.layout;

  printf ("  %-44s %6.2f of %2.0f  %-6s", name, sum, limit, verdict (sum <= limit));
  if (cost.layout > 0)
    printf ("  (%.2f a frame, %.2f of layout)", cost.frame, cost.layout);
  if (sum > longest_wait)
    printf ("  a wait of over %.0f", longest_wait);
  putchar ('\n');
}

static void
report (const char *name, Bench *bench, Work lay_out, Work paint, double limit)
{
  print_cost (name, measure (bench, lay_out, paint), limit);
}

static void
report_sheet (const char *name, Bench *bench, const char *text, double limit)
{
  bench->model = model_of (text);
  go_to_step (bench, pleat_model_count_moves (bench->model) - 1);
  report (name, bench, lay_out_sheet, paint_sheet, limit);
  pleat_model_free (bench->model);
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
    Drag drag = { .bench = bench, .verb = verb };

    if (corner.kind != LANDMARK_CORNER ||
        !grip_find (bench->scene, landmarks, corner.at, distance / 100, vantage, 0, &drag.grip))
      continue;
    drag.snapper = snapper_new (bench->scene, &drag.grip);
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
report_crane (Bench *bench)
{
  g_clear_pointer (&bench->motion, motion_free);
  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = scene_of (crane);

  g_auto (Landmarks) landmarks = landmarks_find (bench->scene);

  for (PleatVerb verb = PLEAT_VERB_OVER; verb <= PLEAT_VERB_CREASE; verb++)
    report_drags (bench, &landmarks, verb);
  bench->stage.is_hurried = FALSE;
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
  const Stage *stage = begin_frame (bench, box_of_size (layout.size), (Size){ 0.95, 0.92 }, 8);

  card_paint (stage, &layout);
  card_paint_floats (stage, &layout, 1);
  fabric_paint (begin_frame (bench, fabric_get_bounds (card), (Size){ 1, 1 }, 16), card, 1);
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

/* A folded sheet keeps this list, for its opened sheet and for every step of Unfold. */
static void
list_all_creases (gpointer data, int run)
{
  crease_index_unref (crease_index_new (sheet_scene_get_paper (((Bench *) data)->folded)));
}

static void
lay_out_opened (gpointer data, int run)
{
  Bench *bench = data;

  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = sheet_scene_new_opened (bench->folded);
  sheet_scene_get_stack (bench->scene, PLEAT_FROM_ABOVE);
}

/* The camera moves, as in a zoom, so that no kept picture can serve. */
static void
paint_opened (gpointer data, int frame)
{
  Bench *bench = data;
  const double fill = lerp (0.75, 0.85, get_progress (frame));

  sheet_paint (
      begin_frame (bench, sheet_scene_get_bounds (bench->scene), (Size){ fill, fill }, INFINITY),
      bench->scene);
}

/* The pointer moves over the folded sheet. That shows the fold which a click would make, and the
 * thumbnail of the opened sheet lights the places under the pointer. */
static void
paint_pointing (gpointer data, int frame)
{
  Bench *bench = data;
  const Box bounds = sheet_scene_get_bounds (bench->folded);
  const Point aim = point_along (box_centre (bounds), (Point){ 0.2, 0.01 }, get_progress (frame));
  const Stage *stage = begin_frame (bench, bounds, (Size){ 0.66, 0.7 }, 120);
  const Tool tool = { .aim = AIM_CORNER, .direction = PLEAT_OVER, .grain = PLEAT_HALF_UNIT };
  g_autoptr (GArray) places = sheet_scene_probe (bench->folded, aim);
  g_autoptr (PleatMove) fold = NULL;
  PleatStep step;

  sheet_paint (stage, bench->folded);
  if (sheet_pick_step (bench->folded, aim, tool, &step)) {
    assert_ok (pleat_move_new_step (step, &fold));

    g_autoptr (Motion) motion = motion_new (bench->folded, fold, NULL);
    g_autofree char *label = label_for_move (sheet_scene_get_paper (bench->folded), fold);

    motion_paint_preview (stage, motion, label);
  }
  bench->thumbnail.camera =
      camera_fit (sheet_scene_get_bounds (bench->scene), bench->thumbnail.view, INFINITY);
  sheet_paint (&bench->thumbnail, bench->scene);
  sheet_paint_places (&bench->thumbnail, places);
}

static void
take_hold (gpointer data, int run)
{
  Drag *drag = data;
  SheetScene *sheet = drag->bench->scene;
  g_auto (Landmarks) landmarks = landmarks_find (sheet);
  const Point corner = g_array_index (landmarks.points, Landmark, 0).at;

  g_assert_true (grip_find (sheet, &landmarks, corner, 0.01, PLEAT_FROM_ABOVE, 0, &drag->grip));
  drag->pointer = point_lerp (corner, box_centre (sheet_scene_get_bounds (sheet)), 0.5);
  g_clear_pointer (&drag->snapper, snapper_free);
  drag->snapper = snapper_new (sheet, &drag->grip);
}

static void
report_free_fold (Bench *bench)
{
  Drag drag = { .bench = bench, .verb = PLEAT_VERB_OVER };

  g_clear_pointer (&bench->scene, sheet_scene_unref);
  bench->scene = sheet_scene_ref (bench->folded);
  print_cost ("  taking hold of a corner", (Cost){ .frame = time_median (take_hold, &drag, 3) },
              bench->budget_at_limits);
  print_cost ("  carrying it to a free fold", (Cost){ .frame = time_median (paint_drag, &drag, 3) },
              bench->budget_at_limits);
  snapper_free (drag.snapper);
  bench->stage.is_hurried = FALSE;
}

static void
report_slowest_step (const char *name, Bench *bench, Work lay_out)
{
  const size_t count = pleat_model_count_moves (bench->model);
  Cost slowest = { 0 };

  for (size_t step = count - MIN (count, STEPS_TIMED); step < count; step++) {
    go_to_step (bench, step);

    const Cost cost = measure (bench, lay_out, paint_sheet);

    if (cost.frame + cost.layout > slowest.frame + slowest.layout)
      slowest = cost;
  }
  print_cost (name, slowest, bench->budget_at_limits);
}

/* Frees the model. */
static void
report_unkind_sheet (const char *name, Bench *bench, PleatModel *model)
{
  bench->model = model;
  bench->folded = sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  printf ("  %s\n", name);
  report_slowest_step ("  its slowest step", bench, lay_out_sheet);
  printf ("  %-44s %6.2f\n", "  listing its creases, once for all steps",
          time_median (list_all_creases, bench, 5));
  report_slowest_step ("  the slowest step of Unfold", bench, lay_out_unfolding);
  report ("  the opened sheet", bench, lay_out_opened, paint_opened, bench->budget_at_limits);
  report ("  pointing", bench, NULL, paint_pointing, bench->budget_at_limits);
  report_free_fold (bench);
  sheet_scene_unref (bench->folded);
  pleat_model_free (bench->model);
}

/* For paper whose steps are too slow to time them all. Frees the model. */
static void
report_last_step (const char *name, Bench *bench, PleatModel *model)
{
  bench->model = model;
  bench->folded = sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  go_to_step (bench, pleat_model_count_moves (model) - 1);
  printf ("  %s\n", name);
  report ("  its last step", bench, lay_out_sheet, paint_sheet, bench->budget_at_limits);
  report ("  the opened sheet", bench, lay_out_opened, paint_opened, bench->budget_at_limits);
  sheet_scene_unref (bench->folded);
  pleat_model_free (model);
}

static void
report_unkind_sheets (Bench *bench)
{
  report_unkind_sheet ("80,000 facets", bench, unkind_smallest_pile ());
  report_unkind_sheet ("20,000 creases", bench, unkind_many_creases ());
  report_unkind_sheet ("10,000 holes from one punch", bench, unkind_many_holes ());
  report_unkind_sheet ("1,000 punches", bench, unkind_many_punches ());
  report_unkind_sheet ("a spread fan of 1,000 folds", bench, unkind_fan (0.5));
  report_unkind_sheet ("a crumpled sheet", bench, unkind_crumpled ());
  report_last_step ("a wrapped pile", bench, unkind_wrapped_pile ());
  report_last_step ("a creased gate fold", bench, unkind_creased_gate ());
  report_last_step ("a spiral cut in 16 layers", bench, unkind_spiral_in_16_layers ());
  report_last_step ("lace of 1,000 shaped punches", bench, unkind_lace ());
}

static void
report_limits (Bench *bench)
{
  const double limit = bench->budget_at_limits;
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
  Bench bench = { .stage = test_stage_new (view, (Camera){ .scale = 1 }),
                  .thumbnail = test_stage_new (thumbnail, (Camera){ .scale = 1 }) };
  const double rectangles = time_median (paint_rectangles, &bench, FRAMES);

  bench.thumbnail.omits_marks = TRUE;
  bench.budget_at_limits = MAX (least_budget_at_limits, rectangles_in_budget * rectangles);
  setvbuf (stdout, NULL, _IOLBF, 0);
  printf ("Frames at %.0f x %.0f, with their layout: median ms\n", view.width, view.height);
  printf ("  %-44s %6.2f\n", "10,000 small rectangles", rectangles);
  report_sheet ("10 x 10 sheet in its eighth fold", &bench,
                "10 10\n8\nRO 1\nBO 2\nLU 1\nTLO 3\nTO 1\nRO 2\nBU 1\nLO 2", budget);
  report_crane (&bench);
  report_strip (&bench, &strip_families[0], 255, budget);
  report_strip (&bench, &strip_families[3], 255, budget);
  report_deck ("IBM card being punched", &bench, 1, budget);
  report_limits (&bench);
  report_unkind_sheets (&bench);

  motion_free (bench.motion);
  sheet_scene_unref (bench.scene);
  sheet_scene_unref (bench.previous);
  sheet_scene_unref (bench.checkpoint);
  profile_free (bench.before);
  profile_free (bench.after);
  pleat_strip_free (bench.strip);
  test_stage_clear (&bench.thumbnail);
  test_stage_clear (&bench.stage);
  return 0;
}
