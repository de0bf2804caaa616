/* Rasterises what pleat-cli exports, and measures it. */
#include "blueprint.h"
#include "commands.h"
#include "pictures.h"
#include "scan.h"

#define TOLERANCE 0.1
#define OUTLINE 0.4 /* the most that a card's drawn edge adds to its size */

static const char line_of_80[] =
    "&-0123456789ABCDEFGHIJKLMNOPQR/STUVWXYZ:#@'=\"¢.<(+|!$*);¬,%_>? THE LAST COLUMN $\n";

typedef struct {
  const char *name;
  Size size;   /* none for a card's own */
  Size reward; /* and the rest are of its Avery sheet */
  Point first;
  Size pitch;
} Sheet;

static const Sheet sheets[] = {
  { .name = "a4",
    .size = { 210, 297 },
    .reward = { 85, 54 },
    .first = { 15, 13.5 },
    .pitch = { 95, 54 } },
  { .name = "letter",
    .size = { 215.9, 279.4 },
    .reward = { 88.9, 50.8 },
    .first = { 19.05, 12.7 },
    .pitch = { 88.9, 50.8 } },
  { .name = "card", .reward = { 85, 54 } },
};

static void
export_pdf (const char *flags, const char *paper, const char *input, int pages)
{
  g_autofree char *line =
      g_strdup_printf ("pleat-cli card %s --paper %s -o out.pdf && "
                       "qpdf --check out.pdf >/dev/null && qpdf --show-npages out.pdf",
                       flags, paper);
  g_autofree char *count = g_strdup_printf ("%d\n", pages);

  assert_output (line, input, count);
}

static void
assert_size (Size found, Size expected, double tolerance)
{
  g_assert_cmpfloat_with_epsilon (found.width, expected.width, tolerance);
  g_assert_cmpfloat_with_epsilon (found.height, expected.height, tolerance);
}

static void
assert_page (const Scan *scan, Size size, double scale)
{
  const Box reachable = box_grown (box_of_size (size), -6.35 + TOLERANCE);

  assert_size (scan->size, size, TOLERANCE);
  g_assert_true (box_holds (reachable, (Point){ scan->ink.left, scan->ink.top }));
  g_assert_true (box_holds (reachable, (Point){ scan->ink.right, scan->ink.bottom }));
  /* The ruler's 100 mm lie between the middles of two ticks that are 0.15 mm wide. */
  g_assert_cmpfloat_with_epsilon (box_width (scan->ruler), 100.15 * scale, TOLERANCE);
}

/* The holes are measured from the edges of the card as it is printed. */
static void
assert_cards (const Scan *scan, const Blueprint *card, guint count, double scale)
{
  const Size size = { card->size.width * scale, card->size.height * scale };
  g_autoptr (GArray) expected = boxes_new ();

  g_assert_cmpuint (scan->cards->len, ==, count);
  for (guint i = 0; i < count; i++) {
    const Box edges = g_array_index (scan->cards, Box, i);
    const Box place = box_around (box_centre (edges), size);

    assert_size ((Size){ box_width (edges), box_height (edges) }, size, OUTLINE);
    blueprint_place (card, (Point){ place.left, place.top }, scale, expected);
  }
  assert_holes (scan->holes, expected, TOLERANCE);
}

static void
assert_first_page (const Sheet *sheet, const Blueprint *card, guint count)
{
  g_auto (Scan) scan = scan_page ("out.pdf", 1);

  if (sheet->size.width > 0) {
    assert_page (&scan, sheet->size, 1);
    assert_cards (&scan, card, count, 1);
  } else {
    assert_size (scan.size, card->size, TOLERANCE);
    assert_holes (scan.holes, card->holes, TOLERANCE);
  }
}

static Blueprint
make_ibm_blueprint (void)
{
  g_autofree char *pattern = output_of ("pleat-cli card --stock ibm", line_of_80);

  return blueprint_of_ibm (pattern);
}

