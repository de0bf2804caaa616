/* The Sheet page's small views of the paper: its back, the opened sheet with the places that lie
 * under the pointer, and the cells as text. */
#pragma once

#include "sheet-view.h"

typedef struct {
  SheetView *view;
  PleatCanvas *back, *opened;
  GtkLabel *text;

  PleatJobQueue *opening, *printing;
  SheetScene *folded;       /* what the opened sheet was last asked to show */
  SheetScene *opened_scene; /* on paper with many facets it lags a little behind */
  GArray *places;
} SheetPreviews;

/* The fields down to `text` are the caller's to set. */
void sheet_previews_attach (SheetPreviews *previews);

void sheet_previews_clear (SheetPreviews *previews);

/* To be called for each new state of the paper. */
void sheet_previews_show_state (SheetPreviews *previews);

/* Nothing is printed while the label is out of sight. */
void sheet_previews_show_text (SheetPreviews *previews);

/* Removes the marks of the last probe. */
void sheet_previews_end_probe (SheetPreviews *previews);

/* Marks on the opened sheet the places under the view's aim, and returns how many layers that is.
 */
guint sheet_previews_probe (SheetPreviews *previews);
