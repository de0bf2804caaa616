#include "underlay.h"

#include "mask.h"

#include <string.h>

enum {
  MOST_PIXELS_AT_ONCE = 32
};

/* A place where an outline crosses the middle of a row. Those of a row are linked from left to
 * right, and the paper lies between the first and the second, the third and the fourth, and so on.
 */
typedef struct {
  int column;
  guint next; /* 0 after the last, so the first of the array is not used */
} RowCrossing;

/* A colour as it is in the image when opaque, and its opacity from 0 to 255. */
typedef struct {
  guint32 pixel;
  guint opacity;
} Ink;

/* The image has as many pixels in a row as the masks, so one index serves them all. */
struct Underlay {
  const Stage *stage;
  cairo_surface_t *image;
  guint32 *pixels;
  Mask finished; /* 255 where the image is opaque, and 0 elsewhere */

  GArray *holes; /* NULL while there are none */
  Mask hole_mask, rim_mask;
  Ink rim;
  double rim_size;

  RowCrossing *crossings;
  gsize crossing_room;
  guint *first_crossings; /* by row */
};

Underlay *
underlay_new (const Stage *stage, Box box)
{
  Underlay *self = g_new (Underlay, 1);
  const Mask finished = mask_new (stage, box);
  const Camera from_view = finished.from_view;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, finished.stride, finished.height);

  cairo_surface_set_device_scale (image, from_view.scale, from_view.scale);
  cairo_surface_set_device_offset (image, from_view.origin.x, from_view.origin.y);
  cairo_surface_flush (image);
  *self = (Underlay){ .stage = stage,
                      .image = image,
                      .pixels = (guint32 *) cairo_image_surface_get_data (image),
                      .finished = finished,
                      .hole_mask = mask_new (stage, box),
                      .rim_mask = mask_new (stage, box),
                      .first_crossings = g_new0 (guint, finished.height) };
  return self;
}

static guint
to_byte (double part)
{
  return (guint) (255 * CLAMP (part, 0, 1) + 0.5);
}

static Ink
ink_of_colour (Colour colour)
{
  return (Ink){ .pixel = 0xff000000 | to_byte (colour.red) << 16 | to_byte (colour.green) << 8 |
                         to_byte (colour.blue),
                .opacity = to_byte (colour.alpha) };
}

