/* The items of one page and their undo history. Several items may be chosen, and one of those is
 * the one that the page shows, which is said to be "in hand". A pile is a GListModel of PleatItem,
 * and is never empty.
 *
 * Signals: "changed" (const PileChange *) after anything at all, and before it "edited" if the
 * items differ. */
#pragma once

#include "item.h"

#include <gio/gio.h>

#define PLEAT_TYPE_PILE (pleat_pile_get_type ())
G_DECLARE_FINAL_TYPE (PleatPile, pleat_pile, PLEAT, PILE, GObject)

typedef enum {
  PILE_LOAD,
  PILE_SELECT,
  PILE_EDIT,
  PILE_UNDO,
  PILE_REDO,
} PileCause;

/* Whether an edit added or removed just one step, which the page then animates. */
typedef enum {
  PILE_NO_STEP,
  PILE_STEP_TAKEN,      /* it is the last step of the current item */
  PILE_STEP_TAKEN_BACK, /* it was the last of the replaced item, and nothing else differs */
} PileStep;

/* What has just happened. It lasts until the signal's handlers return. */
typedef struct {
  PileCause cause;
  PleatItem *replaced; /* what the item in hand was before, or NULL if another came into hand */
  PileStep step;       /* always PILE_NO_STEP if another came into hand */
} PileChange;

PleatPile *pleat_pile_new (const GPtrArray *items);

/* Starts afresh, with no history. */
void pleat_pile_reset (PleatPile *self, const GPtrArray *items, guint selected);

const GPtrArray *pleat_pile_get_items (PleatPile *self);
guint pleat_pile_get_selected (PleatPile *self);
PleatItem *pleat_pile_get_current (PleatPile *self);

/* Takes that item in hand, and chooses no other. */
void pleat_pile_select (PleatPile *self, guint position);

/* Positions are rising guints, and include the selected one. The pile keeps the array that it is
 * given, so that must not change afterwards. */
const GArray *pleat_pile_get_chosen (PleatPile *self);
void pleat_pile_choose (PleatPile *self, GArray *chosen, guint selected);
GArray *pile_positions_new (guint first, guint count);

/* The one edit that all others are made of: replaces `removed` items from `position` on. */
void pleat_pile_splice (PleatPile *self, guint position, guint removed, const GPtrArray *added,
                        guint selected);

/* Makes these the items, and chooses among them, as one edit. */
void pleat_pile_rearrange (PleatPile *self, const GPtrArray *items, GArray *chosen, guint selected);

/* Puts new content, which it takes over, in place of the current item. Edits in a row that name
 * the same `run`, such as the keystrokes in one entry, undo as one. It may be NULL. */
void pleat_pile_replace (PleatPile *self, gpointer content, gconstpointer run);

/* The same for any of the items: it takes an item for each position, and keeps the choice. */
void pleat_pile_replace_all (PleatPile *self, const GPtrArray *items, gconstpointer run);
void pleat_pile_end_run (PleatPile *self);

/* Puts in place of the current item one that ends in a new step. `drops_steps` says that the step
 * was taken partway through, so that Undo has more to do than to take it back. */
void pleat_pile_take_step (PleatPile *self, PleatItem *item, gboolean drops_steps);

/* After the item in hand. It does nothing at PLEAT_MAX_ITEMS. */
void pleat_pile_insert (PleatPile *self, PleatItem *item);

gboolean pleat_pile_can_undo (PleatPile *self);
gboolean pleat_pile_can_redo (PleatPile *self);
void pleat_pile_undo (PleatPile *self);
void pleat_pile_redo (PleatPile *self);
