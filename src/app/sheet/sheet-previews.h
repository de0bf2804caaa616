/* What the Sheet page tells of the inside of the paper: its back, the opened sheet, and which
 * places of that lie under the pointer. */
#pragma once

#include "sheet-view.h"

typedef struct {
  SheetView *view;
  PleatCanvas *back, *opened;

  SheetScene *opened_scene; /* made when it is first painted */
  GArray *places;
} SheetPreviews;

/* The fields down to `opened` are the caller's to set. */
void sheet_previews_attach (SheetPreviews *previews);

void sheet_previews_clear (SheetPreviews *previews);

/* To be called for each new state of the paper. */
void sheet_previews_show_state (SheetPreviews *previews);

/* Puts out the lights of the last probe. */
void sheet_previews_end_probe (SheetPreviews *previews);

/* Lights the places under the view's aim, and returns how many layers that is. */
guint sheet_previews_probe (SheetPreviews *previews);
