/* Items, and the folds of strips, in the user's language. */
#pragma once

#include "item.h"

/* "Crease 3: right over" */
char *label_for_strip_fold (const PleatStrip *strip, size_t number);

const char *label_for_stock (PleatStock stock);

/* A short line for a list. */
char *label_for_item (PleatItem *item);

/* A message with a capital, to stand alone. */
char *label_capitalise (const char *message);
