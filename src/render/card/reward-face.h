/* What is printed on a reward card. */
#pragma once

#include "card-layout.h"

/* The numbered spots, and the pictures of the card's design. */
void reward_face_paint_spots (const Stage *stage, const CardLayout *layout);

/* The title, the line of text, and the name or a line to write it on. */
void reward_face_paint_labels (const Stage *stage, const CardLayout *layout);
