/* A numbered list of one-line rows, of which one or several may be selected. It asks for the text
 * of only the rows in view, so it stays quick at any length.
 *
 * Signal: "chosen" (guint row) when the user changes the selection, with its current row. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_ROW_LIST (pleat_row_list_get_type ())
G_DECLARE_FINAL_TYPE (PleatRowList, pleat_row_list, PLEAT, ROW_LIST, AdwBin)

typedef char *(*RowTextFunc) (gpointer data, guint row);

typedef void (*RowPaintFunc) (gpointer data, guint row, cairo_t *cr, int width, int height);

typedef gboolean (*RowTestFunc) (gpointer data, guint row);

/* Gives each row a small picture, unless it is a line of a listing, which is set in fixed width
 * instead. It comes before the list has any rows. */
void pleat_row_list_set_painter (PleatRowList *self, RowPaintFunc paint, RowTestFunc is_listing);

void pleat_row_list_set_source (PleatRowList *self, guint first_number, RowTextFunc get_text,
                                gpointer data);

/* Asks again for the text of the rows in view, and scrolls to the selected one. */
void pleat_row_list_update (PleatRowList *self, guint count, guint selected);

/* The same for a list in which several can be selected. Rows are rising guints. */
void pleat_row_list_update_several (PleatRowList *self, guint count, guint current,
                                    const GArray *selected);
GArray *pleat_row_list_get_selected (PleatRowList *self);
