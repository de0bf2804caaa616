/* What goes through the clipboard, or comes by a drop, besides text and files. */
#pragma once

#include "window.h"

/* Lets pictures and copied cards be asked for as G_TYPE_BYTES. Pictures then come as their files
 * would, and are not decoded before their size is checked. */
void clipboard_register_types (void);

/* Offers the open page's result as the text, which it takes over. Text cannot hold all of a card,
 * so cards are offered as a document too. */
void clipboard_offer (PleatWindow *window, char *text);

/* Puts the text, which it takes over, on the widget's clipboard. */
void clipboard_offer_text (GtkWidget *widget, char *text);

/* What is best to paste on the open page: files, bytes or a string. */
GType clipboard_choose_type (PleatWindow *window);
