#include "pages.h"

#include "pagination.h"
#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

/* In millimetres. */
static const double hairline = 0.15;
static const double mark_gap = 0.5;
static const double bleed = 0.3; /* lets the whole width of a picture's outline show */
static const int ruler_length = 100;
static const double small_print = 2.4;
static const Colour black = { .alpha = 1 };

typedef struct {
  Album album;
  Album *pictures;
  PageSetup setup;
  GArray *pieces;
  cairo_surface_t *ruler;
} Pages;

static Size
measure (const Album *album, guint index)
{
  return paper_get_size (((const Pages *) album)->setup.paper);
}

static void
paint_crop_marks (cairo_t *cr, Box box)
{
  const Polygon outline = polygon_of_box (box);

  for (guint i = 0; i < outline.count; i++) {
    const Point corner = outline.corners[i];
    const Point ways[] = { { corner.x == box.left ? -1 : 1, 0 },
                           { 0, corner.y == box.top ? -1 : 1 } };

    for (gsize j = 0; j < G_N_ELEMENTS (ways); j++)
      pen_trace_line (cr, point_along (corner, ways[j], mark_gap),
                      point_along (corner, ways[j], MARK_ROOM - mark_gap / 2));
  }
  pen_stroke (cr, black, hairline);
}

/* Both pieces get the same line through the middle of their overlap, with a target at each end. */
static void
paint_seam (cairo_t *cr, Point from, Point to)
{
  const double radius = MARK_ROOM / 2 - mark_gap / 2;
  const Point ends[] = { point_lerp (from, to, -MARK_ROOM / 2 / point_distance (from, to)),
                         point_lerp (to, from, -MARK_ROOM / 2 / point_distance (from, to)) };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    pen_trace_disc (cr, ends[i], radius);
    pen_trace_line (cr, (Point){ ends[i].x - radius, ends[i].y },
                    (Point){ ends[i].x + radius, ends[i].y });
    pen_trace_line (cr, (Point){ ends[i].x, ends[i].y - radius },
                    (Point){ ends[i].x, ends[i].y + radius });
  }
  pen_stroke (cr, black, hairline);
  pen_trace_line (cr, from, to);
  pen_stroke_dashed (cr, black, hairline, 1, 1);
}

static void
paint_seams (cairo_t *cr, const Piece *piece, Size whole)
{
  const Box part = piece->part;
  const Box middles = { part.left + piece->overlap.width / 2, part.top + piece->overlap.height / 2,
                        part.right - piece->overlap.width / 2,
                        part.bottom - piece->overlap.height / 2 };

  if (part.top > 0)
    paint_seam (cr, (Point){ part.left, middles.top }, (Point){ part.right, middles.top });
  if (part.bottom < whole.height)
    paint_seam (cr, (Point){ part.left, middles.bottom }, (Point){ part.right, middles.bottom });
  if (part.left > 0)
    paint_seam (cr, (Point){ middles.left, part.top }, (Point){ middles.left, part.bottom });
  if (part.right < whole.width)
    paint_seam (cr, (Point){ middles.right, part.top }, (Point){ middles.right, part.bottom });
}

static void
paint_piece (Pages *self, const Piece *piece, Placing placing, cairo_t *cr, Medium medium)
{
  cairo_save (cr);
  cairo_translate (cr, piece->at.x, piece->at.y);
  if (piece->is_turned)
    cairo_transform (
        cr, &(cairo_matrix_t){
                .xx = 0, .yx = 1, .xy = -1, .yy = 0, .x0 = box_height (piece->part), .y0 = 0 });
  cairo_translate (cr, -piece->part.left, -piece->part.top);

  cairo_save (cr);
  if (piece->count > 1) {
    pen_trace_box (cr, box_grown (piece->part, bleed));
    cairo_clip (cr);
  }
  album_paint_on (self->pictures, piece->picture, cr, medium);
  cairo_restore (cr);

  if (placing.is_true_size && !placing.perforation)
    paint_crop_marks (cr, piece->part);
  paint_seams (cr, piece, album_measure (self->pictures, piece->picture));
  cairo_restore (cr);
}

static void
paint_ruler (cairo_t *cr, Box area, const char *remarks)
{
  const Point zero = { area.left + MARK_ROOM, area.bottom - hairline };
  const Point caption = { zero.x + ruler_length + small_print, area.bottom - FOOTER_ROOM / 2 };
  g_autofree char *advice =
      g_strdup_printf (_ ("This ruler must measure %d mm. Print at actual size."), ruler_length);
  g_autofree char *text = g_strconcat (advice, remarks, NULL);

  pen_trace_line (cr, zero, (Point){ zero.x + ruler_length, zero.y });
  for (int mm = 0; mm <= ruler_length; mm++)
    pen_trace_line (
        cr, (Point){ zero.x + mm, zero.y },
        (Point){ zero.x + mm, zero.y - 1.2 - 0.8 * (mm % 5 == 0) - 1.2 * (mm % 10 == 0) });
  pen_stroke (cr, black, hairline);
  text_draw (cr, text, caption,
             (TextStyle){ .size = small_print,
                          .colour = black,
                          .alignment = ALIGN_LEFT,
                          .width = area.right - caption.x,
                          .height = FOOTER_ROOM });
}

