/* What a page shows, frozen, so that another thread can print, export or edit it. */
#pragma once

#include "pile.h"
#include "sheet/sheet-scene.h"

typedef struct {
  GPtrArray *items; /* the array is the snapshot's own */
  GArray *chosen;
  guint selected;
  guint step_count; /* of the item in hand, as far as the playhead has come */

  struct {
    SheetScene *scene;
    guint playhead_step; /* less than `step_count` while the sheet is being unfolded */
    PleatView view;      /* the side that faces the user */
  } sheet;
  struct {
    gboolean shows_own_folds; /* and not the solver's */
    gboolean is_blank_paper;
    double degrees; /* that each crease is opened to */
  } strip;
} PageSnapshot;

/* The fields from `step_count` on are left for the page to fill in. */
PageSnapshot *page_snapshot_new (PleatPile *pile);
void page_snapshot_free (PageSnapshot *snapshot);

/* The one in hand. */
PleatItem *page_snapshot_get_item (const PageSnapshot *snapshot);

/* Puts new content, which it takes over, in place of one of its items. */
void page_snapshot_replace (PageSnapshot *snapshot, guint position, gpointer content);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PageSnapshot, page_snapshot_free)
