/* Any motif must survive each form of picture, and a bad picture must be refused whole. */
#include "chart-pictures.h"
#include "chart/picture-file.h"
#include "commands.h"
#include "fixtures.h"
#include "picture-input.h"
#include "storage.h"

#include <png.h>

enum {
  TRIALS = 60
};

static PleatMotif *
make_motif (GRand *random, int rows, int columns)
{
  const double density = g_rand_double_range (random, 0.25, 0.65);
  PleatMotif *motif = NULL;

  assert_ok (pleat_motif_new (rows, columns, &motif));
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      pleat_motif_set_hole (motif, row, column, g_rand_double (random) < density);
  return motif;
}

static GPtrArray *
read_picture (GBytes *bytes, GError **error)
{
  const Input input = { .text = g_bytes_get_data (bytes, NULL),
                        .length = g_bytes_get_size (bytes),
                        .stock = PLEAT_STOCK_KNIT24 };

  return input_read_part (&input, PART_CARDS, error);
}

static void
assert_reads_as (GBytes *bytes, const PleatMotif *motif)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) items = read_picture (bytes, &error);
  g_autoptr (PleatCard) card = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;

  g_assert_no_error (error);
  assert_ok (pleat_card_new (PLEAT_STOCK_KNIT24, 1, 24, &card));
  assert_ok (pleat_card_set_motif (card, motif));
  assert_ok (pleat_card_print_holes (card, &expected));
  assert_ok (pleat_card_print_holes (pleat_item_get_card (items->pdata[0]), &found));
  g_assert_cmpstr (found, ==, expected);
}

static GBytes *
encode (const PleatMotif *motif, const ChartStyle *style, const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf = draw_chart (motif, style);

  return g_str_equal (type, "gif") ? encode_gif (pixbuf) : encode_picture (pixbuf, type);
}

static void
test_a_stitch_a_pixel (gconstpointer type)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < TRIALS; trial++) {
    g_autoptr (PleatMotif) motif = make_motif (random, 1 + trial, 1 + trial % 24);
    g_autoptr (GBytes) bytes =
        encode (motif, &(ChartStyle){ .cell_width = 1, .cell_height = 1 }, type);

    assert_reads_as (bytes, motif);
  }
}

static ChartStyle
choose_style (GRand *random, gboolean is_ruled)
{
  static const int greys[] = { 0, 90, 128, 170, 200 };
  const double side = g_rand_double_range (random, is_ruled ? 12 : 5, 24);
  ChartStyle style = { .cell_width = g_rand_boolean (random) ? side : (int) side };

  style.cell_height =
      style.cell_width * (g_rand_boolean (random) ? 1 : g_rand_double_range (random, 0.75, 1.3));
  if (is_ruled) {
    style.line = g_rand_int_range (random, 1, 4);
    style.line_grey = greys[g_rand_int_range (random, 0, G_N_ELEMENTS (greys))];
    style.heavy_every = style.line < 3 ? 5 * g_rand_int_range (random, 0, 3) : 0;
    style.is_closed = g_rand_boolean (random);
    style.margin = g_rand_boolean (random) ? g_rand_int_range (random, 1, 40) : 0;
  }
  return style;
}

static void
try_enlarged (const char *type, gboolean is_ruled)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int trial = 0; trial < TRIALS; trial++) {
    g_autoptr (PleatMotif) motif = make_motif (random, 6 + trial % 31, 6 + trial % 19);
    const ChartStyle style = choose_style (random, is_ruled);
    g_autoptr (GBytes) bytes = encode (motif, &style, type);

    assert_reads_as (bytes, motif);
  }
}

static void
test_enlarged (gconstpointer type)
{
  try_enlarged (type, FALSE);
}

static void
test_ruled (gconstpointer type)
{
  try_enlarged (type, TRUE);
}

static PleatMotif *
motif_of (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", -1);
  PleatMotif *motif = NULL;

  assert_ok (pleat_motif_new ((int) g_strv_length (rows), (int) strlen (rows[0]), &motif));
  for (int row = 0; rows[row]; row++)
    for (int column = 0; rows[row][column]; column++)
      pleat_motif_set_hole (motif, row, column, rows[row][column] == 'x');
  return motif;
}

