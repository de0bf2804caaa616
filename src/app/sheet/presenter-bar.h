/* What a teacher still needs of the sidebar while the Sheet page fills the screen. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_PRESENTER_BAR (pleat_presenter_bar_get_type ())
G_DECLARE_FINAL_TYPE (PleatPresenterBar, pleat_presenter_bar, PLEAT, PRESENTER_BAR, AdwBin)

/* Moves the tools from their holder into a drawer of the bar's, or back. */
void pleat_presenter_bar_borrow_tools (PleatPresenterBar *self, AdwBin *holder, gboolean borrows);
