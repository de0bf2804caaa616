/* A numbered list of one-line rows, of which one may be selected. It asks for the text of only the
 * rows in view, so it stays quick at any length.
 *
 * Signal: "chosen" (guint row) when the user selects one. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_ROW_LIST (pleat_row_list_get_type ())
G_DECLARE_FINAL_TYPE (PleatRowList, pleat_row_list, PLEAT, ROW_LIST, AdwBin)

typedef char *(*RowTextFunc) (gpointer data, guint row);

typedef void (*RowPaintFunc) (gpointer data, guint row, cairo_t *cr, int width, int height);

/* Gives each row a small picture. It comes before the list has any rows. */
void pleat_row_list_set_painter (PleatRowList *self, RowPaintFunc paint);

void pleat_row_list_set_source (PleatRowList *self, guint first_number, RowTextFunc get_text,
                                gpointer data);

/* Asks again for the text of the rows in view, and scrolls to the selected one. */
void pleat_row_list_update (PleatRowList *self, guint count, guint selected);
