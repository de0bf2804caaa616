#include "strip-album.h"

#include "curve.h"
#include "profile-paint.h"
#include "ribbon.h"
#include "text.h"

#include <stdlib.h>

static const Size picture_size = { 180, 120 };
static const double margin = 32;
static const double caption_height = 44;
static const double largest_panel = 160;
static const gsize longest_caption = 240;

typedef struct {
  Album album;
  size_t folds_shown;
  double degrees;
} StripAlbum;

static Size
measure (const Album *album, guint index)
{
  return picture_size;
}

static void
paint_answer (const Stage *stage, const PleatStrip *strip, Box room)
{
  char *answer = NULL;

  require_ok (pleat_strip_print_folds (strip, &answer));

  g_autofree char *caption = g_strdup_printf ("%.*s%s", (int) longest_caption, g_strchomp (answer),
                                              strlen (answer) > longest_caption ? "…" : "");

  text_draw (stage->cr, caption, box_centre (room),
             (TextStyle){ .size = 18,
                          .colour = stage->palette->ink,
                          .bold = TRUE,
                          .width = box_width (room),
                          .height = box_height (room) });
  free (answer);
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const PleatStrip *strip = album->subjects->pdata[index];
  g_autoptr (Profile) profile = profile_new (
      strip, MIN (((StripAlbum *) album)->folds_shown, pleat_strip_count_folds (strip)));
  const StripPose pose = strip_pose_between (profile, NULL, 0);
  Stage stage = stage_for_diagram (cr, medium, picture_size);
  const Box room = box_grown (stage.view, -margin);

  paint_answer (&stage, strip,
                (Box){ room.left, room.bottom - caption_height, room.right, room.bottom });

  stage.camera = camera_fit (profile->bounds,
                             (Box){ room.left, room.top + RIBBON_HEIGHT + 1.5 * margin, room.right,
                                    room.bottom - caption_height - margin },
                             largest_panel);
  strip_pose_paint (&stage, &pose);
  profile_paint_labels (&stage, profile, TRUE);

  stage.view = (Box){ room.left, room.top, room.right, room.top + RIBBON_HEIGHT };
  stage.camera = camera_fit (ribbon_get_bounds (strip), stage.view, RIBBON_WIDEST_PANEL);
  ribbon_paint (&stage,
                &(Ribbon){ .strip = strip,
                           .span = { .first = 0, .count = pleat_strip_count_creases (strip) },
                           .next = NO_CREASE });
}

Album *
album_of_strips (GPtrArray *strips, size_t folds_shown)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint,
    .get_placing = place_as_diagram,
    .data = ALBUM_DATA_STRIPS,
  };
  StripAlbum *self = album_new (&class, sizeof *self, strips);

  self->folds_shown = folds_shown;
  return &self->album;
}

static Size
measure_curve (const Album *album, guint index)
{
  return (Size){ picture_size.width, picture_size.width };
}

static void
paint_curve (Album *album, guint index, cairo_t *cr, Medium medium)
{
  g_autoptr (Curve) curve =
      curve_new (album->subjects->pdata[index], ((StripAlbum *) album)->degrees);
  Stage stage = stage_for_diagram (cr, medium, measure_curve (album, index));

  stage.camera = camera_fit (curve->bounds, box_grown (stage.view, -margin), largest_panel);
  curve_paint (&stage, curve);
}

Album *
album_of_curves (GPtrArray *strips, double degrees)
{
  static const AlbumClass class = { .measure = measure_curve,
                                    .paint = paint_curve,
                                    .get_placing = place_as_diagram };
  StripAlbum *self = album_new (&class, sizeof *self, strips);

  self->degrees = degrees;
  return &self->album;
}
