/* Where a painter paints. "Content" is in the subject's own units, such as cells or millimetres;
 * the "view" is in pixels, or on paper in units of about that size. */
#pragma once

#include "geometry.h"
#include "palette.h"

#include <cairo.h>
#include <pleat/pleat.h>

typedef struct {
  double scale;
  Point origin; /* the content's (0, 0), in the view */
} Camera;

/* A screen can be zoomed and must keep up with the pointer, so it may simplify what is too small or
 * too much to show, and its lines are moved onto whole pixels. Paper, which stands for every file
 * and printer, gets everything: what is small there is drawn finer. */
typedef enum {
  MEDIUM_PAPER,
  MEDIUM_SCREEN,
  MEDIUM_PREVIEW, /* paper shown on a screen: it simplifies only what would take seconds */
} Medium;

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  Camera camera;
  Box view; /* what lies outside need not be painted */
  Medium medium;
  gboolean omits_marks; /* paper is drawn without marks or shadows, as in a small diagram */
  int pixel_density;    /* pixels to a view unit, on a screen; 0 counts as 1 */
  gboolean is_hurried;  /* a frame follows the pointer, so it has coarser edges and fewer shadows */
} Stage;

static inline gboolean
stage_is_screen (const Stage *stage)
{
  return stage->medium == MEDIUM_SCREEN;
}

static inline Box
box_from_frame (PleatFrame frame)
{
  return (Box){ frame.left, frame.top, frame.right, frame.bottom };
}

/* Centres the content in the room, as large as fits. */
Camera camera_fit (Box content, Box room, double largest_scale);

static inline Point
camera_to_view (Camera camera, Point content)
{
  return point_along (camera.origin, content, camera.scale);
}

Point camera_to_content (Camera camera, Point view);
Box camera_box_to_view (Camera camera, Box content);

Box stage_visible_content (const Stage *stage);

/* On a screen, the centre of the point's pixel, where a thin line is sharp. On paper, the point. */
Point stage_snap (const Stage *stage, Point view);

/* From content to the view, snapped in that way. */
Point stage_place (const Stage *stage, Point content);
Box stage_place_box (const Stage *stage, Box content);

/* A clear image that covers the part of the box that is in view. It has the view's coordinates, and
 * the screen's density. */
cairo_surface_t *stage_new_image (const Stage *stage, Box box, cairo_format_t format);

/* Aborts unless the status is PLEAT_OK. Painters are given only valid objects, so the library can
 * fail only for lack of memory, where GLib aborts too. */
void require_ok (PleatStatus status);

/* Edges and corners take turns round the frame. */
static inline gboolean
side_is_corner (PleatSide side)
{
  return side % 2 == 1;
}