/* Multiplies the first and third bytes of a number by `part` / 255, both at once, and rounds. */
static inline guint32
scale_bytes (guint32 bytes, guint part)
{
  const guint32 product = (bytes & 0xff00ff) * part + 0x800080;

  return (product + (product >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
}

/* Ink shows as far as the pixel is still clear. `shade` is how much of the pixel it covers. */
static inline void
put_under (Underlay *self, gsize index, Ink ink, guint shade)
{
  guint32 *pixel = &self->pixels[index];
  guint part = scale_bytes (scale_bytes (shade, ink.opacity), 255 - (*pixel >> 24));

  if (self->holes)
    part = scale_bytes (part, 255 - self->hole_mask.pixels[index]);
  *pixel += scale_bytes (ink.pixel, part) | scale_bytes (ink.pixel >> 8, part) << 8;
  self->finished.pixels[index] = *pixel >> 24 == 255 ? 255 : 0;
}

typedef struct {
  Underlay *underlay;
  Ink ink;
} Stroking;

static inline void
stroke_pixel (gpointer data, gsize index, int shade)
{
  const Stroking *stroking = data;

  if (shade > 0 && !stroking->underlay->finished.pixels[index])
    put_under (stroking->underlay, index, stroking->ink, shade);
}

void
underlay_stroke (Underlay *self, Segment segment, Colour colour, double width)
{
  Stroking stroking = { .underlay = self, .ink = ink_of_colour (colour) };

  mask_walk_segment (self->finished, segment, width, stroke_pixel, &stroking);
}

/* The first row or column whose middle is past the position. */
static int
find_first_past (double position, int count)
{
  return clamp_to_pixels (position + 0.5, count);
}

/* Adds the crossings of one side to the `count` that there are, and returns the new count. */
static guint
add_crossings (Underlay *self, Segment side, guint count)
{
  const Mask grid = self->finished;
  const Point from = camera_to_view (grid.from_view, side.from);
  const Point to = camera_to_view (grid.from_view, side.to);
  const int top = find_first_past (MIN (from.y, to.y), grid.height);
  const int bottom = find_first_past (MAX (from.y, to.y), grid.height);

  if (top == bottom)
    return count;

  const double slope = (to.x - from.x) / (to.y - from.y);

  if (self->crossing_room <= (gsize) count + grid.height) {
    self->crossing_room = 2 * ((gsize) count + grid.height);
    self->crossings = g_renew (RowCrossing, self->crossings, self->crossing_room);
  }
  for (int row = top; row < bottom; row++) {
    const int column = find_first_past (from.x + slope * (row + 0.5 - from.y), grid.width);
    guint *link = &self->first_crossings[row];

    while (*link && self->crossings[*link].column < column)
      link = &self->crossings[*link].next;
    self->crossings[++count] = (RowCrossing){ .column = column, .next = *link };
    *link = count;
  }
  return count;
}

typedef struct {
  Ink paper, ink;
  const InkPattern *pattern;
} Filling;

/* Two opaque colours, with `part` of 255 of the second. */
static inline guint32
mix (guint32 first, guint32 second, guint part)
{
  return 0xff000000 | (scale_bytes (first, 255 - part) + scale_bytes (second, part)) |
         (scale_bytes (first >> 8, 255 - part) + scale_bytes (second >> 8, part)) << 8;
}

static void
fill_pixels (Underlay *self, const Filling *filling, int row, int left, int count)
{
  const gsize start = (gsize) row * self->finished.stride + left;
  const Camera from_view = self->finished.from_view;
  const InkPattern *pattern = filling->pattern;
  guint8 inks[MOST_PIXELS_AT_ONCE] = { 0 };

  /* Between the edges of a fan there is no room for a pattern to show. */
  if (pattern && (count > 2 || self->pixels[start] == 0))
    pattern->measure_ink (
        pattern->data, camera_to_content (from_view, (Point){ left + 0.5, row + 0.5 }),
        camera_to_content (from_view, (Point){ left + count - 0.5, row + 0.5 }), count, inks);
  for (int i = 0; i < count; i++) {
    const guint32 pixel = inks[i] == 0 ? filling->paper.pixel
                                       : mix (filling->paper.pixel, filling->ink.pixel,
                                              scale_bytes (inks[i], filling->ink.opacity));

    if (!self->holes && self->pixels[start + i] == 0) {
      self->pixels[start + i] = pixel;
      self->finished.pixels[start + i] = 255;
      continue;
    }
    if (self->holes)
      put_under (self, start + i, self->rim, self->rim_mask.pixels[start + i]);
    put_under (self, start + i, (Ink){ .pixel = pixel, .opacity = 255 }, 255);
  }
}

static void
fill_run (Underlay *self, const Filling *filling, int row, int left, int right)
{
  const guint8 *flags = self->finished.pixels + (gsize) row * self->finished.stride;

  while (left < right) {
    const guint8 *unfinished = memchr (flags + left, 0, right - left);
    int count = 1;

    if (!unfinished)
      return;
    left = (int) (unfinished - flags);
    while (count < MOST_PIXELS_AT_ONCE && left + count < right && !flags[left + count])
      count++;
    fill_pixels (self, filling, row, left, count);
    left += count;
  }
}

void
underlay_fill (Underlay *self, const Outline *outline, Colour colour, const InkPattern *pattern)
{
  const Mask grid = self->finished;
  const Box bounds = camera_box_to_view (grid.from_view, outline_get_bounds (outline));
  const int bottom = find_first_past (bounds.bottom, grid.height);
  const Filling filling = { .paper = ink_of_colour (colour),
                            .ink = ink_of_colour (pattern ? pattern->colour : colour),
                            .pattern = pattern };
  guint count = 0;

  for (guint i = 0; i < outline->count; i++)
    count = add_crossings (self, (Segment){ outline->corners[i].at, outline_get_end (outline, i) },
                           count);
  for (int row = find_first_past (bounds.top, grid.height); row < bottom; row++)
    for (guint *first = &self->first_crossings[row]; *first;) {
      const RowCrossing entry = self->crossings[*first];
      const RowCrossing exit = self->crossings[entry.next];

      fill_run (self, &filling, row, entry.column, exit.column);
      *first = exit.next;
    }
}

void
underlay_begin_holes (Underlay *self, GArray *holes, Colour rim, double rim_size)
{
  self->holes = g_array_ref (holes);
  self->rim = ink_of_colour (rim);
  self->rim_size = rim_size;
  for (guint i = 0; i < holes->len; i++) {
    mask_add_disc (self->hole_mask, g_array_index (holes, Disc, i), 1);
    mask_add_disc (self->rim_mask, g_array_index (holes, Disc, i), rim_size);
  }
}

void
underlay_end_holes (Underlay *self)
{
  for (guint i = 0; i < self->holes->len; i++) {
    mask_erase_disc (self->hole_mask, g_array_index (self->holes, Disc, i), 1);
    mask_erase_disc (self->rim_mask, g_array_index (self->holes, Disc, i), self->rim_size);
  }
  g_clear_pointer (&self->holes, g_array_unref);
}

static void
underlay_free (Underlay *self)
{
  cairo_surface_destroy (self->image);
  cairo_surface_destroy (self->finished.image);
  cairo_surface_destroy (self->hole_mask.image);
  cairo_surface_destroy (self->rim_mask.image);
  g_free (self->crossings);
  g_free (self->first_crossings);
  g_free (self);
}

void
underlay_finish (Underlay *self)
{
  cairo_t *cr = self->stage->cr;

  cairo_surface_mark_dirty (self->image);
  cairo_save (cr);
  cairo_set_source_surface (cr, self->image, 0, 0);
  /* At a fractional scale the image is shrunk, which cairo's best filter does too slowly. */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
  underlay_free (self);
}

void
underlay_finish_as_mask (Underlay *self)
{
  cairo_surface_mark_dirty (self->image);
  cairo_mask_surface (self->stage->cr, self->image, 0, 0);
  underlay_free (self);
}
