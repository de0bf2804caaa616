#pragma once

#include "document.h"
#include "page.h"

#define PLEAT_TYPE_WINDOW (pleat_window_get_type ())
G_DECLARE_FINAL_TYPE (PleatWindow, pleat_window, PLEAT, WINDOW, AdwApplicationWindow)

/* Shows a new window, with any work that was left unsaved. */
PleatWindow *pleat_window_open (GtkApplication *application);

PleatDocument *pleat_window_get_document (PleatWindow *self);
PleatPage *pleat_window_get_page (PleatWindow *self);
Part pleat_window_get_part (PleatWindow *self);
void pleat_window_show_part (PleatWindow *self, Part part);

/* A toast of plain text, which replaces the one before. */
void pleat_window_notify (PleatWindow *self, const char *text);
