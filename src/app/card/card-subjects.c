#include "card-subjects.h"

#include "card-text.h"
#include "card/card-album.h"
#include "card/card-layout.h"
#include "card/motif-album.h"
#include "deck-order.h"
#include "settings.h"

#include <glib/gi18n.h>

static const PleatCard *
get_card (PleatPage *page)
{
  return pleat_item_get_card (pleat_page_get_item (page));
}

enum {
  SUBJECT_EVERY_CARD,
  SUBJECT_THIS_CARD,
  SUBJECT_CHOSEN_CARDS,
};

static gboolean
has_several_chosen (PleatPage *page)
{
  return pleat_pile_get_chosen (pleat_page_get_pile (page))->len > 1;
}

/* In a list of mixed stocks, the card in hand is more likely to be wanted than all of them. */
static guint
suggest_subject (PleatPage *page)
{
  const GPtrArray *items = pleat_pile_get_items (pleat_page_get_pile (page));

  if (has_several_chosen (page) &&
      pleat_pile_get_chosen (pleat_page_get_pile (page))->len < items->len)
    return SUBJECT_CHOSEN_CARDS;
  return pleat_card_get_stock (pleat_item_get_card (items->pdata[0])) ==
                 pleat_card_get_stock (get_card (page))
             ? SUBJECT_EVERY_CARD
             : SUBJECT_THIS_CARD;
}

/* A lone card of a perforated stock fills its sheet. */
static guint
suggest_copies (PleatPage *page)
{
  const Perforation *sheet =
      card_layout (get_card (page), settings_get_page_setup ().paper).perforation;

  return sheet && pleat_pile_get_items (pleat_page_get_pile (page))->len == 1
             ? sheet->across * sheet->down
             : 1;
}

static char *
print (const PageSnapshot *snapshot)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < snapshot->items->len && all->len <= PLEAT_MAX_TEXT_BYTES; i++) {
    g_autofree char *text = cards_print_one (snapshot->items, i);

    g_string_append (all, text);
  }
  return g_string_free (all, all->len > PLEAT_MAX_TEXT_BYTES);
}

static GPtrArray *
copy_cards (const PageSnapshot *snapshot, gboolean all)
{
  const GPtrArray *items = snapshot->items;
  g_autoptr (GPtrArray) current = g_ptr_array_new ();

  g_ptr_array_add (current, page_snapshot_get_item (snapshot));

  GPtrArray *cards = item_array_copy_contents (all ? items : current);

  if (all && deck_ends_in_fed_card (items))
    g_ptr_array_remove_index (cards, cards->len - 1);
  return cards;
}

static Album *
make_album_of_chosen (const PageSnapshot *snapshot, const PageSetup *setup)
{
  const GPtrArray *items = snapshot->items;
  const GArray *chosen = snapshot->chosen;
  g_autoptr (GPtrArray) cards = content_array_new (PART_CARDS);

  for (guint i = 0; i < chosen->len; i++)
    g_ptr_array_add (cards,
                     pleat_item_copy_content (items->pdata[g_array_index (chosen, guint, i)]));
  return album_of_cards (cards, setup);
}

static Album *
make_deck (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = deck_copy_cards (snapshot->items);

  return album_of_deck (cards, setup);
}

static gboolean
has_deck (PleatPage *page)
{
  return pleat_card_can (get_card (page), PLEAT_CAN_SPELL);
}

static Album *
make_album_of_all (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (snapshot, TRUE);

  return album_of_cards (cards, setup);
}

static Album *
make_album_of_one (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (snapshot, FALSE);

  return album_of_cards (cards, setup);
}

static Album *
make_cuts_of_all (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (snapshot, TRUE);

  return album_of_card_cuts (cards, setup);
}

static Album *
make_cuts_of_one (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (snapshot, FALSE);

  return album_of_card_cuts (cards, setup);
}

static Album *
make_motif (const PageSnapshot *snapshot, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (snapshot, FALSE);

  return album_of_motifs (cards);
}

static gboolean
has_motif (PleatPage *page)
{
  return pleat_card_can (get_card (page), PLEAT_CAN_KNIT);
}

void
card_subjects_install (PleatPageClass *class)
{
  static const ExportSubject subjects[] = {
    [SUBJECT_EVERY_CARD] = { .label = N_ ("Every card"),
                             .file_name = N_ ("cards"),
                             .make_album = make_album_of_all },
    [SUBJECT_THIS_CARD] = { .label = N_ ("This card"),
                            .file_name = N_ ("card"),
                            .make_album = make_album_of_one },
    [SUBJECT_CHOSEN_CARDS] = { .label = N_ ("The selected cards"),
                               .file_name = N_ ("selection"),
                               .make_album = make_album_of_chosen,
                               .applies = has_several_chosen },
    { .label = N_ ("This card, for a cutter"),
      .file_name = N_ ("card-cuts"),
      .make_album = make_cuts_of_one,
      .format = EXPORT_SVG },
    { .label = N_ ("Every card, for a cutter"),
      .file_name = N_ ("cards-cuts"),
      .make_album = make_cuts_of_all,
      .format = EXPORT_SVG },
    { .label = N_ ("This motif, a pixel a stitch"),
      .file_name = N_ ("motif"),
      .make_album = make_motif,
      .format = EXPORT_PNG,
      .applies = has_motif,
      .is_unprintable = TRUE },
    { .label = N_ ("The deck, for an emulator"),
      .file_name = N_ ("deck"),
      .make_album = make_deck,
      .format = EXPORT_DECK_TEXT,
      .applies = has_deck,
      .is_unprintable = TRUE },
    { .label = NULL },
  };

  class->subjects = subjects;
  class->print = print;
  class->suggest_copies = suggest_copies;
  class->suggest_subject = suggest_subject;
}
