/* The paper and its signs, painted into a PDF and read back in grey. A PDF clips otherwise than an
 * image does. */
#include "commands.h"
#include "diagram/fold-marks.h"
#include "diagram/line-drawing.h"
#include "diagram/storyboard.h"
#include "diagram/waste-paint.h"
#include "fixtures.h"
#include "item.h"
#include "pictures.h"

#include <cairo-pdf.h>

enum {
  PAGE_SIZE = 360,
  PIXELS_PER_POINT = 4,
  SAMPLES = 400,
};

static const Camera camera = { .scale = 30, .origin = { 60, 60 } };
static const double darkest_paper = 0.62;

static Picture *
print_panel (const PleatModel *model, guint index)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create (scratch_path ("panel.pdf"), PAGE_SIZE, PAGE_SIZE);
  const Stage stage = { .cr = cairo_create (surface),
                        .palette = palette_for (THEME_PRINT),
                        .camera = camera,
                        .view = { 0, 0, PAGE_SIZE, PAGE_SIZE } };
  g_autoptr (Storyboard) board = storyboard_new (model);
  const Panel *panel = storyboard_get_panel (board, index);
  g_autoptr (SheetScene) before = storyboard_new_scene (board, panel->first_move);
  g_autoptr (SheetScene) after = storyboard_new_scene (board, panel->end_move);

  if (panel->kind == PANEL_REMOVE)
    waste_paint (&stage, panel, before, after);
  else
    line_drawing_paint (&stage, before, DRAWING_STEP);
  if (panel->kind == PANEL_FOLD)
    fold_marks_paint (&stage, panel);
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
  return picture_from_pdf ("panel.pdf", 1, 72 * PIXELS_PER_POINT);
}

static Picture *
print_plan (const char *plan, guint index)
{
  g_autoptr (PleatModel) model = model_of (plan);

  pleat_model_set_plain (model, true);
  return print_panel (model, index);
}

