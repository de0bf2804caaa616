/* Asks for a list of names, and has the window make a reward card for each. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_NAMES_MENU (pleat_names_menu_get_type ())
G_DECLARE_FINAL_TYPE (PleatNamesMenu, pleat_names_menu, PLEAT, NAMES_MENU, AdwBin)
