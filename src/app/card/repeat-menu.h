/* Repeat Motif: fills a knitting card with a part of itself, and says where that would break. */
#pragma once

#include "card-view.h"

#define PLEAT_TYPE_REPEAT_MENU (pleat_repeat_menu_get_type ())
G_DECLARE_FINAL_TYPE (PleatRepeatMenu, pleat_repeat_menu, PLEAT, REPEAT_MENU, AdwBin)

void pleat_repeat_menu_set_view (PleatRepeatMenu *self, CardView *view);
