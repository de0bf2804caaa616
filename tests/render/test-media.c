/* Paper gets everything, and a screen that simplifies still shows that there is something. */
#include "commands.h"
#include "fixtures.h"
#include "pen.h"
#include "pictures.h"
#include "pixels.h"
#include "sheet/sheet-paint.h"
#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "strip/ribbon.h"

static const char many_creases[] = "82 82\n15\nRO 41\nRO 20\nRO 10\nRO 5\nRO 3\nRO 1\nRO 1\n"
                                   "BO 41\nBO 20\nBO 10\nBO 5\nBO 3\nBO 1\nBO 1\nTLO 1\n";

/* Paper seen through a lens: each view unit is several pixels. */
static Stage
magnify_paper (Size view, Camera camera, Size times)
{
  Stage stage =
      test_stage_new ((Size){ view.width * times.width, view.height * times.height }, camera);

  cairo_scale (stage.cr, times.width, times.height);
  stage.view = box_of_size (view);
  stage.medium = MEDIUM_PAPER;
  stage.palette = palette_for (THEME_PRINT);
  pen_set_colour (stage.cr, stage.palette->desk);
  cairo_paint (stage.cr);
  return stage;
}

static gboolean
is_red (Colour colour)
{
  return colour.red > colour.green + 0.2;
}

static gboolean
is_blue (Colour colour)
{
  return colour.blue > colour.red + 0.05;
}

static int
count_along (Picture *picture, Point from, Point to, gboolean (*is_wanted) (Colour))
{
  const int samples = 16;
  int count = 0;

  for (int i = 0; i < samples; i++)
    count += is_wanted (picture_get_colour (
        picture, point_lerp (from, to, lerp (0.15, 0.85, (double) i / samples))));
  return count;
}

/* The SVG says where the creases are. Each must be in the picture, in its colour. */
static void
assert_shows_every_crease (Picture *picture)
{
  g_autofree char *lines = output_of (
      "pleat-cli sheet -o out.svg && grep -E '#ff0000|#0000ff' out.svg | cut -d'\"' -f2,4,6,8,14",
      many_creases);
  g_auto (GStrv) creases = g_strsplit (g_strchomp (lines), "\n", -1);
  const Camera camera = { .scale = picture_get_size (picture).width / 8200 };

  g_assert_cmpuint (g_strv_length (creases), >, 20000);
  for (guint i = 0; creases[i]; i++) {
    g_auto (GStrv) fields = g_strsplit (creases[i], "\"", -1);
    const Point from = { g_ascii_strtod (fields[0], NULL), g_ascii_strtod (fields[1], NULL) };
    const Point to = { g_ascii_strtod (fields[2], NULL), g_ascii_strtod (fields[3], NULL) };

    g_assert_cmpint (count_along (picture, camera_to_view (camera, from),
                                  camera_to_view (camera, to),
                                  g_str_equal (fields[4], "stroke:#ff0000") ? is_red : is_blue),
                     >=, 4);
  }
}

static void
test_png_has_every_crease (void)
{
  assert_output ("pleat-cli sheet --creases --dpi 508 -o out.png", many_creases, "");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  assert_shows_every_crease (picture);
}

static void
test_pdf_has_every_crease (void)
{
  assert_output ("pleat-cli sheet --creases --paper card -o out.pdf", many_creases, "");

  g_autoptr (Picture) picture = picture_from_pdf ("out.pdf", 1, 508);

  assert_shows_every_crease (picture);
}

static guint
count_changed_pixels (const Stage *a, const Stage *b, Box box)
{
  guint count = 0;

  for (int y = (int) box.top; y < box.bottom; y++)
    for (int x = (int) box.left; x < box.right; x++)
      count += !colours_match (picture_get_colour (cairo_get_target (a->cr), (Point){ x, y }),
                               picture_get_colour (cairo_get_target (b->cr), (Point){ x, y }));
  return count;
}

static void
test_screen_never_shows_creases_as_blank (void)
{
  PleatModel *model = model_of (many_creases);
  g_autoptr (SheetScene) folded =
      sheet_scene_new_from_model (model, pleat_model_count_moves (model));
  g_autoptr (SheetScene) opened = sheet_scene_new_opened (folded);
  g_autoptr (SheetScene) fresh = sheet_scene_new_from_model (model, 0);
  const Size view = { 160, 160 };

  for (int scale = 2; scale <= 32; scale *= 2) {
    g_auto (Stage) creased = test_stage_new (view, (Camera){ .scale = scale });
    g_auto (Stage) blank = test_stage_new (view, (Camera){ .scale = scale });

    sheet_paint (&creased, opened);
    sheet_paint (&blank, fresh);
    for (int y = 0; y < view.height; y += 40)
      for (int x = 0; x < view.width; x += 40)
        g_assert_cmpuint (count_changed_pixels (&creased, &blank, (Box){ x, y, x + 40, y + 40 }), >,
                          40);
  }
  pleat_model_free (model);
}