/* Returns the blueprint of what it has exported. */
static Blueprint
export_knitting (const Knitting *knitting, int rows, double hole, const char *paper, int pages)
{
  g_autofree char *pattern = make_knitting_pattern (knitting, rows);
  g_autofree char *flags =
      hole == knitting->hole
          ? g_strdup_printf ("--stock %s 2>/dev/null", knitting->stock)
          : g_strdup_printf ("--stock %s --hole-size %g 2>/dev/null", knitting->stock, hole);

  export_pdf (flags, paper, pattern, pages);
  return blueprint_of_knitting (knitting, pattern, hole);
}

static gboolean
is_wider_than_paper (const Knitting *knitting)
{
  return knitting->width > sheets[0].size.width;
}

/* The usual loop, unless the card must lie on its side, where fewer rows fit. */
static int
count_rows_for_one_page (const Knitting *knitting)
{
  return is_wider_than_paper (knitting) ? 30 : 36;
}

static void
test_grid (gconstpointer data)
{
  const Sheet *sheet = data;
  g_auto (Blueprint) card = blueprint_of_grid (5, 9, 7.5);

  export_pdf ("--invert --pitch 7,5 --copies 4", sheet->name, "1\n5 9\n",
              sheet->size.width > 0 ? 1 : 4);
  assert_first_page (sheet, &card, 4);
}

static void
test_ibm (gconstpointer data)
{
  const Sheet *sheet = data;
  g_auto (Blueprint) card = make_ibm_blueprint ();

  export_pdf ("--stock ibm --copies 9", sheet->name, line_of_80, sheet->size.width > 0 ? 3 : 9);
  assert_first_page (sheet, &card, 3);
}

static void
test_knitting (gconstpointer data)
{
  const Knitting *knitting = data;

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++) {
    g_auto (Blueprint) card = export_knitting (knitting, count_rows_for_one_page (knitting),
                                               knitting->hole + 0.25, sheets[i].name, 1);

    if (is_wider_than_paper (knitting) && sheets[i].size.width > 0)
      blueprint_turn (&card);
    assert_first_page (&sheets[i], &card, 1);
  }
}

static void
test_reward (gconstpointer data)
{
  const Sheet *sheet = data;
  g_auto (Blueprint) card = blueprint_of_reward (sheet->reward);

  export_pdf ("--stock reward --invert --copies 20 --perforated", sheet->name, "1\n2 5\n",
              sheet->size.width > 0 ? 2 : 20);
  if (sheet->size.width == 0) {
    assert_first_page (sheet, &card, 1);
    return;
  }

  g_auto (Scan) scan = scan_page ("out.pdf", 2);
  g_autoptr (GArray) expected = boxes_new ();

  for (int row = 0; row < 5; row++)
    for (int column = 0; column < 2; column++)
      blueprint_place (&card,
                       (Point){ sheet->first.x + column * sheet->pitch.width,
                                sheet->first.y + row * sheet->pitch.height },
                       1, expected);
  assert_page (&scan, sheet->size, 1);
  assert_holes (scan.holes, expected, TOLERANCE);
  /* A crop mark would stand above the first card. */
  g_assert_cmpfloat_with_epsilon (scan.ink.top, sheet->first.y, OUTLINE);
}

static void
test_crop_marks (void)
{
  export_pdf ("", "a4", "1\n3 4\n", 1);

  g_auto (Scan) scan = scan_page ("out.pdf", 1);
  const Box card = g_array_index (scan.cards, Box, 0);

  g_assert_cmpfloat (card.left - scan.ink.left, >, 1);
  g_assert_cmpfloat (card.top - scan.ink.top, >, 1);
}

static void
test_scale_correction (void)
{
  g_auto (Blueprint) card = make_ibm_blueprint ();

  export_pdf ("--stock ibm --copies 3 --scale 101.5", "a4", line_of_80, 1);

  g_auto (Scan) scan = scan_page ("out.pdf", 1);

  assert_page (&scan, sheets[0].size, 1.015);
  assert_cards (&scan, &card, 3, 1.015);
}

