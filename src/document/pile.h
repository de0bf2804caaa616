/* The items of one page, which of them is in hand, and their undo history. A pile is a GListModel
 * of PleatItem, and is never empty.
 *
 * Signals: "changed" after anything at all, and before it "edited" if the items differ. */
#pragma once

#include "item.h"

#include <gio/gio.h>

#define PLEAT_TYPE_PILE (pleat_pile_get_type ())
G_DECLARE_FINAL_TYPE (PleatPile, pleat_pile, PLEAT, PILE, GObject)

PleatPile *pleat_pile_new (const GPtrArray *items);

/* Starts afresh, with no history. */
void pleat_pile_reset (PleatPile *self, const GPtrArray *items, guint selected);

const GPtrArray *pleat_pile_get_items (PleatPile *self);
guint pleat_pile_get_selected (PleatPile *self);
PleatItem *pleat_pile_get_current (PleatPile *self);
void pleat_pile_select (PleatPile *self, guint position);

/* The one edit that all others are made of: replaces `removed` items from `position` on. */
void pleat_pile_splice (PleatPile *self, guint position, guint removed, const GPtrArray *added,
                        guint selected);

/* Puts new content, which it takes over, in place of the current item. Edits in a row that name
 * the same `run`, such as the keystrokes in one entry, undo as one. It may be NULL. */
void pleat_pile_replace (PleatPile *self, gpointer content, gconstpointer run);
void pleat_pile_end_run (PleatPile *self);

/* Each does nothing where it would leave the pile empty or past PLEAT_MAX_ITEMS. */
void pleat_pile_insert (PleatPile *self, PleatItem *item);
void pleat_pile_remove (PleatPile *self);
void pleat_pile_move (PleatPile *self, int by);

gboolean pleat_pile_can_undo (PleatPile *self);
gboolean pleat_pile_can_redo (PleatPile *self);
void pleat_pile_undo (PleatPile *self);
void pleat_pile_redo (PleatPile *self);
