/* The line that the scissors are to follow: corners that are clicked out, or one freehand stroke.
 * Points are on the desk, and `pixel` is the length of one there. */
#pragma once

#include "stage.h"

typedef struct {
  GArray *points; /* PleatSpot */
  gboolean is_freehand;
} Scissors;

/* What a click would do to a line of corners. */
typedef enum {
  SNIP_CORNER, /* adds one */
  SNIP_END,    /* on the last corner: cuts along the line as it is */
  SNIP_CLOSE,  /* on the first: cuts out the polygon */
} Snip;

void scissors_init (Scissors *scissors);
void scissors_clear (Scissors *scissors);

gboolean scissors_have_begun (const Scissors *scissors);
void scissors_add (Scissors *scissors, Point point);
void scissors_take_back (Scissors *scissors);
void scissors_start_again (Scissors *scissors);

Snip scissors_read_click (const Scissors *scissors, Point point, double pixel);

/* The cut that the line makes if it is finished at `aim`, which may be NULL. */
PleatStatus scissors_express (const Scissors *scissors, const PleatPaper *paper, const Point *aim,
                              double pixel, PleatMove **cut);

void scissors_paint (const Scissors *scissors, const Stage *stage, const Point *aim);

/* Strokes the path as a line to cut along, which shows on paper of any colour. */
void scissors_stroke (const Stage *stage);
