#pragma once

#include "strip-page.h"
#include "strip-view.h"

struct _PleatStripPage {
  PleatPage parent_instance;
  PleatCanvas *ribbon, *side;
  PleatItemList *items;
  PleatTimeline *timeline;
  PleatRowList *steps;
  GtkEntry *entry;
  GtkLabel *hint, *mistake, *answer, *fewest, *tally, *verdict;
  GtkWidget *creases_box, *angle_bar;
  GtkStack *panels;
  GtkDropDown *level;
  GtkSpinButton *length, *halvings;
  GtkRange *angle;

  StripView view;
  StripMode mode;
  GCancellable *solving, *hinting;
  PleatItem *solution; /* NULL until the solver has answered */
  gboolean is_typing;
};

/* A copy of the page's strip, with the first of the user's own folds. */
PleatStrip *strip_page_copy_strip (PleatStripPage *self, size_t fold_count);

/* In strip-folding.c: the modes in which the user does the folding. */
void strip_folding_install (GtkWidgetClass *page_class);
void strip_folding_fold (PleatStripPage *self, size_t index, gboolean alternate);
void strip_folding_show (PleatStripPage *self, PleatItem *item, PleatItem *previous);
void strip_folding_show_tally (PleatStripPage *self);
