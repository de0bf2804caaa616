#include "ribbon.h"

#include "pen.h"
#include "text.h"

/* In view units. */
static const double paper_height = 48;
static const double label_offset = 39;
static const double least_panel_for_letters = 10;
static const double least_panel_for_dashes = 6;
static const double digit_width = 9;
static const double bar_spacing = 3;
static const double thinnest_bar = 0.1; /* cairo drops lines that are much finer */

Box
ribbon_get_bounds (const PleatStrip *strip)
{
  return (Box){ 0, 0, (double) pleat_strip_count_creases (strip) + 1, 0 };
}

size_t
span_pick_crease (PleatSpan span, double x)
{
  const double from_first = x - (double) span.first;

  if (span.count == 0 || from_first < 0 || from_first > (double) span.count + 1)
    return NO_CREASE;
  return span.first + (size_t) CLAMP (round (from_first), 1, (double) span.count) - 1;
}

PleatSpan
span_in_view (const Stage *stage, PleatSpan span)
{
  const Box visible = stage_visible_content (stage);
  const double first =
      CLAMP (floor (visible.left) - 1, (double) span.first, (double) (span.first + span.count));
  const double end = CLAMP (ceil (visible.right), first, (double) (span.first + span.count));

  return (PleatSpan){ .first = (size_t) first, .count = (size_t) (end - first) };
}

void
crease_paint_letter (const Stage *stage, PleatCrease crease, Point centre)
{
  const gboolean is_valley = crease == PLEAT_VALLEY;

  text_draw_letters (stage->cr, &(Letter){ .character = is_valley ? 'U' : 'D', .centre = centre },
                     1,
                     (TextStyle){ .size = CLAMP (stage->camera.scale, 11, 17),
                                  .colour = is_valley ? stage->palette->desk_valley
                                                      : stage->palette->desk_mountain,
                                  .bold = TRUE });
}

void
crease_paint_number (const Stage *stage, size_t number, Point centre)
{
  g_autofree char *digits = g_strdup_printf ("%zu", number);

  text_draw (stage->cr, digits, centre,
             (TextStyle){ .size = 13, .colour = stage->palette->faint_ink });
}

size_t
crease_space_numbers (const Stage *stage, size_t count)
{
  const double panels_needed =
      (ceil (log10 ((double) count + 1)) + 0.7) * digit_width / stage->camera.scale;
  size_t every = 1;

  for (int turn = 0; (double) every < panels_needed; turn++)
    every *= turn % 2 == 0 ? 5 : 2;
  return every;
}

void
crease_paint_ring (const Stage *stage, Point centre, double height, Colour colour)
{
  const double width = CLAMP (stage->camera.scale * 0.8, 8, 34);

  pen_trace_rounded_box (stage->cr, box_around (centre, (Size){ width, height }),
                         MIN (width / 2, 8));
  pen_fill_and_stroke (stage->cr, colour_faded (colour, 0.1), colour, 2);
}

/* `border` counts panels from the left end, and `down` view units from the ribbon's middle. */
static Point
locate (const Stage *stage, size_t border, double down)
{
  const double x = camera_to_view (stage->camera, (Point){ (double) border, 0 }).x;

  /* Cairo's coordinates overflow far outside the view. */
  return stage_snap (stage, (Point){ CLAMP (x, stage->view.left - RIBBON_HEIGHT,
                                            stage->view.right + RIBBON_HEIGHT),
                                     box_centre (stage->view).y + down });
}

static Box
locate_panels (const Stage *stage, size_t first, size_t end)
{
  const Point from = locate (stage, first, -paper_height / 2);
  const Point to = locate (stage, end, paper_height / 2);

  return (Box){ from.x, from.y, to.x, to.y };
}

static gboolean
has_letter (const Ribbon *ribbon, size_t index)
{
  return !ribbon->is_blank || !ribbon->is_blank[index];
}

