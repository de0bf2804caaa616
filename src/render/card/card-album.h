#pragma once

#include "export/album.h"

/* For each copy of each PleatCard, exactly the card, at true size. */
Album *album_of_cards (GPtrArray *cards, const PageSetup *setup);

/* The same for IBM cards alone, which can then be written as a deck too. */
Album *album_of_deck (GPtrArray *cards, const PageSetup *setup);

/* The same with only the lines to cut. */
Album *album_of_card_cuts (GPtrArray *cards, const PageSetup *setup);
