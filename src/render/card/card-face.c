#include "card-face.h"

#include "pen.h"
#include "reward-face.h"
#include "text.h"

#include <glib/gi18n.h>

/* In view units. Print has no such limit. */
static const double least_cell_shown = 4;
static const double least_text_shown = 3.5;

/* In millimetres. */
static const double digit_size = 2.3;
static const double column_number_size = 1.2;
static const double text_size = 2.9;
static const double dot_radius = 0.35;
static const double row_number_size = 2.1;
static const double note_from_edge = 3.5;

static TextStyle
style_of (const Stage *stage, double size, double opacity)
{
  return (TextStyle){ .size = size * stage->camera.scale,
                      .colour = colour_mixed (colour_of_rgb (0xd9d4c8), stage->palette->card_ink,
                                              opacity) };
}

static gboolean
is_legible (const Stage *stage, double size)
{
  return !stage_is_screen (stage) || size * stage->camera.scale >= least_text_shown;
}

static Point
locate (const Stage *stage, const CardLayout *layout, int row, int column)
{
  return camera_to_view (stage->camera,
                         card_layout_locate (layout, (Place){ .row = row, .column = column }));
}

static gboolean
row_is_in_view (const Stage *stage, const CardLayout *layout, int row)
{
  const double y = locate (stage, layout, row, 0).y;
  const double reach = layout->pitch.height * stage->camera.scale;

  return y + reach >= stage->view.top && y - reach <= stage->view.bottom;
}

static void
add_letter (GArray *letters, gunichar character, Point centre)
{
  const Letter letter = { .character = character, .centre = centre };

  g_array_append_val (letters, letter);
}

static void
add_number (GArray *letters, int number, Point centre, double size)
{
  const double digit_width = 0.56 * size;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const int count = g_snprintf (digits, sizeof digits, "%d", number);

  for (int i = 0; i < count; i++)
    add_letter (letters, digits[i],
                (Point){ centre.x + (i - (count - 1) / 2.0) * digit_width, centre.y });
}

/* Empties the array. */
static void
show_letters (const Stage *stage, GArray *letters, TextStyle style)
{
  if (is_legible (stage, style.size / stage->camera.scale))
    text_draw_letters (stage->cr, (const Letter *) letters->data, letters->len, style);
  g_array_set_size (letters, 0);
}

static GArray *
letters_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Letter));
}

static Point
locate_cell_corner (const Stage *stage, const CardLayout *layout, int row, int column)
{
  const Point centre = card_layout_locate (layout, (Place){ .row = row, .column = column });

  return stage_place (
      stage, (Point){ centre.x - layout->pitch.width / 2, centre.y - layout->pitch.height / 2 });
}

/* A line runs only beside cells that are there, so the cut corner gets none. */
static void
paint_cells (const Stage *stage, const CardLayout *layout)
{
  const gboolean lacks_first_cell = !pleat_card_has_place (layout->card, 0, 0);

  for (int row = 0; row <= layout->rows; row++) {
    const int start = lacks_first_cell && (row == 0 || layout->rows == 1) ? 1 : 0;

    pen_trace_line (stage->cr, locate_cell_corner (stage, layout, row, start),
                    locate_cell_corner (stage, layout, row, layout->columns));
  }
  for (int column = 0; column <= layout->columns; column++) {
    const int start = lacks_first_cell && (column == 0 || layout->columns == 1) ? 1 : 0;

    pen_trace_line (stage->cr, locate_cell_corner (stage, layout, start, column),
                    locate_cell_corner (stage, layout, layout->rows, column));
  }
  pen_stroke (stage->cr, style_of (stage, 0, 0.35).colour, 1);
}

