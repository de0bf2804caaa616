#include "hand-over.h"

#include "dialogs.h"

#include <glib/gi18n.h>

PleatWindow *
hand_over_sheet (GtkWindow *dialog, const PleatModel *model)
{
  PleatWindow *window = PLEAT_WINDOW (gtk_window_get_transient_for (dialog));
  g_autoptr (GPtrArray) items = item_array_new ();
  g_autoptr (GError) error = NULL;
  PleatModel *copy = NULL;

  expect_ok (pleat_model_copy (model, pleat_model_count_moves (model), &copy));
  g_ptr_array_add (items, pleat_item_new (PART_SHEETS, copy));
  if (!pleat_document_import (pleat_window_get_document (window), items, &error)) {
    dialog_show_failure (dialog, _ ("Could Not Import"), error->message);
    return NULL;
  }
  gtk_widget_hide (GTK_WIDGET (dialog));
  pleat_window_show_part (window, PART_SHEETS);
  return window;
}
