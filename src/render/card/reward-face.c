#include "reward-face.h"

#include "pen.h"
#include "reward-designs.h"
#include "text.h"

#include <glib/gi18n.h>

/* In millimetres. */
static const double largest_spot_radius = 5.3;
static const double gap = 1.5;
static const double largest_mascot_radius = 9.5;
static const double title_size = 6.5;
static const double text_size = 3.4;
static const double name_size = 4.6;
static const double prompt_size = 2.6;
static const double name_height = 7;
static const double tallest_words = 28;

static const double disc_in_spot = 0.52; /* of its radius */
static const guint32 spot_colours[] = {
  0xff7b7b, 0xffb03b, 0xffdc4a, 0x7fd36b, 0x5fbcf2, 0xb794f0
};

static const RewardDesign *
get_design (const CardLayout *layout)
{
  return reward_design_get (pleat_card_get_setting (layout->card, PLEAT_CARD_DESIGN));
}

static int
count_spots (const CardLayout *layout)
{
  return layout->rows * layout->columns;
}

static Point
locate_spot (const CardLayout *layout, int index)
{
  return card_layout_locate (
      layout, (Place){ .row = index / layout->columns, .column = index % layout->columns });
}

/* A design's spots are as large as they can be without touching. */
static double
measure_spot_radius (const CardLayout *layout)
{
  double radius = get_design (layout)->paint_spot ? largest_spot_radius : layout->hole.width / 2;

  for (int i = 1; i < count_spots (layout); i++)
    radius =
        MIN (radius, 0.48 * point_distance (locate_spot (layout, i - 1), locate_spot (layout, i)));
  return radius;
}

/* What the spots leave free in the middle. */
static Box
find_room (const CardLayout *layout)
{
  const Box ring = layout->centres;
  const double clearance = measure_spot_radius (layout) + gap;
  Box room = box_grown (ring, gap);

  room.bottom = ring.bottom - clearance;
  for (int i = 0; i < count_spots (layout); i++) {
    const Point spot = locate_spot (layout, i);

    if (spot.y < ring.top + gap) {
      room.top = ring.top + clearance;
    } else if (spot.y < ring.bottom - gap) {
      room.left = ring.left + clearance;
      room.right = ring.right - clearance;
    }
  }
  return room;
}

static double
measure_mascot_radius (const CardLayout *layout)
{
  return get_design (layout)->paint_mascot
             ? MIN (largest_mascot_radius, box_width (find_room (layout)) / 7)
             : 0;
}

/* Until the matching cairo_restore, a radius of 1 about the origin is this disc of the card. */
static void
enter_disc (const Stage *stage, Point centre, double radius)
{
  const Point origin = camera_to_view (stage->camera, centre);

  cairo_save (stage->cr);
  cairo_translate (stage->cr, origin.x, origin.y);
  cairo_scale (stage->cr, radius * stage->camera.scale, radius * stage->camera.scale);
  cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
}

static void
paint_spot (const Stage *stage, const CardLayout *layout, int index, double radius)
{
  const RewardDesign *design = get_design (layout);
  const Colour colour = design->paint_spot
                            ? colour_of_rgb (spot_colours[index % G_N_ELEMENTS (spot_colours)])
                            : colour_of_rgb (0xffffff);
  const double disc = design->paint_spot ? disc_in_spot : 1;
  const Point centre = locate_spot (layout, index);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);

  enter_disc (stage, centre, radius);
  if (design->paint_spot)
    design->paint_spot (stage->cr, colour);
  pen_trace_disc (stage->cr, (Point){ 0, 0 }, disc);
  pen_fill_and_stroke (stage->cr, colour_of_rgb (0xffffff),
                       colour_mixed (colour, colour_of_rgb (design->ink), 0.5), 0.2 / radius);
  cairo_restore (stage->cr);
  text_draw (stage->cr, number, camera_to_view (stage->camera, centre),
             (TextStyle){ .size = 1.15 * disc * radius * stage->camera.scale,
                          .colour = colour_of_rgb (design->ink),
                          .bold = design->paint_spot != NULL });
}

void
reward_face_paint_spots (const Stage *stage, const CardLayout *layout)
{
  const double spot_radius = measure_spot_radius (layout);
  const double radius = measure_mascot_radius (layout);
  const Box room = find_room (layout);

  for (int i = 0; i < count_spots (layout); i++)
    paint_spot (stage, layout, i, spot_radius);
  if (radius == 0)
    return;
  enter_disc (stage, (Point){ room.left + radius, box_centre (room).y }, radius);
  get_design (layout)->paint_mascot (stage->cr);
  cairo_restore (stage->cr);
}

/* The style's size is in millimetres. */
static void
paint_label (const Stage *stage, const char *text, Box room, TextStyle style)
{
  room = camera_box_to_view (stage->camera, room);
  style.size *= stage->camera.scale;
  style.width = box_width (room);
  style.height = box_height (room);
  if (*text)
    text_draw (stage->cr, text,
               (Point){ style.alignment == ALIGN_LEFT ? room.left : box_centre (room).x,
                        box_centre (room).y },
               style);
}

static void
paint_name (const Stage *stage, const CardLayout *layout, Box room)
{
  const char *name = pleat_card_get_label (layout->card, PLEAT_CARD_NAME);
  const Colour ink = stage->palette->card_ink;
  const Colour faint = colour_mixed (colour_of_rgb (0xffffff), ink, 0.65);

  pen_trace_line (stage->cr, camera_to_view (stage->camera, (Point){ room.left, room.bottom }),
                  camera_to_view (stage->camera, (Point){ room.right, room.bottom }));
  pen_stroke (stage->cr, faint, 0.2 * stage->camera.scale);
  if (*name) {
    paint_label (stage, name, room, (TextStyle){ .size = name_size, .colour = ink });
    return;
  }
  room.top = room.bottom - 1.6 * prompt_size;
  paint_label (stage, _ ("Name"), room,
               (TextStyle){ .size = prompt_size, .colour = faint, .alignment = ALIGN_LEFT });
}

void
reward_face_paint_labels (const Stage *stage, const CardLayout *layout)
{
  const char *text = pleat_card_get_label (layout->card, PLEAT_CARD_TEXT);
  const double mascot = measure_mascot_radius (layout);
  Box room = find_room (layout);

  room = box_around (box_centre (room), (Size){ box_width (room) - 2 * gap,
                                                MIN (box_height (room) - gap, tallest_words) });
  room.left += mascot > 0 ? 2 * mascot + gap : 0;

  Box title = room;
  Box line = room;
  Box name = room;

  name.top = line.bottom = room.bottom - name_height;
  title.bottom = line.top = lerp (room.top, line.bottom, *text ? 0.62 : 1);
  paint_label (stage, pleat_card_get_label (layout->card, PLEAT_CARD_TITLE), title,
               (TextStyle){ .size = title_size,
                            .colour = colour_of_rgb (get_design (layout)->ink),
                            .bold = TRUE });
  paint_label (stage, text, line,
               (TextStyle){ .size = text_size, .colour = stage->palette->card_ink });
  paint_name (stage, layout, name);
}
