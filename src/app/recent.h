/* The documents that were last opened or saved. */
#pragma once

#include <gio/gio.h>

void recent_add (GFile *file);
void recent_remove (GFile *file);
void recent_clear (void);

/* Replaces the menu's items with one for each document, for the action app.open-recent. */
void recent_fill_menu (GMenu *menu);
