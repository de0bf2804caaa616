/* The Cards page's canvas. A drag works on a draft, which becomes one edit when it ends. */
#pragma once

#include "card-selection.h"
#include "card/card-layout.h"
#include "keypunch.h"

typedef struct {
  PleatCanvas *canvas;
  PleatPage *page;
  void (*changed) (PleatPage *page); /* the draft, the selection or the aim differs */

  Paper paper;
  int longest_float; /* longer floats are marked; at 0 none is */
  gboolean selects;  /* the pointer selects, and does not punch */
  CardSelection selection;
  PleatCard *draft;
  Keypunch keypunch;

  /* Of the drag in hand. */
  gboolean punches; /* or else mends; the first hole that it touches decides */
  gboolean has_touched;
  gboolean carries; /* it moves the selection, and does not draw one */
  PleatCardArea selected_before;
  Point last;
} CardView;

/* The fields down to `changed` are the caller's to set. */
void card_view_attach (CardView *view);
void card_view_clear (CardView *view);

/* Drops any draft, and shows the page's card. */
void card_view_refresh (CardView *view);

/* The draft, or else the page's card. */
const PleatCard *card_view_get_card (const CardView *view);

/* An empty area selects nothing. */
void card_view_select (CardView *view, PleatCardArea area);

/* Takes the card over, and makes it the page's, unless it has the same holes. */
void card_view_commit (CardView *view, PleatCard *card);

/* "Row 3, stitch 5", or the size of the selection. NULL if there is neither. */
char *card_view_describe_aim (const CardView *view);
