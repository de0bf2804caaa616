/* The open strip from above. Content units are panels, and only the camera's x is used: the ribbon
 * is always RIBBON_HEIGHT view units tall, in the middle of the view. */
#pragma once

#include "stage.h"

#define RIBBON_HEIGHT 104.0 /* with its letters and numbers */
#define RIBBON_WIDEST_PANEL 84.0
#define NO_CREASE G_MAXSIZE

typedef struct {
  const PleatStrip *strip;
  PleatSpan span;           /* the creases still to fold, which are numbered; the rest are dimmed */
  size_t next;              /* the index of the crease about to be folded, or NO_CREASE */
  const gboolean *is_blank; /* if set, by index: the crease has no letter yet */
} Ribbon;

Box ribbon_get_bounds (const PleatStrip *strip);
void ribbon_paint (const Stage *stage, const Ribbon *ribbon);

/* Rings a crease, for the pointer or the keyboard's cursor. */
void ribbon_paint_ring (const Stage *stage, size_t index, Colour colour);

/* The crease of the span nearest to a content x, or NO_CREASE off the paper. */
size_t span_pick_crease (PleatSpan span, double x);

/* The part of a span that lies in the view. */
PleatSpan span_in_view (const Stage *stage, PleatSpan span);

/* How many creases apart their numbers must be, not to touch: 1, 5, 10, 50 and so on. */
size_t crease_space_numbers (const Stage *stage, size_t count);

void crease_paint_ring (const Stage *stage, Point centre, double height, Colour colour);
void crease_paint_letter (const Stage *stage, PleatCrease crease, Point centre);
void crease_paint_number (const Stage *stage, size_t number, Point centre);
