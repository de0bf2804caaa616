/* The choice of paper for a sheet: its kind, size and colours.
 *
 * Signal: "edited" (PleatModel *model), with a changed copy that the handler takes over. */
#pragma once

#include "item.h"

#include <adwaita.h>

#define PLEAT_TYPE_PAPER_MENU (pleat_paper_menu_get_type ())
G_DECLARE_FINAL_TYPE (PleatPaperMenu, pleat_paper_menu, PLEAT, PAPER_MENU, AdwBin)

void pleat_paper_menu_show (PleatPaperMenu *self, PleatItem *sheet);
