#include "card/card-album.h"
#include "card/card-paint.h"
#include "export/export.h"
#include "input.h"
#include "timing.h"

#include <stdio.h>

enum {
  DECK_SIZE = 1000,
  RUNS = 3,
};

static const PageSetup a4 = { PAPER_A4, 1, 1 };
static gsize last_size;

typedef struct {
  GPtrArray *cards;
  gboolean draws_anew;
} Deck;

static gboolean
note_size (const char *const *paths, ExportFileFunc make, gpointer data, GError **error)
{
  g_autoptr (GBytes) bytes = make (0, data, error);

  last_size = g_bytes_get_size (bytes);
  return TRUE;
}

/* The baseline: the same painter and pages, with nothing shared between cards. */
static void
paint_anew (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const CardLayout layout = card_layout (album->subjects->pdata[index], PAPER_A4);
  Stage stage = stage_for_diagram (cr, medium, layout.size);

  stage.camera.scale = VIEW_UNITS_PER_MM;
  card_paint (&stage, &layout);
}

static void
export_deck (gpointer data, int run)
{
  const Deck *deck = data;
  Album *cards = album_of_cards (deck->cards, &a4);
  AlbumClass class = *cards->class;

  if (deck->draws_anew)
    class.paint = paint_anew;
  cards->class = &class;

  g_autoptr (Album) pages = export_arrange (cards, EXPORT_PDF, &a4);

  g_assert_true (
      export_album (pages, "deck.pdf", &(ExportOptions){ EXPORT_PDF, .save = note_size }, NULL));
}

static double
time_deck (int count, gboolean draws_anew)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count * 41; i++)
    g_string_append_c (
        text, i % 41 == 40
                  ? '\n'
                  : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"[g_rand_int_range (random, 0, 36)]);

  g_autoptr (GPtrArray) items = input_read_items (
      &(Input){ text->str, text->len, .stock = PLEAT_STOCK_IBM }, PART_CARDS, NULL);
  g_autoptr (GPtrArray) cards = item_array_copy_contents (items);

  return time_median (export_deck, &(Deck){ cards, draws_anew }, RUNS);
}

int
main (void)
{
  const double anew = time_deck (DECK_SIZE, TRUE);
  const double fourfold = time_deck (4 * DECK_SIZE, FALSE);
  const double ours = time_deck (DECK_SIZE, FALSE);

  printf ("1,000 IBM cards of 40 characters to an A4 PDF\n");
  printf ("  %.0f ms; every mark drawn anew %.0f ms; %.1fx of 3  %s\n", ours, anew, anew / ours,
          verdict (anew >= 3 * ours));
  printf ("  four times the cards: %.1fx the time  %s\n", fourfold / ours,
          verdict (fourfold <= 5 * ours));
  printf ("  %.2f MB of 1.5  %s\n", (double) last_size / 1e6, verdict (last_size <= 1500000));
  return 0;
}
