/* Cards from other programs' files. The reader is chosen by what the file is, and by the stock. */
#pragma once

#include "input.h"

/* All the cards, or none. They have the settings of the input's `like`. */
GPtrArray *input_read_cards (const Input *input, GError **error);

/* Reads a chart as a motif, to be pasted into a card of the input's stock. */
PleatMotif *input_read_motif (const Input *input, GError **error);
