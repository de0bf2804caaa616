/* Decks of IBM cards from files, in any format and code. */
#pragma once

#include "deck-labels.h"
#include "input.h"

/* The format that the input names, or else the one that it looks like. */
DeckFormat input_get_deck_format (const Input *input);

/* All the cards, or none. A refusal names the codes that would read the text. */
GPtrArray *input_read_deck (const Input *input, GError **error);
