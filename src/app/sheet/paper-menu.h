/* The choice of paper for a sheet: its kind, size and colours.
 *
 * Signals: "edited" (PleatModel *model), with a changed copy that the handler takes over, and
 * "resized" (int rows, int columns), since a new size means folding the sheet again. */
#pragma once

#include "item.h"

#include <adwaita.h>

#define PLEAT_TYPE_PAPER_MENU (pleat_paper_menu_get_type ())
G_DECLARE_FINAL_TYPE (PleatPaperMenu, pleat_paper_menu, PLEAT, PAPER_MENU, AdwBin)

/* `is_edit` says that the sheet is the last one with a change that the user has just made. */
void pleat_paper_menu_show (PleatPaperMenu *self, PleatItem *sheet, gboolean is_edit);

/* "Grid, 4 × 6", or for plain paper its shape. */
char *paper_describe (const PleatModel *model);
