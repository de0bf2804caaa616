/* Many cards as one text. */
#pragma once

#include "item.h"

/* A card as pleat-cli prints it, after an empty line if one must part it from the card before. */
char *cards_print_one (const GPtrArray *items, guint index);

/* The IBM cards among the items as lines of text. It fails on a column that spells nothing. */
char *cards_print_deck (const GPtrArray *items, GError **error);
