/* A stitch is a V whose tip hangs into the stitch below. So a cell of the fabric depends on two
 * yarns, its own and the one above, and there are only four kinds of cell. They are drawn once, and
 * copied into place for one repeat of each line of pixels. That repeat is then copied across the
 * view, so any card takes the same time. */
#include "fabric-paint.h"

#include "card-marks.h"

enum {
  REPEATS_ACROSS = 3,
  REPEATS_DOWN = 2,
  SAMPLES = 4, /* along each side of a pixel */
  LEAST_STITCH_WIDTH = 4,
};

static const double stitch_height = 0.8;
static const double tip_depth = 0.7; /* of a stitch's height */
static const double relief = 0.42;   /* how much darker the gaps between the legs are */

typedef struct {
  int width, height; /* in the screen's pixels */
  guint32 *pixels;   /* four cells, one under the other */
} CellImages;

Box
fabric_get_bounds (const PleatCard *card)
{
  return (Box){ .top = -REPEATS_DOWN * stitch_height * pleat_card_get_rows (card),
                .right = REPEATS_ACROSS * pleat_card_get_columns (card) };
}

/* In whole units of the view, so that all stitches look alike. */
static Size
measure_stitch (double scale)
{
  const double width = MAX (floor (scale), LEAST_STITCH_WIDTH);

  return (Size){ .width = width, .height = round (width * stitch_height) };
}

/* The remainder from 0 to `period` - 1, even of a negative value. */
static int
wrap (int value, int period)
{
  return (value % period + period) % period;
}

Place
fabric_pick (const PleatCard *card, double scale, Point point)
{
  const Size stitch = measure_stitch (scale);

  return (Place){
    .row = wrap ((int) floor (point.y * scale / stitch.height), pleat_card_get_rows (card)),
    .column = wrap ((int) floor (point.x * scale / stitch.width), pleat_card_get_columns (card)),
  };
}

/* The point is from (0, 0) to (1, 1) in the cell. Each leg of a V is lightest in its middle. */
static Colour
shade_yarn (Point point, Colour own, Colour above)
{
  const double inwards = 1 - fabs (2 * point.x - 1);
  const double down = point.y - tip_depth * inwards;
  const double roundness =
      sqrt (sin (G_PI * inwards)) * pow (sin (G_PI * (down - floor (down))), 0.35);
  const Colour yarn = down < 0 ? above : own;

  return colour_mixed (colour_darkened (yarn, relief * (1 - roundness)), colour_of_rgb (0xffffff),
                       0.2 * relief * pow (roundness, 4));
}

static guint32
pixel_of_colour (Colour colour)
{
  return (guint32) lround (colour.red * 255) << 16 | (guint32) lround (colour.green * 255) << 8 |
         (guint32) lround (colour.blue * 255);
}

static guint32
shade_pixel (const CellImages *cells, int x, int y, Colour own, Colour above)
{
  Colour mean = { 0 };

  for (int down = 0; down < SAMPLES; down++)
    for (int across = 0; across < SAMPLES; across++) {
      const Point point = { .x = (x + (across + 0.5) / SAMPLES) / cells->width,
                            .y = (y + (down + 0.5) / SAMPLES) / cells->height };

      mean =
          colour_mixed (mean, shade_yarn (point, own, above), 1.0 / (down * SAMPLES + across + 1));
    }
  return pixel_of_colour (mean);
}

static guint32 *
get_line (const CellImages *cells, gboolean own, gboolean above, int y)
{
  return cells->pixels + (gsize) ((2 * own + above) * cells->height + y) * cells->width;
}

static CellImages
draw_cells (const PleatCard *card, Size stitch, int density)
{
  const Colour yarns[] = { colour_of_rgb (pleat_card_get_setting (card, PLEAT_CARD_MAIN_YARN)),
                           colour_of_rgb (
                               pleat_card_get_setting (card, PLEAT_CARD_CONTRAST_YARN)) };
  CellImages cells = { .width = (int) stitch.width * density,
                       .height = (int) stitch.height * density };

  cells.pixels = g_new (guint32, (gsize) 4 * cells.width * cells.height);
  for (int own = 0; own < 2; own++)
    for (int above = 0; above < 2; above++)
      for (int y = 0; y < cells.height; y++)
        for (int x = 0; x < cells.width; x++)
          get_line (&cells, own, above, y)[x] =
              shade_pixel (&cells, x, y, yarns[own], yarns[above]);
  return cells;
}

