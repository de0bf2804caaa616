#include "card/card-album.h"
#include "commands.h"
#include "export/export.h"
#include "files.h"
#include "fixtures.h"
#include "pictures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static const Colour black = { 0, 0, 0, 1 };
static const Colour white = { 1, 1, 1, 1 };

/* Cards of 50 × 40 mm, each with a hole at (30, 20). */
static Album *
make_cards (guint count)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_card_free);

  for (guint i = 0; i < count; i++) {
    PleatCard *card = NULL;

    assert_ok (pleat_card_new (PLEAT_STOCK_GRID, 3, 4, &card));
    assert_ok (pleat_card_set_hole (card, 1, 2, true));
    g_ptr_array_add (cards, card);
  }
  return album_of_cards (cards, &(PageSetup){ PAPER_CARD, 1, 1 });
}

/* At 254 dpi a pixel is 0.1 mm. */
static void
assert_shows_the_card (Picture *picture)
{
  g_assert_cmpfloat_with_epsilon (picture_get_size (picture).width, 500, 1.1);
  g_assert_cmpfloat_with_epsilon (picture_get_size (picture).height, 400, 1.1);
  g_assert_true (colours_match (picture_get_colour (picture, (Point){ 300, 200 }), black));
  g_assert_true (colours_match (picture_get_colour (picture, (Point){ 30, 30 }), white));
  g_assert_cmpfloat (picture_get_colour (picture, (Point){ 220, 220 }).green, >, 0.8);
}

static void
test_png (void)
{
  g_autoptr (Album) album = make_cards (1);

  g_assert_true (export_album (album, scratch_path ("card.png"),
                               &(ExportOptions){ EXPORT_PNG, 254, file_replace }, NULL));

  g_autoptr (Picture) picture = picture_from_png ("card.png");

  assert_shows_the_card (picture);
  /* 10,000 pixels to the metre, both ways. */
  assert_output ("od -An -v -tx1 card.png | tr -d ' \\n' | grep -c 70485973000027100000271001", "",
                 "1\n");
}

static void
test_pdf (void)
{
  g_autoptr (Album) album = make_cards (3);

  g_assert_true (export_album (album, scratch_path ("cards.pdf"),
                               &(ExportOptions){ EXPORT_PDF, .save = file_replace }, NULL));
  assert_output ("qpdf --check cards.pdf >/dev/null && qpdf --show-npages cards.pdf", "", "3\n");

  g_autoptr (Picture) picture = picture_from_pdf ("cards.pdf", 3, 254);

  assert_shows_the_card (picture);
}

static void
test_series (void)
{
  g_autoptr (Album) album = make_cards (2);

  g_assert_true (export_album (album, scratch_path ("a.b.png"),
                               &(ExportOptions){ EXPORT_PNG, 30, file_replace }, NULL));

  g_autofree char *files = scratch_list ();

  g_assert_cmpstr (files, ==, "a.b-1.png a.b-2.png");
}

static gboolean
stop_at_third (guint done, guint total, gpointer data)
{
  return done < 2;
}

static void
test_cancel_leaves_everything_as_it_was (void)
{
  g_autoptr (Album) album = make_cards (4);

  scratch_write ("out-1.png", "old");
  for (ExportFormat format = 0; format <= EXPORT_SVG; format++) {
    g_autofree char *name = g_strconcat ("out", export_format_get_ending (format), NULL);
    g_autoptr (GError) error = NULL;

    export_album (album, scratch_path (name),
                  &(ExportOptions){ format, 30, file_replace, stop_at_third }, &error);
    g_assert_error (error, EXPORT_ERROR, EXPORT_ERROR_CANCELLED);
  }
  assert_output ("ls -A; cat out-1.png", "", "out-1.png\nold");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/pdf", test_pdf);
  g_test_add_func ("/export/series", test_series);
  g_test_add_func ("/export/cancel-leaves-everything-as-it-was",
                   test_cancel_leaves_everything_as_it_was);
  return g_test_run ();
}