/* Knitters count rows from the bottom, and everyone else from the top. */
static void
paint_lines_to_count_by (const Stage *stage, const CardLayout *layout)
{
  const gboolean knits = pleat_card_can (layout->card, PLEAT_CAN_KNIT);
  const int across = layout->design->columns_in_group;
  const int down = layout->design->rows_in_group;

  /* They help to count on a screen, and only a knitting card is printed with them. */
  if (across == 0 || (!knits && !stage_is_screen (stage)))
    return;
  for (int column = across; column < layout->columns; column += across)
    pen_trace_line (stage->cr, locate_cell_corner (stage, layout, 0, column),
                    locate_cell_corner (stage, layout, layout->rows, column));
  for (int count = down; count < layout->rows; count += down) {
    const int row = knits ? layout->rows - count : count;

    if (row_is_in_view (stage, layout, row))
      pen_trace_line (stage->cr, locate_cell_corner (stage, layout, row, 0),
                      locate_cell_corner (stage, layout, row, layout->columns));
  }
  pen_stroke (stage->cr, style_of (stage, 0, knits ? 0.35 : 0.8).colour,
              stage_is_screen (stage) ? 1 : 0.5);
}

static void
paint_digits (const Stage *stage, const CardLayout *layout)
{
  const int first = layout->design->first_digit_row;
  const double half_row = layout->pitch.height * stage->camera.scale / 2;
  const TextStyle small = style_of (stage, column_number_size, 0.8);
  g_autoptr (GArray) letters = letters_new ();

  for (int row = first; row < layout->rows; row++)
    for (int column = 0; column < layout->columns; column++)
      add_letter (letters, '0' + row - first, locate (stage, layout, row, column));
  show_letters (stage, letters, style_of (stage, digit_size, 0.6));

  for (int column = 0; column < layout->columns; column++) {
    add_number (letters, column + 1,
                point_along (locate (stage, layout, first, column), (Point){ 0, 1 }, half_row),
                small.size);
    add_number (
        letters, column + 1,
        point_along (locate (stage, layout, layout->rows - 1, column), (Point){ 0, 1 }, half_row),
        small.size);
  }
  show_letters (stage, letters, small);
}

static void
paint_dots (const Stage *stage, const CardLayout *layout)
{
  const double side = MAX (2 * dot_radius * stage->camera.scale, 1.5);

  for (int row = 0; row < layout->rows; row++) {
    for (int column = 0; column < layout->columns && row_is_in_view (stage, layout, row); column++)
      pen_trace_box (stage->cr,
                     box_around (locate (stage, layout, row, column), (Size){ side, side }));
    pen_fill (stage->cr, style_of (stage, 0, 0.4).colour);
  }
}

/* The row being knitted is hidden in the machine, so its number stands some rows higher. */
static void
paint_row_numbers (const Stage *stage, const CardLayout *layout)
{
  const int offset =
      layout->design->row_number_offsets[pleat_card_get_setting (layout->card, PLEAT_CARD_MACHINE)];
  const double x =
      camera_to_view (stage->camera, (Point){ layout->size.width - layout->design->row_numbers, 0 })
          .x;
  const TextStyle style = style_of (stage, row_number_size * (layout->rows < 100 ? 1 : 0.8), 1);
  g_autoptr (GArray) letters = letters_new ();

  for (int number = 1; number <= layout->rows; number++) {
    const int row = layout->rows - 1 - (number - 1 + offset) % layout->rows;

    if (row_is_in_view (stage, layout, row))
      add_number (letters, number, (Point){ x, locate (stage, layout, row, 0).y }, style.size);
  }
  show_letters (stage, letters, style);
}

/* It reads upwards from the bottom of the card. */
static void
paint_side_note (const Stage *stage, const CardLayout *layout, const char *note, double x)
{
  const Point foot =
      camera_to_view (stage->camera, (Point){ x, layout->size.height - note_from_edge });
  TextStyle style = style_of (stage, row_number_size, 1);

  style.alignment = ALIGN_LEFT;
  style.width =
      MIN (layout->size.height - 2 * note_from_edge, layout->size.width) * stage->camera.scale;
  style.height = 1.5 * style.size;
  cairo_save (stage->cr);
  cairo_translate (stage->cr, foot.x, foot.y);
  cairo_rotate (stage->cr, -G_PI_2);
  text_draw (stage->cr, note, (Point){ 0, 0 }, style);
  cairo_restore (stage->cr);
}

