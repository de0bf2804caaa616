#include "card-subjects.h"

#include "card/card-album.h"
#include "card/card-layout.h"
#include "card/motif-album.h"
#include "settings.h"

#include <glib/gi18n.h>

static const PleatCard *
get_card (PleatPage *page)
{
  return pleat_item_get_card (pleat_page_get_item (page));
}

/* Among cards of several stocks, it is the one in hand that is wanted. */
static guint
suggest_subject (PleatPage *page)
{
  const GPtrArray *items = pleat_pile_get_items (pleat_page_get_pile (page));

  return pleat_card_get_stock (pleat_item_get_card (items->pdata[0])) !=
         pleat_card_get_stock (get_card (page));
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

static GPtrArray *
copy_cards (PleatPage *page, gboolean all)
{
  g_autoptr (GPtrArray) current = g_ptr_array_new ();

  g_ptr_array_add (current, pleat_page_get_item (page));
  return item_array_copy_contents (all ? pleat_pile_get_items (pleat_page_get_pile (page))
                                       : current);
}

static Album *
make_album_of_all (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (page, TRUE);

  return album_of_cards (cards, setup);
}

static Album *
make_album_of_one (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (page, FALSE);

  return album_of_cards (cards, setup);
}

static Album *
make_cuts_of_all (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (page, TRUE);

  return album_of_card_cuts (cards, setup);
}

static Album *
make_cuts_of_one (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (page, FALSE);

  return album_of_card_cuts (cards, setup);
}

static Album *
make_motif (PleatPage *page, const PageSetup *setup)
{
  g_autoptr (GPtrArray) cards = copy_cards (page, FALSE);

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
  static const Subject subjects[] = {
    { .label = N_ ("Every card"), .file_name = N_ ("cards"), .make_album = make_album_of_all },
    { .label = N_ ("This card"), .file_name = N_ ("card"), .make_album = make_album_of_one },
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
    { NULL },
  };

  class->subjects = subjects;
  class->suggest_copies = suggest_copies;
  class->suggest_subject = suggest_subject;
}
