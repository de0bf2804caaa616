/* Sequence numbers across a deck. The functions work on the items at the positions, which are
 * rising guints, and pass over those that are no IBM cards. */
#pragma once

#include "item.h"

#define USUAL_SEQUENCE_STEP 10
#define MOST_SEQUENCE_STEP 1000

/* Punches the label and one, two, three … times the step. After a failure some may have a number.
 */
gboolean deck_number (GPtrArray *items, const GArray *positions, const char *label, guint step,
                      GError **error);

/* What to say after numbering these, or NULL. Digits in those columns may have been data. */
char *deck_warn_of_numbers (const GPtrArray *items, const GArray *positions);

/* Cards with equal numbers keep their order, and those without one keep their places. Returns how
 * many have one. */
guint deck_sort (GPtrArray *items, const GArray *positions);

/* Whether the last item is a blank IBM card after another, as Enter leaves it on a keypunch. */
gboolean deck_ends_in_fed_card (const GPtrArray *items);

/* An array that owns a copy of each IBM card among the items. */
GPtrArray *deck_copy_cards (const GPtrArray *items);
