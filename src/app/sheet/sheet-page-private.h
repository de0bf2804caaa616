#pragma once

#include "sheet-page.h"

#include "paper-menu.h"
#include "presenter-bar.h"
#include "sheet-cutting.h"
#include "sheet-previews.h"
#include "verb-bar.h"
#include "widgets/busy-sign.h"

/* The move that the user made or tried last. Once the paper after it is on show, it is followed up:
 * a free fold with the other verbs, and a cut with its loose pieces. */
typedef struct {
  guint step_count; /* before it */
  SheetScene *before;
  PleatMove *move;
  guint possible_verbs;
  double first_angle; /* at which its flap was let go */
  gboolean awaits_follow_up;
} LastMove;

struct _PleatSheetPage {
  PleatPage parent_instance;
  PleatCanvas *canvas, *preview, *back, *opened;
  PleatItemList *items;
  PleatTimeline *timeline;
  PleatRowList *steps;
  GtkExpander *views_section, *paper_section, *text_section;
  PleatPaperMenu *paper_menu; /* made when its section is first opened */
  PleatBusySign *busy;
  PleatSheetTools *tools;
  PleatVerbBar *verbs;
  GtkLabel *hint, *heading, *mistake, *result, *paper_summary;
  GtkWidget *entry, *turn_buttons, *sidebar, *practice, *gallery;
  AdwBin *presenter; /* holds a PleatPresenterBar, from the first time that it is needed */
  AdwBin *tools_holder;
  GtkButton *unfold;
  SheetView view;
  SheetCutting cutting;
  SheetPreviews previews;
  guint step_unfolded; /* where the playhead was when the unfolding began */
  LastMove last;
  gboolean shows_back_as_text;

  /* What is put off while the scene cache is waiting. */
  gboolean must_show_state, must_unfold;
};

/* In sheet-subjects.c. */
extern const ExportSubject sheet_page_subjects[];
guint sheet_page_suggest_subject (PleatPage *page);
char *sheet_page_print (const PageSnapshot *snapshot);

/* Whether one of the first `step_count` moves is of this kind. */
gboolean model_has_move (const PleatModel *model, size_t step_count, PleatMoveKind kind);

/* In sheet-aim.c. */
void sheet_page_show_aim (gpointer page);

/* In sheet-editing.c. */
const PleatModel *sheet_page_get_model (PleatSheetPage *self);
guint sheet_page_count_steps_taken (const PleatSheetPage *self);

/* If the view is busy, it tells the user so and returns TRUE. */
gboolean sheet_page_refuse_if_busy (PleatSheetPage *self);
void sheet_page_follow_up (PleatSheetPage *self);
void last_move_clear (LastMove *last);

/* The edits, in the forms that their signals and actions need. */
void sheet_page_make_move (gpointer page, const PleatMove *move);
void sheet_page_take_typed_step (PleatSheetPage *self);
void sheet_page_replace_cut (gpointer page, SheetScene *before, const PleatMove *cut);
void sheet_page_change_paper (PleatSheetPage *self, PleatModel *model);
void sheet_page_resize (PleatSheetPage *self, int rows, int columns);
void sheet_page_change_verb (PleatSheetPage *self, const PleatMove *fold);
void sheet_page_turn (GtkWidget *widget, const char *action, GVariant *degrees);
void sheet_page_delete_step (GtkWidget *widget, const char *action, GVariant *parameter);
void sheet_page_start_over (GtkWidget *widget, const char *action, GVariant *parameter);
