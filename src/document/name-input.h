/* A reward card for each name in a list. */
#pragma once

#include "input.h"

/* Whether the text could be a list of names. It cannot if a line is only numbers, as in a file of
 * card sizes. */
gboolean input_may_be_names (const Input *input);

/* The array owns the names. */
GPtrArray *input_read_names (const Input *input, GError **error);

/* Appends an item for each name: the pattern with that name, and no holes. */
void add_named_cards (GPtrArray *items, const PleatCard *pattern, const GPtrArray *names);
