/* One document, with its pages and its draft. The application gives it its actions.
 *
 * Signal: "changed" when another page is shown, or a pile has changed. */
#pragma once

#include "draft.h"
#include "page.h"

#define PLEAT_TYPE_WINDOW (pleat_window_get_type ())
G_DECLARE_FINAL_TYPE (PleatWindow, pleat_window, PLEAT, WINDOW, AdwApplicationWindow)

PleatWindow *pleat_window_new (GtkApplication *application);

PleatDocument *pleat_window_get_document (PleatWindow *self);
PleatDraft *pleat_window_get_draft (PleatWindow *self);
PleatPage *pleat_window_get_page (PleatWindow *self);
Part pleat_window_get_part (PleatWindow *self);
void pleat_window_show_part (PleatWindow *self, Part part);

/* Turns to a page that has some of the document's content, unless the open one has. */
void pleat_window_show_content (PleatWindow *self);

/* A bare window has no header bar. */
void pleat_window_set_bare (PleatWindow *self, gboolean is_bare);

/* Takes a number that is still being typed into the document, as Enter would. */
void pleat_window_confirm_typing (PleatWindow *self);

/* A toast of plain text, which replaces the one before. The next edit dismisses it. */
void pleat_window_notify (PleatWindow *self, const char *text);

/* The same, with a button that opens the file or folder unless that is NULL. */
void pleat_window_notify_of_file (PleatWindow *self, const char *text, GFile *file);
