/* A button with the choices for a worksheet, which it prints or exports. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_WORKSHEET_MENU (pleat_worksheet_menu_get_type ())
G_DECLARE_FINAL_TYPE (PleatWorksheetMenu, pleat_worksheet_menu, PLEAT, WORKSHEET_MENU, AdwBin)

void pleat_worksheet_menu_set_level (PleatWorksheetMenu *self, int level);
