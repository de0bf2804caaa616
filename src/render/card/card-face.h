/* What is printed on a card. */
#pragma once

#include "card-layout.h"

/* What cards of the same stock, size and settings share. */
void card_face_paint_guides (const Stage *stage, const CardLayout *layout);

/* What is this card's own: its labels, and the text that its holes spell. */
void card_face_paint_words (const Stage *stage, const CardLayout *layout);