static void
test_small_cells_keep_their_lines_and_marks (void)
{
  g_autoptr (SheetScene) scene = scene_of ("9 12\n1\nRO 4");
  const Camera camera = { .scale = 2 };
  const double pixels = 100; /* to a cell */
  g_auto (Stage) stage = magnify_paper ((Size){ 16, 18 }, camera, (Size){ 50, 50 });
  Picture *picture = cairo_get_target (stage.cr);

  sheet_paint (&stage, scene);
  for (int row = 1; row < 8; row++)
    for (int column = 1; column < 7; column++) {
      const PleatFace face = column < 4 ? PLEAT_FRONT : PLEAT_BACK;
      const FaceColours colours = stage.palette->faces[face];
      const Point corner = { column * pixels, row * pixels };
      /* An asterisk's strokes cross at its centre, and a hash's beside it. */
      const double mark = face == PLEAT_FRONT ? 50 : 55;

      g_assert_true (colours_match (
          picture_get_colour (picture, point_along (corner, (Point){ 1, 1 }, mark)), colours.mark));
      g_assert_true (colours_match (
          picture_get_colour (picture, point_along (corner, (Point){ 1, 1 }, 30)), colours.paper));
      g_assert_false (colours_match (
          picture_get_colour (picture, point_along (corner, (Point){ 1, 0 }, 50)), colours.paper));
    }
}

static void
test_thick_pile_keeps_every_layer (void)
{
  const int layers = 256;
  g_autoptr (GString) zigzag = g_string_new (NULL);

  for (int i = 1; i < layers; i++)
    g_string_append_c (zigzag, "UD"[i % 2]);

  PleatStrip *strip = solved_strip_of (zigzag->str);
  g_autoptr (Profile) profile = profile_new (strip, pleat_strip_count_folds (strip));
  const StripPose pose = strip_pose_between (profile, NULL, 0);
  g_auto (Stage) stage = magnify_paper (
      (Size){ 100, 100 }, camera_fit (profile->bounds, (Box){ 5, 5, 95, 95 }, INFINITY),
      (Size){ 1, 30 });
  gboolean was_desk = TRUE;
  int seen = 0;

  strip_pose_paint (&stage, &pose);
  for (int y = 0; y < 3000; y++) {
    const gboolean is_desk = colours_match (
        picture_get_colour (cairo_get_target (stage.cr), (Point){ 50, y }), stage.palette->desk);

    seen += was_desk && !is_desk;
    was_desk = is_desk;
  }
  g_assert_cmpint (seen, ==, layers);
  pleat_strip_free (strip);
}

static void
test_crowded_ribbon_keeps_every_crease (void)
{
  const int count = 300;
  const double times = 20;
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_c (letters, i % 7 < 3 ? 'U' : 'D');

  PleatStrip *strip = strip_of (letters->str);
  const Camera camera = { .scale = 0.5, .origin = { 10, 0 } };
  g_auto (Stage) stage = magnify_paper ((Size){ 170, RIBBON_HEIGHT }, camera, (Size){ times, 1 });

  ribbon_paint (
      &stage,
      &(Ribbon){ .strip = strip, .span = { .first = 0, .count = count }, .next = NO_CREASE });
  for (int i = 0; i < count; i++) {
    const gboolean is_valley = letters->str[i] == 'U';
    const Point pixel = { times * camera_to_view (camera, (Point){ i + 1, 0 }).x,
                          RIBBON_HEIGHT / 2 + (is_valley ? 10 : -10) };

    g_assert_true (colours_match (picture_get_colour (cairo_get_target (stage.cr), pixel),
                                  is_valley ? stage.palette->valley : stage.palette->mountain));
  }
  pleat_strip_free (strip);
}

static void
test_longest_ribbon_is_not_blank (void)
{
  g_autofree char *letters = g_strnfill (PLEAT_MAX_CREASES, 'D');
  PleatStrip *strip = strip_of (letters);
  g_auto (Stage) stage = magnify_paper (
      (Size){ 600, RIBBON_HEIGHT }, (Camera){ .scale = 600.0 / PLEAT_MAX_CREASES }, (Size){ 1, 1 });

  ribbon_paint (&stage, &(Ribbon){ .strip = strip,
                                   .span = { .first = 0, .count = PLEAT_MAX_CREASES },
                                   .next = NO_CREASE });
  g_assert_true (is_red (
      picture_get_colour (cairo_get_target (stage.cr), (Point){ 300, RIBBON_HEIGHT / 2 - 10 })));
  pleat_strip_free (strip);
}