static void
test_ruler_keeps_off_scaled_reward_cards (void)
{
  export_pdf ("--stock reward --copies 10 --scale 104", "letter", "1\n2 5\n", 1);

  g_auto (Scan) scan = scan_page ("out.pdf", 1);
  const double last_card = 279.4 / 2 + 1.04 * 2.5 * 50.8;
  const double tallest_tick = 3.5;

  g_assert_cmpfloat_with_epsilon (box_width (scan.ruler), 104.15, TOLERANCE);
  g_assert_cmpfloat (scan.ruler.top - tallest_tick, >, last_card);
}

static void
test_wide_card_is_turned (void)
{
  g_auto (Blueprint) card = blueprint_of_grid (3, 22, 10);

  blueprint_turn (&card);
  export_pdf ("--invert", "a4", "1\n3 22\n", 1);
  assert_first_page (&sheets[0], &card, 1);
}

/* Leaves out the side holes that a piece's ends run through, or come close to. */
static void
keep_holes_within (GArray *holes, Box piece)
{
  const Box inside = box_grown (piece, -0.3);

  for (guint i = holes->len; i-- > 0;) {
    const Box hole = g_array_index (holes, Box, i);

    if (!box_holds (inside, (Point){ hole.left, hole.top }) ||
        !box_holds (inside, (Point){ hole.right, hole.bottom }))
      g_array_remove_index_fast (holes, i);
  }
}

/* The two pieces have two rows in common. Each starts inside the margin and its crop marks. */
static void
test_sixty_rows_take_two_pages (gconstpointer data)
{
  const Knitting *knitting = data;
  const Point corner = { 6.35 + 2, 6.35 + 2 };
  const gboolean is_turned = is_wider_than_paper (knitting);
  g_auto (Blueprint) card = export_knitting (knitting, 60, knitting->hole, "a4", 2);
  const double length = card.size.height / 2 + knitting->pitch.height;
  const double rest = card.size.height - length;
  const Box piece = box_moved (box_of_size (is_turned ? (Size){ length, knitting->width }
                                                      : (Size){ knitting->width, length }),
                               corner);

  if (is_turned)
    blueprint_turn (&card);
  for (int page = 1; page <= 2; page++) {
    g_auto (Scan) scan = scan_page ("out.pdf", page);
    g_autoptr (GArray) expected = boxes_new ();
    const Box edges = g_array_index (scan.cards, Box, 0);
    const Point shift =
        is_turned ? (Point){ .x = rest * (2 - page) } : (Point){ .y = rest * (page - 1) };

    assert_page (&scan, sheets[0].size, 1);
    g_assert_cmpfloat_with_epsilon (is_turned ? box_width (edges) : box_height (edges), length,
                                    2 * OUTLINE);
    blueprint_place (&card, point_along (corner, shift, -1), 1, expected);
    keep_holes_within (expected, piece);
    keep_holes_within (scan.holes, piece);
    assert_holes (scan.holes, expected, TOLERANCE);
  }
  assert_output ("pdftotext out.pdf - | grep -o 'Piece.*'", "", "Piece 1 of 2.\nPiece 2 of 2.\n");
}

static void
test_outlines (void)
{
  export_pdf ("--stock ibm --outlines", "card", line_of_80, 1);

  g_auto (Scan) scan = scan_page ("out.pdf", 1);

  g_assert_cmpuint (scan.holes->len, ==, 0);
  g_assert_cmpfloat_with_epsilon (box_width (scan.ruler), 0.055 * 25.4, TOLERANCE);
}

