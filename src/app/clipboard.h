/* What goes through the clipboard, or comes by a drop, besides text and files. */
#pragma once

#include "item.h"

#include <gtk/gtk.h>

/* Lets pictures and copied cards be asked for as G_TYPE_BYTES. Pictures then come as their files
 * would, and are not decoded before their size is checked. */
void clipboard_register_types (void);

/* Text cannot hold all of a card, so copied cards are offered as a document too. This prints that
 * from their items, in any thread. */
char *clipboard_print_cards (const GPtrArray *cards);

/* Takes both over. `cards` may be NULL. */
void clipboard_offer (GtkWidget *widget, char *text, char *cards);

/* What is best to paste on that part's page: files, bytes or a string. */
GType clipboard_choose_type (GtkWidget *widget, Part part);
