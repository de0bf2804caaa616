#include "window-set.h"

#include "dialogs.h"
#include "job-dialog.h"

#include <stdlib.h>

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

GList *
window_set_list (void)
{
  GList *windows = NULL;

  for (const GList *each = gtk_application_get_windows (get_application ()); each;
       each = each->next)
    if (PLEAT_IS_WINDOW (each->data))
      windows = g_list_append (windows, each->data);
  return windows;
}

gboolean
window_is_occupied (PleatWindow *window)
{
  return job_is_running_in (GTK_WINDOW (window)) || dialog_is_open_over (GTK_WINDOW (window));
}

static char *
resolve_links (GFile *file)
{
  return g_file_peek_path (file) ? realpath (g_file_peek_path (file), NULL) : NULL;
}

static gboolean
is_same_file (GFile *a, GFile *b)
{
  g_autofree char *a_path = resolve_links (a);
  g_autofree char *b_path = resolve_links (b);

  return g_file_equal (a, b) || (a_path && g_strcmp0 (a_path, b_path) == 0);
}

PleatWindow *
window_set_find (GFile *file)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next) {
    GFile *own = pleat_document_get_file (pleat_window_get_document (each->data));

    if (own && is_same_file (own, file))
      return each->data;
  }
  return NULL;
}

static gboolean
is_number_taken (const GList *windows, guint number)
{
  for (const GList *each = windows; each; each = each->next)
    if (pleat_document_get_number (pleat_window_get_document (each->data)) == number)
      return TRUE;
  return FALSE;
}

PleatWindow *
window_set_take_untouched (void)
{
  g_autoptr (GList) windows = window_set_list ();

  for (const GList *each = windows; each; each = each->next) {
    pleat_window_confirm_typing (each->data);
    if (pleat_document_is_untouched (pleat_window_get_document (each->data)) &&
        !window_is_occupied (each->data))
      return each->data;
  }

  PleatWindow *window = pleat_window_new (get_application ());
  guint number = 1;

  while (is_number_taken (windows, number))
    number++;
  if (number > 1)
    pleat_document_set_number (pleat_window_get_document (window), number);
  return window;
}
