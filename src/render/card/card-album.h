#pragma once

#include "export/album.h"

/* For each PleatCard, exactly the card, at true size. */
Album *album_of_cards (GPtrArray *cards);