/* What is knitted and where. Positions are in the screen's pixels, from a repeat's top left. */
typedef struct {
  const PleatCard *card;
  CellImages cells;
  int longest_float;
  int repeat_width;
  int left;                  /* of the view */
  int mark_top, mark_bottom; /* of the bar that marks a float, within a cell */
  int mark_inset;            /* of that bar's ends */
} Fabric;

static void
knit_line (const Fabric *fabric, int y, guint32 *line, int length)
{
  const PleatCard *card = fabric->card;
  const CellImages *cells = &fabric->cells;
  const int row = y / cells->height;
  const int row_above = wrap (row - 1, pleat_card_get_rows (card));

  for (int done = 0; done < length;) {
    const int column = (fabric->left + done) % fabric->repeat_width / cells->width;
    const int skipped = (fabric->left + done) % cells->width;
    const int count = MIN (cells->width - skipped, length - done);
    const guint32 *cell =
        get_line (cells, pleat_card_has_hole (card, row, column),
                  pleat_card_has_hole (card, row_above, column), y % cells->height);

    memcpy (line + done, cell + skipped, count * sizeof *line);
    done += count;
  }
}

/* The line is at most one repeat long. */
static void
mark_floats (const Fabric *fabric, int row, guint32 *line, int length)
{
  const guint32 mark = pixel_of_colour (colour_of_float ());
  const int stitch = fabric->cells.width;
  PleatFloat floats[PLEAT_MAX_CARD_SIZE];
  const int count = pleat_card_find_floats (fabric->card, row, fabric->longest_float, floats);

  for (int i = 0; i < count; i++)
    /* A float may reach in from the repeat before, and the line may reach into the next. */
    for (int repeat = -1; repeat <= 1; repeat++) {
      const int start = repeat * fabric->repeat_width + floats[i].column * stitch - fabric->left;
      const int end = MIN (start + floats[i].length * stitch - fabric->mark_inset, length);

      for (int x = MAX (start + fabric->mark_inset, 0); x < end; x++)
        line[x] = mark;
    }
}

static void
paint_line (const Fabric *fabric, int y, guint32 *line, int length)
{
  const int repeat = MIN (fabric->repeat_width, length);
  const int y_in_cell = y % fabric->cells.height;

  knit_line (fabric, y, line, repeat);
  if (y_in_cell >= fabric->mark_top && y_in_cell < fabric->mark_bottom)
    mark_floats (fabric, y / fabric->cells.height, line, repeat);
  for (int done = repeat; done < length; done += repeat)
    memcpy (line + done, line, MIN (repeat, length - done) * sizeof *line);
}

void
fabric_paint (const Stage *stage, const PleatCard *card, int longest_float)
{
  const int density = MAX (stage->pixel_density, 1);
  const Size stitch = measure_stitch (stage->camera.scale);
  const CellImages cells = draw_cells (card, stitch, density);
  const int repeat_width = cells.width * pleat_card_get_columns (card);
  const int left = (int) (floor (stage->view.left) - round (stage->camera.origin.x)) * density;
  const int top = (int) (floor (stage->view.top) - round (stage->camera.origin.y)) * density;
  const double mark_thickness = MAX (floor (stitch.height / 3), 1);
  const double mark_top = round (0.75 * stitch.height - mark_thickness / 2);
  const Fabric fabric = { .card = card,
                          .cells = cells,
                          .longest_float = longest_float,
                          .repeat_width = repeat_width,
                          .left = wrap (left, repeat_width),
                          .mark_top = (int) mark_top * density,
                          .mark_bottom = (int) (mark_top + mark_thickness) * density,
                          .mark_inset = density };
  cairo_surface_t *image = stage_new_image (stage, stage->view, CAIRO_FORMAT_RGB24);

  cairo_surface_flush (image);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    paint_line (&fabric, wrap (top + y, cells.height * pleat_card_get_rows (card)),
                (gpointer) (cairo_image_surface_get_data (image) +
                            (gsize) y * cairo_image_surface_get_stride (image)),
                cairo_image_surface_get_width (image));
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (stage->cr, image, 0, 0);
  cairo_paint (stage->cr);
  cairo_surface_destroy (image);
  g_free (cells.pixels);
}
