/* What the Sheet page tells of the inside of the paper: its back, the opened sheet, and which
 * places of that lie under the pointer. */
#pragma once

#include "sheet-view.h"

typedef struct {
  SheetView *view;
  PleatCanvas *back, *opened;

  SheetScene *opened_scene; /* made when it is first painted */
  GArray *places;
} SheetInsight;

/* The fields down to `opened` are the caller's to set. */
void sheet_insight_attach (SheetInsight *insight);

void sheet_insight_clear (SheetInsight *insight);

/* To be called for each new state of the paper. */
void sheet_insight_show_state (SheetInsight *insight);

/* Puts out the lights of the last probe. */
void sheet_insight_end_probe (SheetInsight *insight);

/* Lights the places under the view's aim, and returns how many layers that is. */
guint sheet_insight_probe (SheetInsight *insight);
