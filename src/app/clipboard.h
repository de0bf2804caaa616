/* What goes through the clipboard, or comes by a drop, besides text and files. */
#pragma once

#include "item.h"

#include <gtk/gtk.h>

/* Lets pictures and copied cards be asked for as G_TYPE_BYTES. Pictures then come as their files
 * would, and are not decoded before their size is checked. */
void clipboard_register_types (void);

/* Offers the text, which it takes over. Text cannot hold all of a card, so the cards that it stands
 * for are offered as a document too. They are items, and may be NULL. */
void clipboard_offer (GtkWidget *widget, char *text, const GPtrArray *cards);

/* What is best to paste on that part's page: files, bytes or a string. */
GType clipboard_choose_type (GtkWidget *widget, Part part);
