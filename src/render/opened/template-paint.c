#include "template-paint.h"

#include "paper-shape.h"
#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

/* In view units. */
static const double edge_width = 0.8;
static const double cut_width = 2;
static const double band_width = 5;
static const double hatch_pitch = 7;
static const double label_size = 12;
static const double shortest_labelled_fold = 64;

static const Colour waste_grey = { .red = 0.86, .green = 0.86, .blue = 0.86, .alpha = 1 };
static const Colour hatch_grey = { .red = 0.55, .green = 0.55, .blue = 0.55, .alpha = 1 };

static Colour
get_band_colour (const Stage *stage)
{
  return colour_mixed (stage->palette->valley, stage->palette->desk, 0.4);
}

/* Hatches the inside of the path, and uses it up. */
static void
hatch (cairo_t *cr)
{
  pen_hatch (cr, hatch_grey, edge_width / 2, hatch_pitch);
}

static Segment
segment_to_view (const Stage *stage, Segment segment)
{
  return (Segment){ camera_to_view (stage->camera, segment.from),
                    camera_to_view (stage->camera, segment.to) };
}

static void
label_fold (const Stage *stage, const Template *template, Segment fold)
{
  const Point out = line_through (fold.from, fold.to).normal;
  const Point place =
      point_along (point_lerp (fold.from, fold.to, 0.5), out, band_width + 0.8 * label_size);

  if (point_distance (fold.from, fold.to) < shortest_labelled_fold ||
      template_covers (template, camera_to_content (stage->camera, place)))
    return;
  cairo_save (stage->cr);
  cairo_translate (stage->cr, place.x, place.y);
  /* Whole half turns are left out, so that the words are never upside down. */
  cairo_rotate (stage->cr, remainder (atan2 (out.x, -out.y), G_PI));
  text_draw (stage->cr, C_ ("template", "Fold"), (Point){ 0, 0 },
             (TextStyle){ .size = label_size, .colour = stage->palette->valley, .bold = TRUE });
  cairo_restore (stage->cr);
}

/* The bands are painted first, so that a flap which overhangs a fold hides its band. */
static void
paint_folds (const Stage *stage, const Template *template)
{
  for (guint i = 0; i < template->folds->len; i++) {
    const Segment fold = segment_to_view (stage, g_array_index (template->folds, Segment, i));
    const Point out = line_through (fold.from, fold.to).normal;

    pen_trace_line (stage->cr, point_along (fold.from, out, band_width / 2),
                    point_along (fold.to, out, band_width / 2));
    pen_stroke (stage->cr, get_band_colour (stage), band_width);
    label_fold (stage, template, fold);
  }
}

static void
trace_layer (const Stage *stage, const Stack *stack, guint index)
{
  g_autoptr (GArray) paths = list_patch_paths (stack, stack_get_patch (stack, index));

  paths_trace (stage, paths);
}

/* The edges of the layers that show tell which way up the paper lies. */
static void
paint_layers (const Stage *stage, const Stack *stack, Colour colour)
{
  for (guint i = 0; i < stack_count_patches (stack); i++) {
    trace_layer (stage, stack, i);
    pen_fill_and_stroke (stage->cr, colour, stage->palette->faint_ink, edge_width);
  }
}

/* A cross marks the centre, to aim a punch by. */
static void
paint_punch (const Stage *stage, Point centre)
{
  const double radius = PLEAT_HOLE_RADIUS * stage->camera.scale;
  const double arm = MIN (radius / 2, 6);
  cairo_t *cr = stage->cr;

  pen_trace_disc (cr, centre, radius);
  pen_fill_and_stroke (cr, waste_grey, stage->palette->ink, MIN (cut_width, radius / 3));
  pen_trace_line (cr, (Point){ centre.x - arm, centre.y }, (Point){ centre.x + arm, centre.y });
  pen_trace_line (cr, (Point){ centre.x, centre.y - arm }, (Point){ centre.x, centre.y + arm });
  pen_stroke (cr, stage->palette->ink, MIN (edge_width, radius / 6));
}

/* All of the paper is painted as waste, and what stays then covers that. */
void
template_paint (const Stage *stage, const Template *template)
{
  const Stack *before = sheet_scene_get_stack (template->before, PLEAT_FROM_ABOVE);
  cairo_t *cr = stage->cr;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_folds (stage, template);
  paint_layers (stage, before, waste_grey);
  for (guint i = 0; i < stack_count_patches (before); i++)
    trace_layer (stage, before, i);
  hatch (cr);
  paint_layers (stage, sheet_scene_get_stack (template->after, PLEAT_FROM_ABOVE),
                stage->palette->desk);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < template->cuts->len; i++) {
    const Segment cut = segment_to_view (stage, g_array_index (template->cuts, Segment, i));

    pen_trace_line (cr, cut.from, cut.to);
  }
  pen_stroke (cr, stage->palette->ink, cut_width);
  for (guint i = 0; i < template->punches->len; i++)
    paint_punch (stage,
                 camera_to_view (stage->camera, g_array_index (template->punches, Point, i)));
  cairo_restore (cr);
}

void
template_paint_legend (const Stage *stage, Box room)
{
  const char *const meanings[] = { _ ("Folded edge"), _ ("Cut here"), _ ("Falls away") };
  const guint count = G_N_ELEMENTS (meanings);
  const double pitch = box_width (room) / count;
  const double length = 2 * label_size;
  const double y = box_centre (room).y;
  const Box swatch =
      box_around ((Point){ room.left + 2 * pitch + length / 2, y }, (Size){ length, label_size });
  cairo_t *cr = stage->cr;

  pen_trace_line (cr, (Point){ room.left, y }, (Point){ room.left + length, y });
  pen_stroke (cr, get_band_colour (stage), band_width);
  pen_trace_line (cr, (Point){ room.left + pitch, y }, (Point){ room.left + pitch + length, y });
  pen_stroke (cr, stage->palette->ink, cut_width);
  pen_trace_box (cr, swatch);
  pen_set_colour (cr, waste_grey);
  cairo_fill_preserve (cr);
  hatch (cr);
  for (guint i = 0; i < count; i++)
    text_draw (cr, meanings[i], (Point){ room.left + i * pitch + length + label_size / 2, y },
               (TextStyle){ .size = label_size,
                            .colour = stage->palette->ink,
                            .alignment = ALIGN_LEFT,
                            .width = pitch - length - label_size,
                            .height = box_height (room) });
}