void
card_face_paint_guides (const Stage *stage, const CardLayout *layout)
{
  static void (*const paint[]) (const Stage *, const CardLayout *) = {
    [PLEAT_GUIDE_CELLS] = paint_cells,
    [PLEAT_GUIDE_DIGITS] = paint_digits,
    [PLEAT_GUIDE_DOTS] = paint_dots,
    [PLEAT_GUIDE_NUMBERS] = reward_face_paint_spots,
  };
  static const char *const machines[] = {
    [PLEAT_MACHINE_BROTHER] = "Brother",
    [PLEAT_MACHINE_SILVER_REED] = "Silver Reed",
  };

  if (stage_is_screen (stage) && layout->pitch.width * stage->camera.scale < least_cell_shown)
    return;
  paint[layout->design->guide](stage, layout);
  paint_lines_to_count_by (stage, layout);
  if (!pleat_card_can (layout->card, PLEAT_CAN_KNIT))
    return;
  paint_row_numbers (stage, layout);
  paint_side_note (stage, layout,
                   pleat_card_can (layout->card, PLEAT_CAN_CHOOSE_MACHINE)
                       ? machines[pleat_card_get_setting (layout->card, PLEAT_CARD_MACHINE)]
                       : layout->design->maker,
                   layout->size.width - layout->design->side_notes);
  paint_side_note (stage, layout, _ ("This side faces you. Knitting starts at the bottom."),
                   layout->design->side_notes);
}

/* A column that spells nothing gets a warning triangle in place of a character. */
static void
paint_spelled_text (const Stage *stage, const CardLayout *layout)
{
  const double y = camera_to_view (stage->camera, (Point){ 0, layout->design->text_line }).y;
  const double half = layout->pitch.width * stage->camera.scale / 2;
  TextStyle style = style_of (stage, text_size, 1);
  g_autoptr (GArray) letters = letters_new ();

  for (int column = 0; column < layout->columns; column++) {
    const char *character = pleat_card_read_column (layout->card, column);
    const double x = locate (stage, layout, 0, column).x;

    if (!character)
      pen_trace_polygon (stage->cr, &(Polygon){ .count = 3,
                                                .corners = { { x - half, y - half },
                                                             { x + half, y - half },
                                                             { x, y + half } } });
    else if (*character != ' ')
      add_letter (letters, g_utf8_get_char (character), (Point){ x, y });
  }
  pen_fill (stage->cr, stage->palette->mountain);
  style.monospace = TRUE;
  show_letters (stage, letters, style);
}

/* The code's name is printed, since codes give the same holes to different punctuation. */
static void
paint_code (const Stage *stage, const CardLayout *layout)
{
  const char *title = pleat_code_get_title (pleat_card_get_setting (layout->card, PLEAT_CARD_CODE));
  const TextStyle style = style_of (stage, digit_size, 0.8);
  const double letter_width = 0.62 * style.size;
  const Point foot =
      camera_to_view (stage->camera, (Point){ layout->size.width - layout->design->side_notes,
                                              layout->centres.bottom });
  g_autoptr (GArray) letters = letters_new ();

  for (int i = 0; title[i]; i++)
    add_letter (letters, title[i], (Point){ i * letter_width, 0 });
  cairo_save (stage->cr);
  cairo_translate (stage->cr, foot.x, foot.y);
  cairo_rotate (stage->cr, -G_PI_2);
  show_letters (stage, letters,
                (TextStyle){ .size = style.size, .colour = style.colour, .monospace = TRUE });
  cairo_restore (stage->cr);
}

void
card_face_paint_words (const Stage *stage, const CardLayout *layout)
{
  if (layout->design->text_line > 0) {
    paint_spelled_text (stage, layout);
    paint_code (stage, layout);
  }
  if (layout->perforation)
    reward_face_paint_labels (stage, layout);
}