static Stage
make_screen (Size view, int density)
{
  Stage stage = test_stage_new ((Size){ view.width * density, view.height * density },
                                (Camera){ .scale = 1 });

  cairo_scale (stage.cr, density, density);
  stage.view = box_of_size (view);
  stage.pixel_density = density;
  return stage;
}

/* Black has been painted on both. No pixel may be far out, and they must have used about as much
 * ink. */
static void
assert_look_alike (const Stage *stage, const Stage *reference, double most_apart)
{
  const Size size = picture_get_size (cairo_get_target (stage->cr));
  double ink = 0;
  double reference_ink = 0;

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++) {
      const double own = picture_get_colour (cairo_get_target (stage->cr), (Point){ x, y }).red;
      const double other =
          picture_get_colour (cairo_get_target (reference->cr), (Point){ x, y }).red;

      g_assert_cmpfloat_with_epsilon (own, other, most_apart);
      ink += stage->palette->desk.red - own;
      reference_ink += stage->palette->desk.red - other;
    }
  g_assert_cmpfloat (reference_ink, >, 100);
  g_assert_cmpfloat_with_epsilon (ink / reference_ink, 1, 0.04);
}

/* The marks stand in rows, and those of the first and last hang over the view's border. */
static void
test_pixels_match_cairo (void)
{
  const Size view = { 120, 120 };
  const Colour black = colour_of_rgb (0);

  for (int density = 1; density <= 2; density++) {
    g_auto (Stage) lines = make_screen (view, density);
    g_auto (Stage) cairo_lines = make_screen (view, density);
    g_auto (Stage) dots = make_screen (view, density);
    g_auto (Stage) cairo_dots = make_screen (view, density);
    g_autoptr (GArray) segments = g_array_new (FALSE, FALSE, sizeof (Segment));
    g_autoptr (GArray) discs = g_array_new (FALSE, FALSE, sizeof (Disc));

    for (int i = 0; i < 121; i++) {
      const int row = i / 11;
      const Point centre = { i % 11 * 12.1, row * 12.1 };
      const Point way = { cos (i), sin (i) };
      const Segment segment = { point_along (centre, way, -5), point_along (centre, way, 5) };
      const Disc disc = disc_around (centre, 1 + i % 5);

      g_array_append_val (segments, segment);
      g_array_append_val (discs, disc);
      pen_trace_line (cairo_lines.cr, segment.from, segment.to);
      pen_trace_disc (cairo_dots.cr, centre, disc.across.x);
    }
    pen_stroke (cairo_lines.cr, black, 1);
    pen_fill (cairo_dots.cr, black);
    pixels_stroke_segments (&lines, segments, black, 1);
    pen_set_colour (dots.cr, black);
    pixels_paint_discs (&dots, dots.view, discs, 1);
    assert_look_alike (&lines, &cairo_lines, 0.55); /* the ends differ */
    assert_look_alike (&dots, &cairo_dots, 0.2);
  }
}

static void
test_small_curve_shows_every_panel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *letters = g_strnfill (PLEAT_MAX_CREASES, 'D');

  for (int i = 0; letters[i]; i++)
    letters[i] = g_rand_boolean (random) ? 'U' : 'D';

  PleatStrip *strip = strip_of (letters);
  g_autoptr (Curve) curve = curve_new (strip, 90);
  g_auto (Stage) stage = test_stage_new (
      (Size){ 820, 820 }, camera_fit (curve->bounds, (Box){ 10, 10, 810, 810 }, INFINITY));

  g_assert_cmpfloat (stage.camera.scale, >, 1.5);
  curve_paint (&stage, curve);
  for (guint i = 1; i < curve->count; i++)
    g_assert_false (colours_match (
        stage_get_colour (&stage, point_lerp (curve->corners[i - 1], curve->corners[i], 0.5)),
        stage.palette->desk));
  pleat_strip_free (strip);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/media/png-has-every-crease", test_png_has_every_crease);
  g_test_add_func ("/media/pdf-has-every-crease", test_pdf_has_every_crease);
  g_test_add_func ("/media/screen-never-shows-creases-as-blank",
                   test_screen_never_shows_creases_as_blank);
  g_test_add_func ("/media/small-cells-keep-their-lines-and-marks",
                   test_small_cells_keep_their_lines_and_marks);
  g_test_add_func ("/media/thick-pile-keeps-every-layer", test_thick_pile_keeps_every_layer);
  g_test_add_func ("/media/crowded-ribbon-keeps-every-crease",
                   test_crowded_ribbon_keeps_every_crease);
  g_test_add_func ("/media/longest-ribbon-is-not-blank", test_longest_ribbon_is_not_blank);
  g_test_add_func ("/media/pixels-match-cairo", test_pixels_match_cairo);
  g_test_add_func ("/media/small-curve-shows-every-panel", test_small_curve_shows_every_panel);
  return g_test_run ();
}
