#include "card-layout.h"

enum {
  MOST_IN_A_STRAIGHT_ROW = 10
};

/* By Paper. docs/cards.md gives the source of the figures. */
static const Perforation business_cards[] = {
  [PAPER_A4] = { .card = { 85, 54 },
                 .across = 2,
                 .down = 5,
                 .first = { 15, 13.5 },
                 .pitch = { 95, 54 } },
  [PAPER_LETTER] = { .card = { 3.5 * MM_PER_INCH, 2 * MM_PER_INCH },
                     .across = 2,
                     .down = 5,
                     .first = { 0.75 * MM_PER_INCH, 0.5 * MM_PER_INCH },
                     .pitch = { 3.5 * MM_PER_INCH, 2 * MM_PER_INCH } },
};

static Size
scaled (PleatExtent extent, double by)
{
  return (Size){ extent.width * by, extent.height * by };
}

static void
add_corner (Polygon *outline, double x, double y)
{
  outline->corners[outline->count++] = (Point){ x, y };
}

static Polygon
outline_with_narrow_ends (const PleatStockDesign *design, Size size)
{
  const double length =
      MIN (design->narrow_ends.length, size.height / 2 - design->narrow_ends.taper);
  const double insets[] = { design->narrow_ends.by, design->narrow_ends.by, 0, 0,
                            design->narrow_ends.by, design->narrow_ends.by };
  const double full = length + design->narrow_ends.taper;
  const double heights[] = {
    0, length, full, size.height - full, size.height - length, size.height
  };
  Polygon outline = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (heights); i++)
    add_corner (&outline, size.width - insets[i], heights[i]);
  for (gsize i = G_N_ELEMENTS (heights); i-- > 0;)
    add_corner (&outline, insets[i], heights[i]);
  return outline;
}

static Polygon
outline_with_cut (Size size, Size cut)
{
  Polygon outline = polygon_of_box (box_of_size (size));

  outline.corners[0].x = cut.width;
  if (cut.width > 0)
    add_corner (&outline, 0, cut.height);
  return outline;
}

CardLayout
card_layout (const PleatCard *card, Paper paper)
{
  const PleatStockDesign *design = pleat_stock_get_design (pleat_card_get_stock (card));
  const double cell = pleat_card_get_setting (card, PLEAT_CARD_PITCH) / 1000.0;
  const double hole_size = pleat_card_get_setting (card, PLEAT_CARD_HOLE_SIZE) / 1000.0;
  const double scale = pleat_card_can (card, PLEAT_CAN_SCALE) ? cell / design->pitch.width : 1;
  const Box margins = { .left = design->margins.left * scale,
                        .top = design->margins.top * scale,
                        .right = design->margins.right * scale,
                        .bottom = design->margins.bottom * scale };
  CardLayout layout = {
    .card = card,
    .design = design,
    .perforation =
        pleat_card_can (card, PLEAT_CAN_REWARD) ? &business_cards[paper_in_use (paper)] : NULL,
    .rows = pleat_card_get_rows (card),
    .columns = pleat_card_get_columns (card),
    .pitch = scaled (design->pitch, scale),
    .hole = pleat_card_can (card, PLEAT_CAN_KNIT) ? (Size){ hole_size, hole_size }
                                                  : scaled (design->hole, scale),
  };

  layout.size =
      layout.perforation
          ? layout.perforation->card
          : (Size){ margins.left + (layout.columns - 1) * layout.pitch.width + margins.right,
                    margins.top + (layout.rows - 1) * layout.pitch.height + margins.bottom };
  layout.centres = (Box){ margins.left, margins.top, layout.size.width - margins.right,
                          layout.size.height - margins.bottom };
  layout.outline = design->narrow_ends.by > 0
                       ? outline_with_narrow_ends (design, layout.size)
                       : outline_with_cut (layout.size, scaled (design->corner_cut, scale));
  return layout;
}

/* Clockwise from the top left, with a place at each corner and the rest spread evenly. */
static Point
locate_around (Box ring, int index, int count)
{
  const Polygon corners = polygon_of_box (ring);
  const int along_sides =
      MAX (1, (int) round (count * box_height (ring) / (box_width (ring) + box_height (ring)) / 2));
  const int shares[] = { (count + 1) / 2 - along_sides, along_sides, count / 2 - along_sides,
                         along_sides };
  int side = 0;

  for (; side < 3 && index >= shares[side]; side++)
    index -= shares[side];
  return point_lerp (corners.corners[side], corners.corners[(side + 1) % 4],
                     (double) index / shares[side]);
}

