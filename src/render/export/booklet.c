#include "booklet.h"

#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

static const double heading_height = 56;
static const double caption_height = 30;
static const double diagram_padding = 22;

typedef struct {
  Album album;
  const BookletClass *class;
  Size size;
  guint *ends; /* by subject: one past its last page */
} Booklet;

static Box
get_room (Size size)
{
  Box room =
      box_grown ((Box){ 0, 0, size.width * VIEW_UNITS_PER_MM, size.height * VIEW_UNITS_PER_MM },
                 -BOOKLET_MARGIN);

  room.top += heading_height;
  return room;
}

static Size
measure (const Album *album, guint index)
{
  return ((const Booklet *) album)->size;
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const Booklet *self = (Booklet *) album;
  const Stage stage = stage_for_diagram (cr, medium, self->size);
  guint subject = 0;

  while (self->ends[subject] <= index)
    subject++;
  self->class->paint_page (album->subjects->pdata[subject],
                           index - (subject > 0 ? self->ends[subject - 1] : 0), &stage,
                           get_room (self->size));
}

static void
clear (Album *album)
{
  g_free (((Booklet *) album)->ends);
}

Album *
booklet_new (const BookletClass *class, GPtrArray *subjects, Paper paper)
{
  static const AlbumClass album_class = { .measure = measure, .paint = paint, .clear = clear };
  Booklet *self = album_new (&album_class, sizeof *self, subjects);

  self->class = class;
  self->size = paper_get_size (paper);
  self->ends = g_new (guint, subjects->len);
  self->album.count = 0;
  for (guint i = 0; i < subjects->len; i++) {
    self->album.count += class->count_pages (subjects->pdata[i], get_room (self->size));
    self->ends[i] = self->album.count;
  }
  return &self->album;
}

void
booklet_paint_heading (const Stage *stage, Box room, const char *title, const char *aside)
{
  const double y = room.top - heading_height * 0.75;
  TextStyle style = { .size = 22,
                      .colour = stage->palette->ink,
                      .bold = TRUE,
                      .alignment = ALIGN_LEFT,
                      .width = box_width (room) * 0.48,
                      .height = 32 };

  if (title)
    text_draw (stage->cr, title, (Point){ room.left, y }, style);
  style.size = 14;
  style.bold = FALSE;
  style.alignment = ALIGN_RIGHT;
  if (aside)
    text_draw (stage->cr, aside, (Point){ room.right, y }, style);
}

void
booklet_paint_heading_to_sign (const Stage *stage, Box room, const char *title)
{
  g_autofree char *name_line = g_strconcat (_ ("Name:"), " ______________________________", NULL);

  booklet_paint_heading (stage, room, title, name_line);
}

Box
booklet_get_cell (Box room, guint across, guint down, guint index)
{
  const Size size = { box_width (room) / across, box_height (room) / down };
  const guint row = index / across;

  return box_moved (box_of_size (size), (Point){ room.left + (index % across) * size.width,
                                                 room.top + row * size.height });
}

void
booklet_paint_rule (const Stage *stage, Box cell)
{
  pen_trace_line (stage->cr, (Point){ cell.left, cell.top }, (Point){ cell.right, cell.top });
  pen_stroke (stage->cr, stage->palette->faint_ink, 0.6);
}

Box
booklet_frame_diagram (const Stage *stage, Box cell, guint number, const char *caption)
{
  const Box frame = box_grown (cell, -5);
  const double y = frame.top + caption_height / 2 + 2;
  g_autofree char *digits = g_strdup_printf ("%u", number);

  pen_trace_rounded_box (stage->cr, frame, 8);
  pen_stroke (stage->cr, colour_mixed (stage->palette->desk, stage->palette->ink, 0.25), 1);
  text_draw (
      stage->cr, digits, (Point){ frame.left + 12, y },
      (TextStyle){
          .size = 17, .colour = stage->palette->ink, .bold = TRUE, .alignment = ALIGN_LEFT });
  text_draw (stage->cr, caption, (Point){ frame.right - 12, y },
             (TextStyle){ .size = 12,
                          .colour = stage->palette->ink,
                          .alignment = ALIGN_RIGHT,
                          .width = box_width (frame) * 0.75,
                          .height = caption_height });
  return (Box){ frame.left + diagram_padding, frame.top + caption_height + diagram_padding / 2,
                frame.right - diagram_padding, frame.bottom - diagram_padding };
}

void
booklet_paint_legend (const Stage *stage, Point centre)
{
  const char *const meanings[] = { [PLEAT_VALLEY] = _ ("Valley: fold towards you"),
                                   [PLEAT_MOUNTAIN] = _ ("Mountain: fold away from you") };
  const double column = 300;
  const double sample = 48;

  for (PleatCrease kind = PLEAT_VALLEY; kind <= PLEAT_MOUNTAIN; kind++) {
    const double x = centre.x + column * ((int) kind - 1);

    pen_trace_line (stage->cr, (Point){ x, centre.y }, (Point){ x + sample, centre.y });
    pen_stroke_crease (stage, kind, 1.6);
    text_draw (stage->cr, meanings[kind], (Point){ x + sample + 10, centre.y },
               (TextStyle){ .size = 13,
                            .colour = stage->palette->ink,
                            .alignment = ALIGN_LEFT,
                            .width = column - sample - 20,
                            .height = 20 });
  }
}
