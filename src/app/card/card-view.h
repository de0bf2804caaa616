/* The Cards page's canvas. A drag punches a draft, which becomes one edit when it ends. */
#pragma once

#include "card/card-layout.h"
#include "page.h"

typedef struct {
  PleatCanvas *canvas;
  PleatPage *page;

  Paper paper;
  PleatCard *draft;
  gboolean punches; /* the drag does to every place what it did to the first */
  gboolean has_touched;
  Point last;
} CardView;

/* The fields down to `page` are the caller's to set. */
void card_view_attach (CardView *view);

/* Drops any draft, and shows the page's card. */
void card_view_refresh (CardView *view);
