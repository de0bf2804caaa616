#pragma once

#include "sheet-page.h"

#include "paper-menu.h"
#include "presenter-bar.h"
#include "sheet-cutting.h"
#include "sheet-previews.h"
#include "verb-bar.h"

struct _PleatSheetPage {
  PleatPage parent_instance;
  PleatCanvas *canvas, *preview, *back, *opened;
  PleatItemList *items;
  PleatTimeline *timeline;
  PleatRowList *steps;
  PleatPaperMenu *paper_menu;
  PleatSheetTools *tools;
  PleatVerbBar *verbs;
  GtkLabel *hint, *heading, *mistake, *result;
  GtkWidget *entry, *turn_buttons, *text_box, *sidebar, *practice, *gallery;
  PleatPresenterBar *presenter;
  AdwBin *tools_holder;
  GtkButton *unfold;
  SheetView view;
  SheetCutting cutting;
  SheetPreviews previews;
  guint step_unfolded; /* where the playhead was when the unfolding began */
  guint step_offered;  /* how many steps come before the fold that the verb bar is about */
  PleatView text_view; /* of the text in `result` */
};

extern const ExportSubject sheet_page_subjects[];
guint sheet_page_suggest_subject (PleatPage *page);

const PleatModel *sheet_page_get_model (PleatSheetPage *self);
const PleatPaper *sheet_page_get_paper (PleatSheetPage *self);
const PleatPaper *sheet_page_get_folded_paper (PleatSheetPage *self);
guint sheet_page_count_steps_taken (const PleatSheetPage *self);
PleatModel *sheet_page_copy_model (PleatSheetPage *self, guint step_count);

void sheet_page_show_aim (gpointer page);

/* The edits, in the forms that their signals and actions need. */
void sheet_page_make_move (gpointer page, const PleatMove *move);
void sheet_page_replace_cut (gpointer page, const PleatMove *cut);
void sheet_page_change_paper (PleatSheetPage *self, PleatModel *model);
void sheet_page_change_verb (PleatSheetPage *self, const PleatMove *fold);
void sheet_page_turn (GtkWidget *widget, const char *action, GVariant *degrees);
void sheet_page_delete_step (GtkWidget *widget, const char *action, GVariant *parameter);
void sheet_page_start_over (GtkWidget *widget, const char *action, GVariant *parameter);
