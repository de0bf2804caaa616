#include "toaster.h"

#include "help.h"

#include <glib/gi18n.h>

enum {
  SECONDS_ON_SHOW = 3,
  SECONDS_WITH_A_BUTTON = 8,
  /* libadwaita 1.2 uses freed memory if a toast has slid out before it has finished sliding in.
   * Sliding in takes up to 500 ms, and sliding out 300. */
  DISMISSAL_DELAY_MS = 250,
};

void
toaster_clear (Toaster *toaster)
{
  g_clear_handle_id (&toaster->dismissal, g_source_remove);
  if (toaster->toast)
    g_signal_handlers_disconnect_by_data (toaster->toast, toaster);
  g_clear_object (&toaster->toast);
  g_clear_object (&toaster->file);
}

static void
dismiss_now (gpointer data)
{
  Toaster *toaster = data;

  toaster->dismissal = 0;
  adw_toast_dismiss (toaster->toast);
}

void
toaster_dismiss (Toaster *toaster)
{
  if (toaster->toast && !toaster->dismissal)
    toaster->dismissal = g_timeout_add_once (DISMISSAL_DELAY_MS, dismiss_now, toaster);
}

static void
open_file (Toaster *toaster)
{
  help_open_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (toaster->overlay))), toaster->file);
}

void
toaster_show (Toaster *toaster, const char *text, GFile *file)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_clear_handle_id (&toaster->dismissal, g_source_remove);
  if (!toaster->toast) {
    toaster->toast = g_object_new (ADW_TYPE_TOAST, NULL);
    g_signal_connect_swapped (toaster->toast, "dismissed", G_CALLBACK (toaster_clear), toaster);
    g_signal_connect_swapped (toaster->toast, "button-clicked", G_CALLBACK (open_file), toaster);
  }
  g_set_object (&toaster->file, file);
  adw_toast_set_button_label (toaster->toast, file ? C_ ("exported file", "Open") : NULL);
  adw_toast_set_timeout (toaster->toast, file ? SECONDS_WITH_A_BUTTON : SECONDS_ON_SHOW);
  adw_toast_set_title (toaster->toast, markup);
  /* Adding a toast that is on show starts its time again. */
  adw_toast_overlay_add_toast (toaster->overlay, g_object_ref (toaster->toast));
}