/* Random motifs never have stripes, doubled columns, a blank border or the look of a grid. */
static void
test_regular_motifs (void)
{
  static const char *const motifs[] = {
    "x-x- -x-x x-x- -x-x",         "xxxx ---- xxxx xxxx",
    "xx--xx --xx-- xxxx--",        "------ --x--- ------ ------",
    "xxxxxx x-x-x- xxxxxx x-x-x-", "------ -xxxx- -x--x- -xxxx- ------",
  };
  static const ChartStyle styles[] = {
    { .cell_width = 10, .cell_height = 10 },
    { .cell_width = 12, .cell_height = 12, .line = 1, .line_grey = 190, .margin = 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (motifs); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (styles); j++) {
      g_autoptr (PleatMotif) motif = motif_of (motifs[i]);
      g_autoptr (GBytes) bytes = encode (motif, &styles[j], "png");

      assert_reads_as (bytes, motif);
    }
}

static void
test_cut_short (gconstpointer type)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (PleatMotif) motif = make_motif (random, 40, 24);
  g_autoptr (GBytes) whole =
      encode (motif, &(ChartStyle){ .cell_width = 1, .cell_height = 1 }, type);

  /* A GIF's last byte says only that no frame follows. */
  for (gsize length = 16; length < g_bytes_get_size (whole) - 1; length += 3) {
    g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, length);
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) items = read_picture (part, &error);

    g_assert_null (items);
    g_assert_error (error, PICTURE_ERROR, PICTURE_ERROR_DAMAGED);
  }
}

static void
test_huge_header (void)
{
  static const char *const headers[] = {
    /* Each says 20000 by 20000, and has no pixels. */
    "\\211PNG\\r\\n\\032\\n\\0\\0\\0\\rIHDR\\0\\0N \\0\\0N \\1\\0\\0\\0\\0\\313\\013\\173\\224\\0\\0\\1\\0IDATx",
    "GIF89a N N\\200\\0\\0\\0\\0\\0\\377\\377\\377,\\0\\0\\0\\0 N N\\0\\2\\1\\0\\0;",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++) {
    g_autofree char *line =
        g_strdup_printf ("printf '%s' | pleat-cli card --stock knit24", headers[i]);

    assert_refused (line, "", 1,
                    "-:1: the picture has 20000 × 20000 pixels, but the limit is 50 megapixels");
  }
}

