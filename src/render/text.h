/* Plain text, never markup, in any script. Sizes are in the cairo context's units. */
#pragma once

#include "stage.h"

typedef enum {
  ALIGN_CENTRE,
  ALIGN_LEFT,
  ALIGN_RIGHT,
} Alignment;

typedef struct {
  double size;
  Colour colour;
  gboolean bold, monospace;
  Alignment alignment;
  double width;   /* if set, longer text wraps, */
  double height;  /* and shrinks until it is no taller than this, if set */
  gboolean hangs; /* the anchor is at the top of the text, and not halfway down */
} TextStyle;

/* The anchor is halfway down the text, and at its centre, left or right by the alignment. */
void text_draw (cairo_t *cr, const char *text, Point anchor, TextStyle style);

typedef struct {
  gunichar character;
  Point centre;
} Letter;

/* Single characters of the Latin script at exact places. It is far quicker than text_draw. */
void text_draw_letters (cairo_t *cr, const Letter *letters, gsize count, TextStyle style);

/* Text on a pill, kept inside the view. */
void text_draw_badge (const Stage *stage, const char *text, Point centre, Colour colour);
