/* What the window needs of each of its pages. A page shows the current item of one pile, and makes
 * every edit through that pile.
 *
 * Signal: "notice" (const char *text) for a toast. */
#pragma once

#include "export/album.h"
#include "pile.h"
#include "widgets/canvas.h"
#include "widgets/item-list.h"
#include "widgets/playhead.h"

#define PLEAT_TYPE_PAGE (pleat_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PleatPage, pleat_page, PLEAT, PAGE, AdwBin)

/* Something that a page can export. */
typedef struct {
  const char *label;     /* not yet translated */
  const char *file_name; /* likewise, and without an ending */
  Album *(*make_album) (PleatPage *page);
} Subject;

struct _PleatPageClass {
  AdwBinClass parent_class;
  const Subject *subjects; /* the last has no label */

  /* The pile's current item is `item`; it was `previous`, which is NULL if another is now chosen.
   */
  void (*show) (PleatPage *self, PleatItem *item, PleatItem *previous);

  /* The result, as pleat-cli prints it. */
  char *(*print) (PleatPage *self);
};

/* Called once by each kind of page, with its parts. The playhead may be NULL. */
void pleat_page_adopt (PleatPage *self, PleatCanvas *canvas, PleatItemList *list,
                       PleatPlayhead *playhead);

void pleat_page_set_pile (PleatPage *self, PleatPile *pile);
PleatPile *pleat_page_get_pile (PleatPage *self);
PleatItem *pleat_page_get_item (PleatPage *self);

/* Whether the page is busy setting its controls, whose signals then mean nothing. */
gboolean pleat_page_is_showing (PleatPage *self);

/* The canvas with the focus, or else the main one. */
PleatCanvas *pleat_page_get_canvas (PleatPage *self);

void pleat_page_notify (PleatPage *self, const char *text);

/* Marks an entry as mistaken and explains it in the label. A NULL message clears both. */
void show_mistake (GtkWidget *entry, GtkLabel *label, const char *message);
