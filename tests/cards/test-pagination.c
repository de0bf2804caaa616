#include "blueprint.h"
#include "card-options.h"
#include "card/card-album.h"
#include "commands.h"
#include "export/export.h"
#include "export/pagination.h"
#include "files.h"
#include "fixtures.h"

static const double slack = 1e-6;

static gboolean
box_contains (Box outer, Box inner)
{
  outer = box_grown (outer, slack);
  return box_holds (outer, (Point){ inner.left, inner.top }) &&
         box_holds (outer, (Point){ inner.right, inner.bottom });
}

static Box
get_place_with_marks (const Piece *piece)
{
  return box_grown (box_moved (box_of_size (piece_get_size (piece)), piece->at), MARK_ROOM);
}

static void
assert_inside_margins (const GArray *pieces, Size paper, double scale)
{
  const Size room = { (paper.width - 2 * 6.35) / scale, (paper.height - 2 * 6.35) / scale };
  Box reachable = box_around (box_centre (box_of_size (paper)), room);

  reachable.bottom -= FOOTER_ROOM;
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = &g_array_index (pieces, Piece, i);

    g_assert_true (box_contains (reachable, get_place_with_marks (piece)));
    g_assert_cmpuint (piece->page - (i > 0 ? piece[-1].page : 0), <=, i > 0);
    for (const Piece *other = piece;
         other > (Piece *) pieces->data && other[-1].page == piece->page; other--)
      g_assert_false (box_meets (box_grown (get_place_with_marks (piece), -slack),
                                 get_place_with_marks (other - 1)));
  }
}

/* The pieces come in rows that overlap, and reach from one corner of the card to the other. */
static void
assert_cover (const GArray *pieces, Size size)
{
  Box last = g_array_index (pieces, Piece, 0).part;

  g_assert_true (last.left == 0 && last.top == 0);
  for (guint i = 1; i < pieces->len; i++) {
    const Box part = g_array_index (pieces, Piece, i).part;

    if (part.left > 0) {
      g_assert_true (part.left < last.right && part.top == last.top && part.bottom == last.bottom);
    } else {
      g_assert_cmpfloat_with_epsilon (last.right, size.width, slack);
      g_assert_cmpfloat (part.top, <, last.bottom);
    }
    g_assert_true (box_contains (box_of_size (size), part));
    last = part;
  }
  g_assert_cmpfloat_with_epsilon (last.right, size.width, slack);
  g_assert_cmpfloat_with_epsilon (last.bottom, size.height, slack);
}

static void
assert_holes_are_whole (const GArray *pieces, const GArray *holes)
{
  guint at = 0;

  for (guint i = 0; i < holes->len; i++)
    for (guint tried = 0;
         !box_contains (g_array_index (pieces, Piece, at).part, g_array_index (holes, Box, i));
         at = (at + 1) % pieces->len) {
      tried++;
      g_assert_cmpuint (tried, <, pieces->len);
    }
}

static GPtrArray *
cards_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_card_free);
}

static PleatCard *
add_card (GPtrArray *cards, PleatStock stock, int rows, int columns)
{
  PleatCard *card = NULL;

  assert_ok (pleat_card_new (stock, rows, columns, &card));
  g_ptr_array_add (cards, card);
  return card;
}

static void
assert_never_clipped (GPtrArray *one_card, const Blueprint *blueprint)
{
  const Size papers[] = { [PAPER_A4] = { 210, 297 }, [PAPER_LETTER] = { 215.9, 279.4 } };
  const double scales[] = { 0.9, 1, 1.1 };

  for (Paper paper = PAPER_A4; paper <= PAPER_LETTER; paper++)
    for (gsize i = 0; i < G_N_ELEMENTS (scales); i++) {
      const PageSetup setup = { .paper = paper, .scale = scales[i], .copies = 1 };
      g_autoptr (Album) album = album_of_cards (one_card, &setup);
      g_autoptr (GArray) pieces = paginate (album, &setup);

      assert_inside_margins (pieces, papers[paper], scales[i]);
      assert_cover (pieces, blueprint->size);
      assert_holes_are_whole (pieces, blueprint->holes);
    }
}

static void
test_grids (void)
{
  const int counts[] = { 1, 3, 5, 18, 19, 27, 100 };
  const int pitches[] = { 2000, 2540, 10000, 17300, 35000, 38600, 50000 };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (counts); j++)
      for (gsize k = 0; k < G_N_ELEMENTS (pitches); k++) {
        g_autoptr (GPtrArray) cards = cards_new ();
        g_auto (Blueprint) blueprint =
            blueprint_of_grid (counts[i], counts[j], pitches[k] / 1000.0);

        assert_ok (pleat_card_set_setting (add_card (cards, PLEAT_STOCK_GRID, counts[i], counts[j]),
                                           PLEAT_CARD_PITCH, pitches[k]));
        assert_never_clipped (cards, &blueprint);
      }
}