static void
test_cancelled (void)
{
  g_autoptr (PleatMotif) motif = motif_of ("x- -x");
  g_autoptr (GBytes) bytes =
      encode (motif, &(ChartStyle){ .cell_width = 9, .cell_height = 9 }, "png");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (picture_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_turned_by_the_camera (void)
{
  /* The start of a JPEG, and an Exif segment whose one entry asks for a quarter turn clockwise. */
  static const char start[] = "\xff\xd8\xff\xe1\0\x22"
                              "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  g_autoptr (PleatMotif) stored = motif_of ("xx- x--");
  g_autoptr (PleatMotif) upright = motif_of ("xx -x --");
  g_autoptr (GBytes) plain =
      encode (stored, &(ChartStyle){ .cell_width = 16, .cell_height = 16 }, "jpeg");
  GByteArray *turned = g_byte_array_new ();

  g_byte_array_append (turned, (const guint8 *) start, sizeof start - 1);
  g_byte_array_append (turned, (const guint8 *) g_bytes_get_data (plain, NULL) + 2,
                       (guint) g_bytes_get_size (plain) - 2);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (turned);

  assert_reads_as (bytes, upright);
}

static void
write_png (png_uint_32 format, int width, int height, const void *pixels)
{
  static const guint8 palette[] = { 255, 255, 0, 0, 0, 200 };
  png_image image = { .version = PNG_IMAGE_VERSION,
                      .width = width,
                      .height = height,
                      .format = format,
                      .colormap_entries = 2 };

  g_assert_true (png_image_write_to_file (&image, scratch_path ("a.png"), 0, pixels, 0, palette));
}

#define CARD "pleat-cli card --stock knit24 a.png"

static void
test_kinds_of_png (void)
{
  static const char expected[] = "x--x--x--x--x--x--x--x--\n";

  write_png (PNG_FORMAT_GRAY, 3, 1, (guint8[]){ 127, 128, 255 });
  assert_output (CARD, "", expected);
  write_png (PNG_FORMAT_LINEAR_Y, 3, 1, (guint16[]){ 255, 65280, 65535 });
  assert_output (CARD, "", expected);
  write_png (PNG_FORMAT_RGB_COLORMAP, 3, 1, (guint8[]){ 1, 0, 0 });
  assert_output (CARD, "", expected);
  write_png (PNG_FORMAT_RGB, 3, 1, (guint8[]){ 255, 0, 0, 0, 130, 0, 0, 130, 0 });
  assert_output (CARD, "", expected);
  write_png (PNG_FORMAT_GA, 3, 1, (guint8[]){ 0, 255, 0, 0, 0, 100 });
  assert_output (CARD, "", expected);
  assert_output (CARD " --invert", "", "-xx-xx-xx-xx-xx-xx-xx-xx\n");
  assert_output (CARD " --threshold 70", "", "x-xx-xx-xx-xx-xx-xx-xx-x\n");
}

static void
assert_warns (const char *line, const char *out, const char *warning)
{
  g_auto (Outcome) outcome = run_shell (line, "x-\n");

  g_assert_cmpint (outcome.code, ==, 0);
  g_assert_cmpstr (outcome.out, ==, out);
  g_assert_nonnull (strstr (outcome.err, warning));
}

static void
test_warnings (void)
{
  static const char stripes[] = "x-x-x-x-x-x-x-x-x-x-x-x-\n";

  write_png (PNG_FORMAT_GRAY, 2, 1, (guint8[]){ 153, 255 });
  assert_warns (CARD, stripes, "a.png:1: warning: a threshold of 50% would make the picture all");
  write_png (PNG_FORMAT_GRAY, 5, 1, (guint8[]){ 0, 255, 255, 255, 0 });
  assert_warns (CARD, "x---x-------------------\n", "warning: a width of 5 does not divide 24");
  assert_warns (CARD " --invert", "-xxx--------------------\n", "does not divide 24");
  write_png (PNG_FORMAT_GRAY, 2, 1, (guint8[]){ 76, 90 });
  assert_warns (CARD, "xxxxxxxxxxxxxxxxxxxxxxxx\n", "comes out all one colour");
  assert_warns ("pleat-cli card --stock knit24 --width 8", stripes, "--width does nothing");
  assert_warns ("pleat-cli card --stock knit24 --threshold 8", stripes, "--threshold does nothing");
}

static void
save_chart (const PleatMotif *motif)
{
  g_autoptr (GdkPixbuf) pixbuf =
      draw_chart (motif, &(ChartStyle){ .cell_width = 20, .cell_height = 20 });

  g_assert_true (gdk_pixbuf_save (pixbuf, scratch_path ("a.png"), "png", NULL, NULL));
}

static void
test_larger_pictures (void)
{
  g_autoptr (PleatMotif) narrow = motif_of ("x-");
  g_autoptr (PleatMotif) wide = motif_of ("x-xx-x-xx-x-xx-x-xx-x-xx-x");
  guint8 shades[10][120];

  for (gsize i = 0; i < sizeof shades; i++)
    shades[i / 120][i % 120] = (guint8) (8 + i % 120 * 2);
  write_png (PNG_FORMAT_GRAY, 120, 10, shades);
  assert_refused (CARD, "", 1,
                  "a.png:1: the picture is 120 pixels wide and 10 high, but the card holds 24 "
                  "stitches: give “--width N”");
  assert_output (CARD " --width 12", "", "xxxxxx------xxxxxx------\n");
  assert_refused (CARD " --width 25", "", 2,
                  "pleat-cli: --width takes a whole number from 1 to 24");
  assert_refused ("pleat-cli card a.png", "", 1,
                  "a.png:1: this is a picture (PNG), which can only");
  save_chart (narrow);
  assert_warns (CARD, "x-x-x-x-x-x-x-x-x-x-x-x-\n", "enlarged chart, 2 stitches wide and 1 high");
  save_chart (wide);
  assert_refused (CARD, "", 1,
                  "a.png:1: took the picture for an enlarged chart, 26 stitches wide and 1 high, "
                  "but the card holds 24");
}

static void
test_drawing_is_read_back (void)
{
  static const char drawing[] = "Case #1:\n..+-+\n..|x|\n+-+-+\n|x|.|\n+-+-+\n"
                                "Case #2:\n..+\n..|\n+-+\n";

  assert_output ("pleat-cli card", drawing, drawing);
  assert_output ("sed 's/$/\\r/' | tr x X | pleat-cli card", drawing, drawing);
  assert_refused ("tr x o | pleat-cli card", drawing, 1, "-:3: expected the card’s drawing");
  assert_refused ("pleat-cli card --stock knit24", drawing, 1, "-:1: expected a stitch");
  assert_refused ("sed 6d | pleat-cli card", drawing, 1, "-:6: expected the card’s drawing");
}

static void
add_for_types (const char *name, GTestDataFunc test, const char *const *types)
{
  for (; *types; types++) {
    g_autofree char *path = g_strdup_printf ("/pictures/%s/%s", name, *types);

    g_test_add_data_func (path, *types, test);
  }
}

int
main (int argc, char **argv)
{
  static const char *const all[] = { "png", "jpeg", "gif", "bmp", NULL };
  static const char *const usual[] = { "png", "jpeg", NULL };

  g_test_init (&argc, &argv, NULL);
  add_for_types ("a-stitch-a-pixel", test_a_stitch_a_pixel, all);
  add_for_types ("enlarged", test_enlarged, usual);
  add_for_types ("ruled", test_ruled, usual);
  add_for_types ("cut-short", test_cut_short, all);
  g_test_add_func ("/pictures/regular-motifs", test_regular_motifs);
  g_test_add_func ("/pictures/huge-header", test_huge_header);
  g_test_add_func ("/pictures/cancelled", test_cancelled);
  g_test_add_func ("/pictures/turned-by-the-camera", test_turned_by_the_camera);
  g_test_add_func ("/pictures/kinds-of-png", test_kinds_of_png);
  g_test_add_func ("/pictures/warnings", test_warnings);
  g_test_add_func ("/pictures/larger-pictures", test_larger_pictures);
  g_test_add_func ("/pictures/drawing-is-read-back", test_drawing_is_read_back);
  return g_test_run ();
}