/* Most pages of a long PDF have the same ruler, which it then holds only once. */
static void
paint_recorded_ruler (Pages *self, cairo_t *cr, Box area)
{
  if (!self->ruler) {
    const cairo_rectangle_t extents = { .x = 0,
                                        .y = 0,
                                        .width = ceil (area.right * VIEW_UNITS_PER_MM),
                                        .height = 2 * FOOTER_ROOM * VIEW_UNITS_PER_MM };

    self->ruler = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);

    cairo_t *recorder = cairo_create (self->ruler);

    cairo_scale (recorder, VIEW_UNITS_PER_MM, VIEW_UNITS_PER_MM);
    paint_ruler (recorder, (Box){ area.left, 0, area.right, FOOTER_ROOM }, "");
    cairo_destroy (recorder);
  }
  cairo_translate (cr, 0, area.bottom - FOOTER_ROOM);
  cairo_scale (cr, 1 / VIEW_UNITS_PER_MM, 1 / VIEW_UNITS_PER_MM);
  cairo_set_source_surface (cr, self->ruler, 0, 0);
  cairo_paint (cr);
}

static guint
find_first_piece (const GArray *pieces, guint page)
{
  guint low = 0;

  for (guint high = pieces->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (g_array_index (pieces, Piece, middle).page < page)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Business cards touch, so their marks go first. Each card then covers its neighbours'. */
static void
paint_marks_around_business_cards (const Pages *self, cairo_t *cr, guint first, guint end)
{
  for (guint i = first; i < end; i++) {
    const Piece *piece = &g_array_index (self->pieces, Piece, i);

    if (album_get_placing (self->pictures, piece->picture).perforation)
      paint_crop_marks (cr, box_moved (piece->part, piece->at));
  }
}

static void
paint (Album *album, guint page, cairo_t *cr, Medium medium)
{
  Pages *self = (Pages *) album;
  Box area = printable_area (&self->setup);
  const Point centre = box_centre (area);
  g_autoptr (GString) numbers = g_string_new (NULL);
  const guint first = find_first_piece (self->pieces, page);
  const guint end = find_first_piece (self->pieces, page + 1);
  gboolean has_ruler = FALSE;

  cairo_translate (cr, centre.x + self->setup.offset.x, centre.y + self->setup.offset.y);
  cairo_scale (cr, self->setup.scale, self->setup.scale);
  cairo_translate (cr, -centre.x, -centre.y);
  if (!self->setup.is_perforated)
    paint_marks_around_business_cards (self, cr, first, end);
  for (guint i = first; i < end; i++) {
    const Piece *piece = &g_array_index (self->pieces, Piece, i);
    const Placing placing = album_get_placing (self->pictures, piece->picture);

    paint_piece (self, piece, placing, cr, medium);
    has_ruler |= placing.is_true_size;
    /* A scale correction can shrink the area past the last perforated card, whose place is fixed.
     * The ruler then moves down below it. */
    area.bottom = MAX (area.bottom, piece->at.y + piece_get_size (piece).height + FOOTER_ROOM);
    if (piece->count > 1)
      g_string_append_printf (g_string_append_c (numbers, ' '), _ ("Piece %u of %u."),
                              piece->number, piece->count);
  }
  if (has_ruler && numbers->len == 0 &&
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    paint_recorded_ruler (self, cr, area);
  else if (has_ruler)
    paint_ruler (cr, area, numbers->str);
}

static void
clear (Album *album)
{
  album_free (((Pages *) album)->pictures);
  g_array_unref (((Pages *) album)->pieces);
  g_clear_pointer (&((Pages *) album)->ruler, cairo_surface_destroy);
}

Album *
album_on_pages (Album *pictures, const PageSetup *setup)
{
  static const AlbumClass class = { .measure = measure, .paint = paint, .clear = clear };

  if (!pictures->class->get_placing || setup->paper == PAPER_CARD)
    return pictures;

  Pages *self = album_new (&class, sizeof *self, pictures->subjects);

  self->pictures = pictures;
  self->setup = *setup;
  self->pieces = paginate (pictures, setup);
  self->album.count = g_array_index (self->pieces, Piece, self->pieces->len - 1).page + 1;
  return &self->album;
}