/* Another program reads the SVG, and takes its size from the file. */
static void
test_svg (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 36);
  g_auto (Blueprint) card = blueprint_of_knitting (knitting, pattern, knitting->hole);
  g_autofree char *line = g_strdup_printf (
      "pleat-cli card --stock %s -o out.svg && "
      "grep -c 'width=\"%gmm\" height=\"%gmm\" viewBox=\"0 0 %g %g\"' out.svg",
      knitting->stock, card.size.width, card.size.height, card.size.width, card.size.height);

  assert_output (line, pattern, "1\n");

  g_autofree char *converter = g_find_program_in_path ("rsvg-convert");

  if (!converter) {
    g_test_skip ("there is no rsvg-convert");
    return;
  }
  assert_output ("rsvg-convert -f pdf -o out.pdf out.svg", "", "");
  assert_first_page (&sheets[2], &card, 1);
}

/* The bytes are the pHYs chunk for 5,000 pixels to the metre, which makes five to a millimetre. */
static void
test_png (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 42);
  g_auto (Blueprint) card = blueprint_of_knitting (knitting, pattern, knitting->hole);
  g_autofree char *line =
      g_strdup_printf ("pleat-cli card --stock %s --dpi 127 -o out.png && "
                       "od -An -v -tx1 out.png | tr -d ' \\n' | grep -c 70485973000013880000138801",
                       knitting->stock);

  assert_output (line, pattern, "1\n");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  assert_size (picture_get_size (picture), (Size){ 5 * card.size.width, 5 * card.size.height },
               0.51);
  for (guint i = 0; i < card.holes->len; i++) {
    const Point centre = box_centre (g_array_index (card.holes, Box, i));

    g_assert_cmpfloat (picture_get_colour (picture, (Point){ 5 * centre.x, 5 * centre.y }).red, <,
                       0.1);
  }
}

static void
test_pixels (gconstpointer data)
{
  const Knitting *knitting = data;
  g_autofree char *pattern = make_knitting_pattern (knitting, 6);
  g_autofree char *line =
      g_strdup_printf ("pleat-cli card --stock %s --pixels --dpi 50 -o out.png", knitting->stock);

  assert_output (line, pattern, "");

  g_autoptr (Picture) picture = picture_from_png ("out.png");

  assert_size (picture_get_size (picture), (Size){ knitting->stitches, 6 }, 0.01);
  for (int row = 0; row < 6; row++)
    for (int stitch = 0; stitch < knitting->stitches; stitch++)
      g_assert_cmpfloat (picture_get_colour (picture, (Point){ stitch, row }).red, ==,
                         pattern[row * (knitting->stitches + 1) + stitch] != 'x');
}

int
main (int argc, char **argv)
{
  const struct {
    const char *name;
    GTestDataFunc test;
  } stocks[] = {
    { .name = "grid", .test = test_grid },
    { .name = "ibm", .test = test_ibm },
    { .name = "reward", .test = test_reward },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (stocks); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (sheets); j++) {
      g_autofree char *path = g_strdup_printf ("/true-size/%s/%s", stocks[i].name, sheets[j].name);

      g_test_add_data_func (path, &sheets[j], stocks[i].test);
    }
  g_test_add_func ("/true-size/crop-marks", test_crop_marks);
  g_test_add_func ("/true-size/scale-correction", test_scale_correction);
  g_test_add_func ("/true-size/ruler-keeps-off-scaled-reward-cards",
                   test_ruler_keeps_off_scaled_reward_cards);
  g_test_add_func ("/true-size/wide-card-is-turned", test_wide_card_is_turned);
  add_knitting_tests ("/true-size/knitting", test_knitting);
  add_knitting_tests ("/true-size/sixty-rows-take-two-pages", test_sixty_rows_take_two_pages);
  g_test_add_func ("/true-size/outlines", test_outlines);
  add_knitting_tests ("/true-size/svg", test_svg);
  add_knitting_tests ("/true-size/png", test_png);
  add_knitting_tests ("/true-size/pixels", test_pixels);
  return g_test_run ();
}
