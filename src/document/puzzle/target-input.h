/* Reads the targets of One Punch, which are pictures of holes. */
#pragma once

#include "../input.h"

/* An array of PleatTarget: the pictures in a text, or the grid cards of a document. */
GArray *input_read_targets (const Input *input, GError **error);

/* The error says why a card is no target. */
gboolean target_take_from_card (const PleatCard *card, PleatTarget *target, GError **error);
