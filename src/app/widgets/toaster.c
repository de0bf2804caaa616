#include "toaster.h"

enum {
  SECONDS_ON_SHOW = 3,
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

void
toaster_show (Toaster *toaster, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_clear_handle_id (&toaster->dismissal, g_source_remove);
  if (!toaster->toast) {
    toaster->toast = g_object_new (ADW_TYPE_TOAST, "timeout", SECONDS_ON_SHOW, NULL);
    g_signal_connect_swapped (toaster->toast, "dismissed", G_CALLBACK (toaster_clear), toaster);
  }
  adw_toast_set_title (toaster->toast, markup);
  /* Adding a toast that is on show starts its time again. */
  adw_toast_overlay_add_toast (toaster->overlay, g_object_ref (toaster->toast));
}
