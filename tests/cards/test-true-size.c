/* Rasterises what pleat-cli exports, and measures it. */
#include "blueprint.h"
#include "commands.h"
#include "scan.h"

#define TOLERANCE 0.1
#define OUTLINE 0.4 /* the most that a card's drawn edge adds to its size */
#define MOTIF_ROWS "xxx-----xxx-----xxx-----\nx-------x-------x------x\nxx------xx------xx------\n"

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
  { "a4", { 210, 297 }, { 85, 54 }, { 15, 13.5 }, { 95, 54 } },
  { "letter", { 215.9, 279.4 }, { 88.9, 50.8 }, { 19.05, 12.7 }, { 88.9, 50.8 } },
  { "card", .reward = { 85, 54 } },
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

static Blueprint
make_knitting_blueprint (int rows, double hole_size)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (int row = 0; row < rows; row += 3)
    g_string_append (pattern, MOTIF_ROWS);
  return blueprint_of_knitting (pattern->str, hole_size);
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
  const Sheet *sheet = data;
  g_auto (Blueprint) card = make_knitting_blueprint (36, 3.75);

  export_pdf ("--stock knit24 --repeat 36 --hole-size 3.75", sheet->name, MOTIF_ROWS, 1);
  assert_first_page (sheet, &card, 1);
}

static void
test_reward (gconstpointer data)
{
  const Sheet *sheet = data;
  g_auto (Blueprint) card = blueprint_of_reward (sheet->reward);

  export_pdf ("--stock reward --invert --copies 20", sheet->name, "1\n2 5\n",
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

  for (guint i = 0; i < card.holes->len; i++) {
    Box *hole = &g_array_index (card.holes, Box, i);

    *hole = (Box){ 40 - hole->bottom, hole->left, 40 - hole->top, hole->right };
  }
  card.size = (Size){ 40, 230 };
  export_pdf ("--invert", "a4", "1\n3 22\n", 1);
  assert_first_page (&sheets[0], &card, 1);
}

/* Leaves out the clip holes that a piece's ends run through. */
static void
keep_holes_within (GArray *holes, double top, double bottom)
{
  for (guint i = holes->len; i-- > 0;)
    if (g_array_index (holes, Box, i).top < top || g_array_index (holes, Box, i).bottom > bottom)
      g_array_remove_index_fast (holes, i);
}

/* Where a page's first card lies. It is taken from a whole card, since the alignment marks touch a
 * piece's edges. */
static Box
find_first_place (void)
{
  export_pdf ("--stock knit24 --repeat 36", "a4", MOTIF_ROWS, 1);

  g_auto (Scan) scan = scan_page ("out.pdf", 1);

  return box_around (box_centre (g_array_index (scan.cards, Box, 0)), (Size){ 142, 200 });
}

/* 320 mm in two pieces of 165 have 10 mm, or two rows, in common. */
static void
test_sixty_rows_take_two_pages (void)
{
  g_auto (Blueprint) card = make_knitting_blueprint (60, 3.5);
  const Box first = find_first_place ();

  export_pdf ("--stock knit24 --repeat 60", "a4", MOTIF_ROWS, 2);
  for (int page = 1; page <= 2; page++) {
    g_auto (Scan) scan = scan_page ("out.pdf", page);
    g_autoptr (GArray) expected = boxes_new ();
    const Box edges = g_array_index (scan.cards, Box, 0);

    assert_page (&scan, sheets[0].size, 1);
    g_assert_cmpfloat_with_epsilon (edges.top, first.top, OUTLINE);
    g_assert_cmpfloat_with_epsilon (edges.bottom, first.top + 165, OUTLINE);
    blueprint_place (&card, (Point){ first.left, first.top - 155 * (page - 1) }, 1, expected);
    keep_holes_within (expected, first.top, first.top + 165);
    keep_holes_within (scan.holes, first.top, first.top + 165);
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
test_svg (void)
{
  g_auto (Blueprint) card = make_knitting_blueprint (36, 3.5);

  assert_output ("pleat-cli card --stock knit24 --repeat 36 -o out.svg && "
                 "grep -c 'width=\"142mm\" height=\"200mm\" viewBox=\"0 0 142 200\"' out.svg",
                 MOTIF_ROWS, "1\n");

  g_autofree char *converter = g_find_program_in_path ("rsvg-convert");

  if (!converter) {
    g_test_skip ("there is no rsvg-convert");
    return;
  }
  assert_output ("rsvg-convert -f pdf -o out.pdf out.svg", "", "");
  assert_first_page (&sheets[2], &card, 1);
}

int
main (int argc, char **argv)
{
  const struct {
    const char *name;
    GTestDataFunc test;
  } stocks[] = {
    { "grid", test_grid },
    { "ibm", test_ibm },
    { "knitting", test_knitting },
    { "reward", test_reward },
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
  g_test_add_func ("/true-size/sixty-rows-take-two-pages", test_sixty_rows_take_two_pages);
  g_test_add_func ("/true-size/outlines", test_outlines);
  g_test_add_func ("/true-size/svg", test_svg);
  return g_test_run ();
}