static void
paint_crease_lines (const Stage *stage, const Ribbon *ribbon, PleatSpan shown)
{
  const gboolean dashed = stage->camera.scale >= least_panel_for_dashes;
  /* Where creases crowd, a screen shows some of them, and paper shows all in finer lines. */
  const size_t stride =
      stage_is_screen (stage) ? (size_t) ceil (bar_spacing / stage->camera.scale) : 1;
  const double bar_width = CLAMP (stage->camera.scale * (double) stride / 2, thinnest_bar, 1);

  for (PleatCrease kind = PLEAT_VALLEY; kind <= PLEAT_MOUNTAIN; kind++) {
    /* Too close for dashes, valleys fill the lower half and mountains the upper. */
    const double top = dashed || kind == PLEAT_MOUNTAIN ? -paper_height / 2 : 0;
    const double bottom = dashed || kind == PLEAT_VALLEY ? paper_height / 2 : 0;

    for (size_t index = shown.first - shown.first % stride; index < shown.first + shown.count;
         index += stride)
      if (pleat_strip_get_crease (ribbon->strip, index) == kind && has_letter (ribbon, index))
        pen_trace_line (stage->cr, locate (stage, index + 1, top),
                        locate (stage, index + 1, bottom));
    if (dashed)
      pen_stroke_crease (stage, kind, stage->camera.scale > 2 * least_panel_for_letters ? 1.6 : 1);
    else
      pen_stroke (stage->cr,
                  kind == PLEAT_VALLEY ? stage->palette->valley : stage->palette->mountain,
                  bar_width);
  }
  for (size_t index = shown.first; dashed && index < shown.first + shown.count; index++)
    if (!has_letter (ribbon, index))
      pen_trace_line (stage->cr, locate (stage, index + 1, -paper_height / 2),
                      locate (stage, index + 1, paper_height / 2));
  pen_stroke (stage->cr, colour_faded (stage->palette->faces[PLEAT_FRONT].mark, 0.5), 1);
}

static void
paint_labels (const Stage *stage, const Ribbon *ribbon, PleatSpan shown)
{
  const size_t every = crease_space_numbers (stage, ribbon->span.count);
  const PleatSpan numbered = span_in_view (stage, ribbon->span);

  for (size_t index = shown.first;
       stage->camera.scale >= least_panel_for_letters && index < shown.first + shown.count; index++)
    if (has_letter (ribbon, index))
      crease_paint_letter (stage, pleat_strip_get_crease (ribbon->strip, index),
                           locate (stage, index + 1, -label_offset));
  for (size_t index = numbered.first; index < numbered.first + numbered.count; index++)
    if ((index - ribbon->span.first) % every == 0)
      crease_paint_number (stage, index - ribbon->span.first,
                           locate (stage, index + 1, label_offset));
}

void
ribbon_paint (const Stage *stage, const Ribbon *ribbon)
{
  const size_t count = pleat_strip_count_creases (ribbon->strip);
  const PleatSpan shown = span_in_view (stage, (PleatSpan){ .first = 0, .count = count });
  const Polygon paper = polygon_of_box (locate_panels (stage, 0, count + 1));
  const FaceColours front = stage->palette->faces[PLEAT_FRONT];

  pen_cast_shadow (stage, &paper, 4);
  pen_trace_polygon (stage->cr, &paper);
  pen_fill_and_stroke (stage->cr, front.paper, front.edge, stage->palette->edge_width);
  paint_crease_lines (stage, ribbon, shown);

  pen_trace_box (stage->cr, locate_panels (stage, 0, ribbon->span.first));
  pen_trace_box (stage->cr,
                 locate_panels (stage, ribbon->span.first + ribbon->span.count + 1, count + 1));
  pen_fill (stage->cr, colour_faded (stage->palette->desk, 0.62));

  if (ribbon->next != NO_CREASE) {
    pen_trace_line (stage->cr, locate (stage, ribbon->next + 1, -paper_height / 2),
                    locate (stage, ribbon->next + 1, paper_height / 2));
    pen_stroke (stage->cr, colour_faded (stage->palette->accent, 0.4),
                CLAMP (stage->camera.scale / 4, 6, 11));
  }
  paint_labels (stage, ribbon, shown);
}

void
ribbon_paint_ring (const Stage *stage, size_t index, Colour colour)
{
  crease_paint_ring (stage, locate (stage, index + 1, 0), RIBBON_HEIGHT, colour);
}
