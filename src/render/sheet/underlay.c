#include "underlay.h"

#include "mask.h"
#include "pen.h"

#include <string.h>

enum {
  MOST_PIXELS_AT_ONCE = 64,

  /* Each faint stroke takes only a part of what is still clear, so a pixel would never quite fill.
   * Where less than this is left, of 255, the stroke takes all of it. */
  LEAST_CLEARNESS = 16,
};

typedef struct {
  int count;
  int columns[2]; /* the first two */
} RowCrossings;

/* A colour as it is in the image when opaque, and its opacity from 0 to 255. */
typedef struct {
  guint32 pixel;
  guint opacity;
} Ink;

/* The image has as many pixels in a row as the masks, so one index serves them all. */
struct Underlay {
  const Stage *stage;
  Box box;
  cairo_surface_t *image;
  guint32 *pixels;
  Mask finished; /* 255 where the image is opaque, and 0 elsewhere */

  GArray *holes;            /* NULL while there are none */
  Mask hole_mask, rim_mask; /* made for the first holes */
  Ink rim;
  double rim_size;

  /* While an outline is being filled, these have the places where it crosses the middle of each
   * row. Most rows have just two. Any more are flagged in the mask, which sorts them for nothing.
   */
  RowCrossings *rows;
  Mask crossings;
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
                      .box = box,
                      .image = image,
                      .pixels = (guint32 *) cairo_image_surface_get_data (image),
                      .finished = finished,
                      .rows = g_new0 (RowCrossings, finished.height),
                      .crossings = mask_new (stage, box) };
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

/* What is written to, apart from the rest so that the compiler can keep it in registers. */
typedef struct {
  guint32 *pixels;
  guint8 *finished;
  const guint8 *holes; /* NULL while there are none */
} Planes;

static Planes
get_planes (const Underlay *self)
{
  return (Planes){ .pixels = self->pixels,
                   .finished = self->finished.pixels,
                   .holes = self->holes ? self->hole_mask.pixels : NULL };
}

/* Ink shows as far as the pixel is still clear. `shade` is how much of the pixel it covers. */
static inline void
put_under (Planes planes, gsize index, Ink ink, guint shade)
{
  const guint32 pixel = planes.pixels[index];
  const guint clearness = 255 - (pixel >> 24);
  guint part = (shade * ink.opacity * clearness + 255 * 255 / 2) / (255 * 255);

  if (planes.holes)
    part = scale_bytes (part, 255 - planes.holes[index]);
  if (clearness - part < LEAST_CLEARNESS)
    part = clearness;
  planes.pixels[index] =
      pixel + (scale_bytes (ink.pixel, part) | scale_bytes (ink.pixel >> 8, part) << 8);
  planes.finished[index] = part == clearness ? 255 : 0;
}

typedef struct {
  Planes planes;
  Ink ink;
} Stroking;

static inline void
stroke_pixel (gpointer data, gsize index, int shade)
{
  const Stroking *stroking = data;

  if (!stroking->planes.finished[index])
    put_under (stroking->planes, index, stroking->ink, shade);
}

void
underlay_stroke (Underlay *self, Segment segment, Colour colour, double width)
{
  Stroking stroking = { .planes = get_planes (self), .ink = ink_of_colour (colour) };

  mask_walk_line (mask_lay_line (&self->finished, segment, width), stroke_pixel, &stroking);
}

/* The colour is opaque, and covers the whole pixel. */
static inline void
finish_pixel (Planes planes, gsize index, guint32 colour)
{
  if (planes.holes || planes.pixels[index] != 0) {
    put_under (planes, index, (Ink){ .pixel = colour, .opacity = 255 }, 255);
    return;
  }
  planes.pixels[index] = colour;
  planes.finished[index] = 255;
}

void
underlay_stroke_roughly (Underlay *self, Segment segment, Colour colour, double width)
{
  const MaskLine line = mask_lay_line (&self->finished, segment, width);
  const Planes planes = get_planes (self);
  const guint32 pixel = ink_of_colour (colour).pixel;

  /* Each pass is one pixel thick. */
  for (gint64 depth = PARTS_IN_A_ROW / 2; depth <= line.thickness; depth += PARTS_IN_A_ROW) {
    gint64 middle = line.edge + depth;

    for (int column = line.first; column < line.end; column++, middle += line.step) {
      const guint64 row = (guint64) middle / PARTS_IN_A_ROW; /* huge above the first */
      const gsize index = column * line.column_stride + row * line.row_stride;

      if (row < (guint64) line.rows && !planes.finished[index])
        finish_pixel (planes, index, pixel);
    }
  }
}

/* The first row or column whose middle is past the position. */
static int
find_first_past (double position, int count)
{
  return clamp_to_pixels (position + 0.5, count);
}

/* Two crossings in one pixel cancel, and those past the last column are not needed. */
static void
flag_crossing (const Mask *grid, int row, int column)
{
  if (column < grid->width)
    grid->pixels[(gsize) row * grid->stride + column] ^= 1;
}

static void
add_crossings (const Underlay *self, Segment side)
{
  const Mask grid = self->crossings;
  const Point from = camera_to_view (grid.from_view, side.from);
  const Point to = camera_to_view (grid.from_view, side.to);
  const int top = find_first_past (MIN (from.y, to.y), grid.height);
  const int bottom = find_first_past (MAX (from.y, to.y), grid.height);
  const double slope = top < bottom ? (to.x - from.x) / (to.y - from.y) : 0;

  for (int row = top; row < bottom; row++) {
    const int column = find_first_past (from.x + slope * (row + 0.5 - from.y), grid.width);
    RowCrossings *crossings = &self->rows[row];

    if (crossings->count < 2)
      crossings->columns[crossings->count] = column;
    else
      flag_crossing (&grid, row, column);
    crossings->count++;
  }
}

