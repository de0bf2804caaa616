#pragma once

#include "puzzle/ladder-bar.h"
#include "strip-page.h"
#include "strip-solving.h"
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
  PleatLadderBar *ladder;
  PleatWinCard *card;
  GtkSpinButton *length, *halvings;
  GtkRange *angle;

  StripView view;
  StripMode mode;
  StripAnswer solution;
  GCancellable *hinting;
  GArray *puzzles; /* the strips that were dealt from the ladder, or had a hint */
  gboolean is_typing;
  gboolean entry_hides_strip;   /* it is empty because the strip is too long for it */
  gboolean wants_fresh_paper;   /* Blank shows it, even if the item in hand has its own */
  gboolean has_put_paper_aside; /* for fresh paper; the pile did not change, so Undo is ours */
};

/* A copy with the first `fold_count` folds. */
PleatStrip *copy_strip (const PleatStrip *strip, size_t fold_count);

/* A copy of the page's strip, with the first of the user's own folds. */
PleatStrip *strip_page_copy_strip (PleatStripPage *self, size_t fold_count);

/* In strip-folding.c: the modes in which the user does the folding. */
void strip_folding_install (GtkWidgetClass *page_class);
void strip_folding_fold (PleatStripPage *self, size_t index, gboolean alternate);
void strip_folding_show (PleatStripPage *self, PleatItem *item, const PileChange *change);
void strip_page_say (PleatStripPage *self, const char *text, const char *style);
void strip_folding_show_tally (PleatStripPage *self);
const char *strip_folding_explain_no_result (PleatPage *page);
gboolean strip_folding_undo (PleatPage *page);

/* A row of the list, which keeps the letters of a blank strip secret until they are on show. */
char *strip_folding_describe (PleatItem *item);
void strip_folding_reveal_if_seen (PleatStripPage *self);

/* In strip-subjects.c. */
void strip_subjects_install (PleatPageClass *class);

/* In strip-puzzle.c. */
void strip_puzzle_install (GtkWidgetClass *page_class);
void strip_puzzle_show (PleatStripPage *self);
void strip_puzzle_attach (PleatStripPage *self);