/* One row lies along the bottom and two along the top and bottom. More go all the way round. */
static Point
locate_near_edge (const CardLayout *layout, Place place)
{
  const Box ring = layout->centres;
  const int count = layout->rows * layout->columns;
  const int index = place.row * layout->columns + place.column;
  const int across = layout->rows == 2 ? layout->columns : count;

  if (across > MOST_IN_A_STRAIGHT_ROW)
    return locate_around (ring, index, count);
  return (Point){ lerp (ring.left, ring.right,
                        across > 1 ? (double) (index % across) / (across - 1) : 0.5),
                  index < across && across < count ? ring.top : ring.bottom };
}

Point
card_layout_locate (const CardLayout *layout, Place place)
{
  if (layout->perforation)
    return locate_near_edge (layout, place);
  return (Point){ layout->centres.left + place.column * layout->pitch.width,
                  layout->centres.top + place.row * layout->pitch.height };
}

Box
card_layout_locate_area (const CardLayout *layout, PleatCardArea area)
{
  const Place first = { .row = area.row, .column = area.column };
  const Place last = { .row = area.row + area.rows - 1, .column = area.column + area.columns - 1 };

  return box_union (box_around (card_layout_locate (layout, first), layout->pitch),
                    box_around (card_layout_locate (layout, last), layout->pitch));
}

static Place
find_nearest (const CardLayout *layout, Point point)
{
  Place nearest = { .row = 0, .column = 0 };

  for (int row = 0; row < layout->rows; row++)
    for (int column = 0; column < layout->columns; column++)
      if (point_distance (point,
                          card_layout_locate (layout, (Place){ .row = row, .column = column })) <
          point_distance (point, card_layout_locate (layout, nearest)))
        nearest = (Place){ .row = row, .column = column };
  return nearest;
}

gboolean
card_layout_pick (const CardLayout *layout, Point point, Place *place)
{
  const double row = round ((point.y - layout->centres.top) / layout->pitch.height);
  const double column = round ((point.x - layout->centres.left) / layout->pitch.width);

  *place = layout->perforation ? find_nearest (layout, point)
                               : (Place){ .row = (int) CLAMP (row, 0, layout->rows - 1),
                                          .column = (int) CLAMP (column, 0, layout->columns - 1) };
  return pleat_card_has_place (layout->card, place->row, place->column) &&
         box_holds (box_around (card_layout_locate (layout, *place), layout->pitch), point);
}

static void
add_hole (GArray *holes, Point centre, Size size)
{
  const Box hole = box_around (centre, size);

  g_array_append_val (holes, hole);
}

static void
add_track (GArray *holes, const CardLayout *layout, PleatTrack track)
{
  const Size size = { track.diameter, track.diameter };
  const double room = layout->size.height - track.from_end - track.diameter / 2;

  for (int step = 0; step * layout->pitch.height <= room; step++) {
    const double y = track.from_end + step * layout->pitch.height;

    add_hole (holes, (Point){ track.from_side, y }, size);
    add_hole (holes, (Point){ layout->size.width - track.from_side, y }, size);
  }
}

GArray *
card_layout_list_fixed_holes (const CardLayout *layout)
{
  const PleatStockDesign *design = layout->design;
  GArray *holes = g_array_new (FALSE, FALSE, sizeof (Box));

  for (int row = 0; row < design->joining_rows; row++)
    for (int column = 0; column < layout->columns; column++) {
      add_hole (holes, card_layout_locate (layout, (Place){ .row = -1 - row, .column = column }),
                layout->hole);
      add_hole (holes,
                card_layout_locate (layout, (Place){ .row = layout->rows + row, .column = column }),
                layout->hole);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (design->tracks); i++)
    if (design->tracks[i].diameter > 0)
      add_track (holes, layout, design->tracks[i]);
  return holes;
}

GArray *
card_layout_list_punched_holes (const CardLayout *layout)
{
  GArray *holes = g_array_new (FALSE, FALSE, sizeof (Box));

  for (int row = 0; row < layout->rows; row++)
    for (int column = 0; column < layout->columns; column++)
      if (pleat_card_has_hole (layout->card, row, column))
        add_hole (holes, card_layout_locate (layout, (Place){ .row = row, .column = column }),
                  layout->hole);
  return holes;
}