static double
read_grey (Picture *picture, Point desk)
{
  const Point view = camera_to_view (camera, desk);
  const Colour colour =
      picture_get_colour (picture, (Point){ view.x * PIXELS_PER_POINT, view.y * PIXELS_PER_POINT });

  return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

/* The marks that lie wholly between the ends of a straight line. Their lengths are in points. */
typedef struct {
  guint count;
  double shortest, longest;
} Marks;

static Marks
read_marks (Picture *picture, Point from, Point to)
{
  const double pitch = point_distance (from, to) * camera.scale / SAMPLES;
  Marks marks = { .shortest = INFINITY };
  int run = 0;

  for (int i = 0; i <= SAMPLES; i++) {
    if (read_grey (picture, point_lerp (from, to, (double) i / SAMPLES)) < darkest_paper) {
      run++;
      continue;
    }
    if (run > 0 && run < i)
      marks = (Marks){ .count = marks.count + 1,
                       .shortest = MIN (marks.shortest, run * pitch),
                       .longest = MAX (marks.longest, run * pitch) };
    run = 0;
  }
  return marks;
}

static void
test_faces_differ_in_grey (void)
{
  /* Red and green of one lightness, two darks, and one colour twice. */
  static const unsigned long pairs[][2] = { { 0xff0000, 0x008200 },
                                            { 0x000000, 0x101040 },
                                            { 0xffffff, 0xffffff } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (PleatModel) model = model_of ("8 8\n1\nOVER 0 0 TO 6 6");

    pleat_model_set_colour (model, PLEAT_FRONT, pairs[i][0]);
    pleat_model_set_colour (model, PLEAT_BACK, pairs[i][1]);

    g_autoptr (Picture) picture = print_panel (model, 1);
    const double front = read_grey (picture, (Point){ 7, 7 });
    const double back = read_grey (picture, (Point){ 5, 5 });

    g_assert_cmpfloat (fabs (front - back), >, 0.2);
    g_assert_cmpfloat (MIN (front, back), >, darkest_paper);
  }
}

static void
test_layers_can_be_counted (void)
{
  g_autoptr (Picture) picture = print_plan ("8 8\n1\nOVER 0 0 TO 8 8", 1);

  g_assert_cmpuint (read_marks (picture, (Point){ 7, 7.5 }, (Point){ 9, 7.5 }).count, ==, 2);
  g_assert_cmpuint (read_marks (picture, (Point){ 3, 3 }, (Point){ 5, 5 }).count, ==, 1);
}

static void
test_valley_has_dashes_and_mountain_dots_too (void)
{
  g_autoptr (Picture) over = print_plan ("8 8\n1\nRO 2", 0);
  g_autoptr (Picture) under = print_plan ("8 8\n1\nRU 2", 0);
  const Marks valley = read_marks (over, (Point){ 6, 0.2 }, (Point){ 6, 2.7 });
  const Marks mountain = read_marks (under, (Point){ 6, 0.2 }, (Point){ 6, 2.7 });

  g_assert_cmpuint (valley.count, >, 5);
  g_assert_cmpfloat (valley.longest, <, 1.5 * valley.shortest);
  g_assert_cmpfloat (mountain.longest, >, 3 * mountain.shortest);
}

static void
test_crease_is_thin_and_stops_short (void)
{
  g_autoptr (Picture) picture = print_plan ("8 8\n1\nCREASE 0 0 TO 8 0", 1);
  const Marks crease = read_marks (picture, (Point){ 3.5, 4 }, (Point){ 4.5, 4 });
  const Marks edge = read_marks (picture, (Point){ -0.5, 4 }, (Point){ 0.5, 4 });

  g_assert_cmpuint (crease.count, ==, 1);
  g_assert_cmpfloat (crease.longest, <, edge.longest);
  g_assert_cmpuint (read_marks (picture, (Point){ 3.5, 0.12 }, (Point){ 4.5, 0.12 }).count, ==, 0);
}

static void
test_reverse_fold (void)
{
  g_autoptr (Picture) inside = print_plan ("8 8\n2\nOVER 0 0 TO 8 8\nINSIDE 8 0 TO 8 8", 1);
  g_autoptr (Picture) under = print_plan ("8 8\n2\nOVER 0 0 TO 8 8\nUNDER 8 0 TO 8 8", 1);
  const Point across_push[] = { { 5.2, 2 }, { 6, 1.2 } };
  const Point beyond_open_side[] = { { 8.35, 4 }, { 9, 4 } };

  g_assert_cmpuint (read_marks (inside, across_push[0], across_push[1]).count, ==, 2);
  g_assert_cmpuint (read_marks (inside, beyond_open_side[0], beyond_open_side[1]).count, >, 0);
  g_assert_cmpuint (read_marks (under, beyond_open_side[0], beyond_open_side[1]).count, ==, 0);
}

static void
test_hidden_flap_has_an_x_ray_line (void)
{
  g_autoptr (Picture) picture = print_plan ("8 8\n2\nUNDER 0 0 TO 6 6\nUNDER 0 0 TO 2 2", 1);

  g_assert_cmpuint (read_marks (picture, (Point){ 6, 4.3 }, (Point){ 6, 5.5 }).count, >, 8);
}

static void
test_waste_and_loose_pieces_are_hatched (void)
{
  g_autoptr (Picture) picture = print_plan ("8 8\n2\nBO 2\nCUT 5 1 5 -1 6 -1 6 9 5 9", 1);

  g_assert_cmpuint (read_marks (picture, (Point){ 1, 3 }, (Point){ 4.5, 3 }).count, ==, 0);
  g_assert_cmpuint (read_marks (picture, (Point){ 5.15, 3 }, (Point){ 5.85, 3 }).count, >, 3);
  g_assert_cmpuint (read_marks (picture, (Point){ 6.5, 3 }, (Point){ 7.5, 3 }).count, >, 3);
  g_assert_cmpfloat (read_marks (picture, (Point){ 4.5, 3 }, (Point){ 5.3, 3 }).longest, >, 2.5);
  g_assert_cmpuint (read_marks (picture, (Point){ 4, 7.5 }, (Point){ 7, 7.5 }).count, ==, 0);
}

static void
test_punches_are_black (void)
{
  g_autoptr (Picture) picture = print_plan ("8 8\n3\nRO 2\nP 1 1\nP 3 6.5", 1);

  g_assert_cmpfloat (read_grey (picture, (Point){ 0.5, 0.5 }), <, 0.1);
  g_assert_cmpfloat (read_grey (picture, (Point){ 5.85, 2.5 }), <, 0.1);
  g_assert_cmpfloat (read_grey (picture, (Point){ 6.15, 2.5 }), >, 0.9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/faces-differ-in-grey", test_faces_differ_in_grey);
  g_test_add_func ("/pictures/layers-can-be-counted", test_layers_can_be_counted);
  g_test_add_func ("/pictures/valley-has-dashes-and-mountain-dots-too",
                   test_valley_has_dashes_and_mountain_dots_too);
  g_test_add_func ("/pictures/crease-is-thin-and-stops-short", test_crease_is_thin_and_stops_short);
  g_test_add_func ("/pictures/reverse-fold", test_reverse_fold);
  g_test_add_func ("/pictures/hidden-flap-has-an-x-ray-line", test_hidden_flap_has_an_x_ray_line);
  g_test_add_func ("/pictures/waste-and-loose-pieces-are-hatched",
                   test_waste_and_loose_pieces_are_hatched);
  g_test_add_func ("/pictures/punches-are-black", test_punches_are_black);
  return g_test_run ();
}
