#include "commands.h"
#include "fixtures.h"
#include "item.h"
#include "pictures.h"
#include "strip/curve.h"

/* The creases of a strip that is halved again and again, always the same way. */
static char *
dragon_letters (guint count)
{
  char *letters = g_strnfill (count, 'U');

  for (guint number = 1; number <= count; number++)
    if (number >> g_bit_nth_lsf (number, -1) & 2)
      letters[number - 1] = 'D';
  return letters;
}

static Curve *
curve_of (const char *letters, double degrees)
{
  g_autoptr (PleatStrip) strip = strip_of (letters);

  return curve_new (strip, degrees);
}

static void
test_angles (void)
{
  const char *letters = "UDDUUUDU";

  for (int degrees = 0; degrees <= 180; degrees += 15) {
    g_autoptr (Curve) curve = curve_of (letters, degrees);

    g_assert_cmpuint (curve->count, ==, strlen (letters) + 2);
    for (guint i = 0; letters[i]; i++) {
      const Point *p = &curve->corners[i];
      const Point back = { p[0].x - p[1].x, p[0].y - p[1].y };
      const Point on = { p[2].x - p[1].x, p[2].y - p[1].y };

      g_assert_cmpfloat_with_epsilon (back.x * on.x + back.y * on.y, cos (degrees * G_PI / 180),
                                      1e-9);
      /* As y points down, this makes a valley a V. */
      g_assert_cmpfloat_with_epsilon (back.x * on.y - back.y * on.x,
                                      sin (degrees * G_PI / 180) * (letters[i] == 'U' ? 1 : -1),
                                      1e-9);
      g_assert_true (box_holds (curve->bounds, p[2]));
    }
  }
}

/* Each dragon is the one before, and that again turned a right angle about its end. */
static void
test_dragon (void)
{
  g_autofree char *letters = dragon_letters (PLEAT_MAX_CREASES);
  g_autoptr (Curve) curve = curve_of (letters, 90);
  const Point *corners = curve->corners;

  for (guint half = 1; 2 * half < curve->count; half *= 2)
    for (guint i = 1; i <= half; i++) {
      const Point pivot = corners[half];
      const Point turned = { pivot.x - (corners[half - i].y - pivot.y),
                             pivot.y + (corners[half - i].x - pivot.x) };

      g_assert_cmpfloat (point_distance (corners[half + i], turned), <, 1e-6);
    }
  g_assert_cmpfloat_with_epsilon (point_distance (corners[0], corners[curve->count - 1]), 256,
                                  1e-6);
}

/* There is ink in the middle of every panel, and none in the squares beside it. */
static void
test_pixels (void)
{
  g_autofree char *letters = dragon_letters (127);
  g_autoptr (Curve) curve = curve_of (letters, 90);
  const Size size = { 700, 700 };
  g_auto (Stage) stage =
      test_stage_new (size, camera_fit (curve->bounds, box_grown (box_of_size (size), -60), 50));

  curve_paint (&stage, curve);
  for (guint i = 0; i + 1 < curve->count; i++) {
    const Point from = curve->corners[i];
    const Point middle = point_lerp (from, curve->corners[i + 1], 0.5);
    const Point across = { middle.y - from.y, from.x - middle.x };

    g_assert_false (colours_match (stage_get_colour (&stage, middle), stage.palette->desk));
    assert_colour (&stage, middle.x + across.x, middle.y + across.y, stage.palette->desk);
    assert_colour (&stage, middle.x - across.x, middle.y - across.y, stage.palette->desk);
  }
}

/* The picture is inked where the dragon lies, and white away from it. */
static void
assert_shows_curve (Picture *picture, const Curve *curve)
{
  const Size size = picture_get_size (picture);
  const Colour white = colour_of_rgb (0xffffff);
  Box ink = BOX_EMPTY;
  guint inked = 0;
  guint hits = 0;

  for (int y = 0; y < (int) size.height; y++)
    for (int x = 0; x < (int) size.width; x++)
      if (!colours_match (picture_get_colour (picture, (Point){ x, y }), white)) {
        ink = box_including (ink, (Point){ x + 0.5, y + 0.5 });
        inked++;
      }

  const Camera camera = camera_fit (curve->bounds, ink, INFINITY);

  for (guint i = 0; i < curve->count; i++)
    hits += !colours_match (
        picture_get_colour (picture, camera_to_view (camera, curve->corners[i])), white);
  g_assert_cmpfloat (MAX (box_width (ink), box_height (ink)), >, 0.7 * size.width);
  g_assert_cmpfloat (hits, >, 0.9 * curve->count);
  /* A dragon has two panels to a unit of area. */
  g_assert_cmpfloat_with_epsilon (inked / (camera.scale * camera.scale) / curve->count, 0.5, 0.15);
}

static void
test_exports (void)
{
  g_autofree char *letters = dragon_letters (PLEAT_MAX_CREASES);
  g_autoptr (Curve) curve = curve_of (letters, 90);

  assert_output ("pleat-cli strip --angle 90 --dpi 100 -o c.png", letters, "");
  assert_output ("pleat-cli strip --angle 90 --paper a4 -o c.pdf", letters, "");
  assert_output ("pleat-cli strip --angle 90 -o c.svg", letters, "");

  g_autoptr (Picture) png = picture_from_png ("c.png");
  g_autoptr (Picture) pdf = picture_from_pdf ("c.pdf", 1, 100);

  assert_shows_curve (png, curve);
  assert_shows_curve (pdf, curve);
  assert_output ("grep -c 'width=\"180mm\" height=\"180mm\"' c.svg", "", "1\n");
  assert_output ("grep 'stroke=\\|stroke:' c.svg | grep -o ' L ' | wc -l", "", "65536\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/angles", test_angles);
  g_test_add_func ("/curve/dragon", test_dragon);
  g_test_add_func ("/curve/pixels", test_pixels);
  g_test_add_func ("/curve/exports", test_exports);
  return g_test_run ();
}