/* Finds and erases the row's first crossing from `left` on. It is `right` if there is none. */
static int
take_crossing (guint8 *row, int left, int right)
{
  guint8 *crossing = left < right ? memchr (row + left, 1, right - left) : NULL;

  if (!crossing)
    return right;
  *crossing = 0;
  return (int) (crossing - row);
}

typedef struct {
  Ink paper, ink;
  const InkPattern *pattern;
  Point first_centre; /* of the top left pixel, in the view */
  double pixel_size;
} Filling;

/* Two opaque colours, with `part` of 255 of the second. */
static inline guint32
mix (guint32 first, guint32 second, guint part)
{
  return 0xff000000 | (scale_bytes (first, 255 - part) + scale_bytes (second, part)) |
         (scale_bytes (first >> 8, 255 - part) + scale_bytes (second >> 8, part)) << 8;
}

static void
fill_pixels (const Underlay *self, const Filling *filling, int row, int left, int count)
{
  const gsize start = (gsize) row * self->finished.stride + left;
  const Planes planes = get_planes (self);
  const Ink paper = filling->paper;
  const InkPattern *pattern = filling->pattern;
  guint8 inks[MOST_PIXELS_AT_ONCE] = { 0 };

  /* Between the edges of a fan there is no room for a pattern to show. */
  if (pattern && (count > 2 || planes.pixels[start] == 0))
    pattern->measure_ink (
        pattern->data,
        point_along (filling->first_centre, (Point){ left, row }, filling->pixel_size),
        filling->pixel_size, count, inks);
  for (int i = 0; i < count; i++) {
    const guint32 pixel = inks[i] == 0 ? paper.pixel
                                       : mix (paper.pixel, filling->ink.pixel,
                                              scale_bytes (inks[i], filling->ink.opacity));

    if (planes.holes)
      put_under (planes, start + i, self->rim, self->rim_mask.pixels[start + i]);
    finish_pixel (planes, start + i, pixel);
  }
}

static void
fill_run (const Underlay *self, const Filling *filling, int row, int left, int right)
{
  const guint8 *flags = self->finished.pixels + (gsize) row * self->finished.stride;

  while (left < right) {
    const guint8 *first = memchr (flags + left, 0, right - left);

    if (!first)
      return;
    left = (int) (first - flags);

    const int most = MIN (right - left, MOST_PIXELS_AT_ONCE);
    const guint8 *end = memchr (first, 255, most);
    const int count = end ? (int) (end - first) : most;

    fill_pixels (self, filling, row, left, count);
    left += count;
  }
}

/* The paper lies between the first crossing and the second, the third and the fourth, and so on. */
static void
fill_row (const Underlay *self, const Filling *filling, int row)
{
  const Mask *grid = &self->crossings;
  const int *columns = self->rows[row].columns;
  guint8 *flags = grid->pixels + (gsize) row * grid->stride;

  if (self->rows[row].count == 2) {
    fill_run (self, filling, row, MIN (columns[0], columns[1]), MAX (columns[0], columns[1]));
    return;
  }
  flag_crossing (grid, row, columns[0]);
  flag_crossing (grid, row, columns[1]);
  for (int exit = 0; exit < grid->width;) {
    const int entry = take_crossing (flags, exit, grid->width);

    exit = take_crossing (flags, entry, grid->width);
    fill_run (self, filling, row, entry, exit);
  }
}

void
underlay_fill (Underlay *self, const Outline *outline, Colour colour, const InkPattern *pattern)
{
  const Mask grid = self->crossings;
  const Box bounds = camera_box_to_view (grid.from_view, outline_get_bounds (outline));
  const int bottom = find_first_past (bounds.bottom + 1, grid.height);
  const Filling filling = { .paper = ink_of_colour (colour),
                            .ink = ink_of_colour (pattern ? pattern->colour : colour),
                            .pattern = pattern,
                            .first_centre = camera_to_content (grid.from_view, (Point){ 0.5, 0.5 }),
                            .pixel_size = 1 / grid.from_view.scale };

  for (guint i = 0; i < outline->count; i++)
    add_crossings (self, (Segment){ outline->corners[i].at, outline_get_end (outline, i) });
  for (int row = find_first_past (bounds.top - 1, grid.height); row < bottom; row++) {
    if (self->rows[row].count > 0)
      fill_row (self, &filling, row);
    self->rows[row].count = 0;
  }
}

void
underlay_begin_holes (Underlay *self, GArray *holes, Colour rim, double rim_size)
{
  if (!self->hole_mask.image) {
    self->hole_mask = mask_new (self->stage, self->box);
    self->rim_mask = mask_new (self->stage, self->box);
  }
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
  cairo_surface_destroy (self->crossings.image);
  g_free (self->rows);
  g_free (self);
}

void
underlay_cast_shadow (const Underlay *self, Point offset, Colour colour)
{
  cairo_surface_mark_dirty (self->finished.image);
  pen_set_colour (self->stage->cr, colour);
  cairo_mask_surface (self->stage->cr, self->finished.image, offset.x, offset.y);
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