static GPtrArray *
make_knitting_card (const Knitting *knitting, int rows)
{
  GPtrArray *cards = cards_new ();
  PleatStock stock = PLEAT_STOCK_GRID;

  g_assert_true (parse_stock (knitting->stock, &stock, NULL));
  add_card (cards, stock, rows, knitting->stitches);
  return cards;
}

/* Side holes run on across any seam, but the overlap has each of them whole. */
static void
test_knitting_cards (gconstpointer data)
{
  const Knitting *knitting = data;

  for (int rows = 1; rows <= PLEAT_MAX_KNITTING_ROWS; rows += rows < 100 ? 1 : 100) {
    g_autofree char *pattern = make_knitting_pattern (knitting, rows);
    g_autoptr (GPtrArray) cards = make_knitting_card (knitting, rows);
    g_auto (Blueprint) blueprint = blueprint_of_knitting (knitting, pattern, knitting->hole);

    assert_never_clipped (cards, &blueprint);
  }
}

static void
assert_no_edge_cuts (Box part, const GArray *holes)
{
  for (guint i = 0; i < holes->len; i++) {
    const Box hole = g_array_index (holes, Box, i);

    g_assert_true (box_contains (part, hole) || !box_meets (part, hole));
  }
}

/* At 110%, even the length of a Letter page is too short for a row of the widest card. */
static void
test_seams_miss_the_pattern (gconstpointer data)
{
  const Knitting *knitting = data;
  const PageSetup setups[] = { { .paper = PAPER_A4, .scale = 1 },
                               { .paper = PAPER_LETTER, .scale = 1 },
                               { .paper = PAPER_LETTER, .scale = 1.1 } };

  for (int rows = 24; rows <= 150; rows++)
    for (gsize i = 0; i < G_N_ELEMENTS (setups); i++) {
      g_autofree char *pattern = g_strdelimit (make_knitting_pattern (knitting, rows), "-", 'x');
      g_auto (Blueprint) card = blueprint_of_pattern (knitting, pattern, knitting->hole);
      g_autoptr (GPtrArray) cards = make_knitting_card (knitting, rows);
      g_autoptr (Album) album = album_of_cards (cards, &setups[i]);
      g_autoptr (GArray) pieces = paginate (album, &setups[i]);

      for (guint j = 0; j < pieces->len; j++) {
        const Box part = g_array_index (pieces, Piece, j).part;

        assert_no_edge_cuts (part, card.holes);
        g_assert_true (setups[i].scale > 1 || fabs (box_width (part) - knitting->width) < slack);
      }
    }
}

static void
test_ibm_card (void)
{
  g_autoptr (GPtrArray) cards = cards_new ();
  g_auto (Blueprint) blueprint = blueprint_of_ibm ("x\n");

  add_card (cards, PLEAT_STOCK_IBM, 12, 80);
  assert_never_clipped (cards, &blueprint);
}

/* The two IBM cards share a page, and the perforated sheet is for the reward card alone. */
static void
test_mixed_stocks (void)
{
  const PageSetup setup = { .paper = PAPER_A4, .scale = 1, .copies = 1 };
  g_autoptr (GPtrArray) cards = cards_new ();

  add_card (cards, PLEAT_STOCK_IBM, 12, 80);
  for (int i = 0; i < 3; i++)
    add_card (cards, PLEAT_STOCK_GRID, 3, 4);
  add_card (cards, PLEAT_STOCK_IBM, 12, 80);
  add_card (cards, PLEAT_STOCK_REWARD, 2, 5);
  add_card (cards, PLEAT_STOCK_GRID, 3, 4);

  g_autoptr (Album) pages = export_arrange (album_of_cards (cards, &setup), EXPORT_PDF, &setup);

  g_assert_true (export_album (pages, scratch_path ("out.pdf"),
                               &(ExportOptions){ EXPORT_PDF, .save = file_replace_all }, NULL));
  assert_output ("qpdf --check out.pdf >/dev/null && qpdf --show-npages out.pdf", "", "3\n");
}

static void
test_pieces_that_share_a_page_are_all_named (void)
{
  assert_output ("pleat-cli card --paper a4 -o out.pdf && pdftotext out.pdf - | tr '\\n' ' ' | "
                 "grep -o 'Piece . of .'",
                 "1\n60 2\n", "Piece 1 of 3\nPiece 2 of 3\nPiece 3 of 3\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pagination/grids", test_grids);
  add_knitting_tests ("/pagination/knitting-cards", test_knitting_cards);
  add_knitting_tests ("/pagination/seams-miss-the-pattern", test_seams_miss_the_pattern);
  g_test_add_func ("/pagination/ibm-card", test_ibm_card);
  g_test_add_func ("/pagination/mixed-stocks", test_mixed_stocks);
  g_test_add_func ("/pagination/pieces-that-share-a-page-are-all-named",
                   test_pieces_that_share_a_page_are_all_named);
  return g_test_run ();
}
