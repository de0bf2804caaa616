/* Reads back Code Jam's drawing of cards, as Pleat prints it. */
#pragma once

#include "remarks.h"

#include <pleat/pleat.h>

/* Whether the text starts with a case's heading and a card's top edge. */
gboolean card_drawing_detect (const char *text, gsize length);

/* An array that owns PleatCards of the stock. */
GPtrArray *card_drawing_read (const char *text, gsize length, PleatStock stock, Remarks *remarks,
                              GError **error);
