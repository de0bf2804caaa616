/* The opened result at true size, measured on its files as other programs rasterise them. */
#include "commands.h"
#include "pictures.h"

/* At 254 dots to the inch. */
static const double pixels_per_mm = 10;

/* Two rows by four columns, with a window of two cells by one. */
static const char window_document[] =
    "[Pleat]\nVersion=2\n[Sheet 1]\nSize=2 4\nPaper=plain\nFront=#ff0000\n"
    "Steps=RO 2;CUT 1 0.5 3 0.5 3 1.5 1 1.5;\n[End]\n";

static gboolean
is_paper (Picture *picture, Point pixel)
{
  return colours_match (picture_get_colour (picture, pixel), colour_of_rgb (0xff0000));
}

/* Half of the line round each edge covers paper, and that is allowed for. */
static void
assert_window_measures (Picture *picture, double longer_side)
{
  const Size size = picture_get_size (picture);
  Box paper = BOX_EMPTY;
  Box window = BOX_EMPTY;

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      if (is_paper (picture, (Point){ x, y }))
        paper = box_including (paper, (Point){ x, y });
  for (int y = (int) paper.top + 2; y < paper.bottom - 2; y++)
    for (int x = (int) paper.left + 2; x < paper.right - 2; x++)
      if (!is_paper (picture, (Point){ x, y }))
        window = box_including (window, (Point){ x, y });
  g_assert_cmpfloat_with_epsilon (box_width (paper) / pixels_per_mm + 0.4, longer_side, 0.25);
  g_assert_cmpfloat_with_epsilon (box_height (paper) / pixels_per_mm + 0.4, longer_side / 2, 0.25);
  g_assert_cmpfloat_with_epsilon (box_width (window) / pixels_per_mm - 0.2, longer_side / 2, 0.25);
  g_assert_cmpfloat_with_epsilon (box_height (window) / pixels_per_mm - 0.2, longer_side / 4, 0.25);
}

static void
test_pdf (void)
{
  assert_output ("pleat-cli sheet --opened --size 123,4 --paper a4 -o out.pdf", window_document,
                 "");

  g_autoptr (Picture) page = picture_from_pdf ("out.pdf", 1, 254);

  g_assert_cmpfloat_with_epsilon (picture_get_size (page).width, 2100, 1.5);
  assert_window_measures (page, 123.4);
  assert_output ("pdftotext out.pdf - | grep -c 'ruler must measure'", "", "1\n");
}

static void
test_large_pdf_is_split (void)
{
  assert_output (
      "pleat-cli sheet --opened --size 500 --paper a4 -o out.pdf && pdftotext out.pdf - | grep -o 'Piece.*'",
      window_document, "Piece 1 of 3.\nPiece 2 of 3.\nPiece 3 of 3.\n");
}

static void
test_png (void)
{
  /* The chunk says 10,000 pixels to the metre, each way. */
  assert_output ("pleat-cli sheet --opened --size 80 --dpi 254 -o out.png && "
                 "od -An -v -tx1 -N100 out.png | tr -d ' \\n' | grep -c 70485973000027100000271001",
                 window_document, "1\n");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  g_assert_cmpfloat (picture_get_size (picture).width, ==, 800);
  g_assert_cmpfloat (picture_get_size (picture).height, ==, 400);
  assert_window_measures (picture, 80);
}

static void
test_svg_of_the_usual_size (void)
{
  assert_output (
      "pleat-cli sheet --opened -o out.svg && rsvg-convert -d 254 -p 254 out.svg >out.png",
      window_document, "");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  assert_window_measures (picture, 150);
}

static void
test_white_paper_shows (void)
{
  assert_output (
      "pleat-cli sheet --opened --size 30 --paper card -o out.pdf",
      "[Pleat]\nVersion=2\n[Sheet 1]\nSize=3 3\nPaper=plain\nFront=#ffffff\nSteps=P 2 2\n[End]\n",
      "");

  g_autoptr (Picture) page = picture_from_pdf ("out.pdf", 1, 254);

  g_assert_true (
      colours_match (picture_get_colour (page, (Point){ 50, 50 }), colour_of_rgb (0xffffff)));
  g_assert_cmpfloat (picture_get_colour (page, (Point){ 150, 150 }).red, <, 0.9);
  g_assert_cmpfloat (picture_get_colour (page, (Point){ 120, 150 }).red, <, 0.4);
}

static void
test_wrong_calls (void)
{
  static const char *const cases[][2] = {
    { "--opened --size 9.9 -o out.pdf",
      "--size: expected a number from 10 to 2000, but found “9.9”" },
    { "--cutter --size 2001 -o out.svg", "--size: expected a number from 10 to 2000" },
    { "--template --size 15cm -o out.pdf", "--size: expected a number from 10 to 2000" },
    { "--opened --size nan -o out.pdf", "--size: expected a number from 10 to 2000" },
    { "--size 100 -o out.pdf", "--size goes with --opened, --cutter or --template" },
    { "--opened", "--opened gives only a picture" },
    { "--cutter -o out.txt", "--cutter gives only a picture" },
    { "--opened --template -o out.pdf", "--opened and --template cannot be used together" },
    { "--cutter -o out.fold", "this cannot be written as .fold" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("pleat-cli sheet ", cases[i][0], NULL);
    g_autofree char *message = g_strconcat ("pleat-cli: ", cases[i][1], NULL);

    assert_refused (line, window_document, 2, message);
  }
  assert_refused ("pleat-cli sheet --opened --size 2000 -o out.png", window_document, 1,
                  "out.png: the PNG would be 23622 × 11811 pixels, past the limit");
  assert_output ("ls -A", "", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sizes/pdf", test_pdf);
  g_test_add_func ("/sizes/large-pdf-is-split", test_large_pdf_is_split);
  g_test_add_func ("/sizes/png", test_png);
  g_test_add_func ("/sizes/svg-of-the-usual-size", test_svg_of_the_usual_size);
  g_test_add_func ("/sizes/white-paper-shows", test_white_paper_shows);
  g_test_add_func ("/sizes/wrong-calls", test_wrong_calls);
  return g_test_run ();
}
