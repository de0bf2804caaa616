/* Sequence numbers across a deck. `positions` holds the indices of the items to work on, as guints
 * in rising order. Items that are not IBM cards are passed over. */
#pragma once

#include "item.h"

#define USUAL_SEQUENCE_STEP 10
#define MOST_SEQUENCE_STEP 1000

/* Punches the label and a number into each card: with a step of 10, that is 10, 20, 30 and so on.
 * After a failure, some cards may already have theirs. */
gboolean deck_number (GPtrArray *items, const GArray *positions, const char *label, guint step,
                      GError **error);

/* A warning that numbering replaces digits in columns 73 to 80, which may have been data, or NULL
 * if there are none. Call it before numbering. */
char *deck_warn_of_numbers (const GPtrArray *items, const GArray *positions);

/* Cards with equal numbers keep their order, and those without one keep their places. Returns how
 * many have one. */
guint deck_sort (GPtrArray *items, const GArray *positions);

/* Whether the last item is a blank IBM card after another, as Enter leaves it on a keypunch. */
gboolean deck_ends_in_fed_card (const GPtrArray *items);

/* An array that owns a copy of each IBM card among the items. */
GPtrArray *deck_copy_cards (const GPtrArray *items);
