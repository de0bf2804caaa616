#include "presenting.h"

static const char presented_key[] = "presented-page";

static void
stop (PleatWindow *window)
{
  PleatPage *page = g_object_steal_data (G_OBJECT (window), presented_key);

  if (!page)
    return;
  PLEAT_PAGE_GET_CLASS (page)->present (page, FALSE);
  pleat_window_set_bare (window, FALSE);
  gtk_window_unfullscreen (GTK_WINDOW (window));
}

static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (g_object_get_data (window, presented_key)) {
    stop (window);
    return;
  }
  pleat_window_show_part (window, PART_SHEETS);

  PleatPage *page = pleat_window_get_page (window);

  g_object_set_data (window, presented_key, page);
  PLEAT_PAGE_GET_CLASS (page)->present (page, TRUE);
  pleat_window_set_bare (window, TRUE);
  gtk_window_fullscreen (window);
}

/* The desktop can end the full screen too, and a key can turn to another page. */
static void
on_fullscreened (PleatWindow *window)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (window)))
    stop (window);
}

static void
on_changed (PleatWindow *window)
{
  if (pleat_window_get_part (window) != PART_SHEETS)
    stop (window);
}

static gboolean
on_key (PleatWindow *window, guint key)
{
  GtkWidget *page = g_object_get_data (G_OBJECT (window), presented_key);

  if (page && key == GDK_KEY_Escape)
    stop (window);
  else if (page && (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down))
    gtk_widget_activate_action (page, "sheet.go", "i", key == GDK_KEY_Page_Up ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
presenting_attach (PleatWindow *window)
{
  static const GActionEntry action = { .name = "present", .activate = toggle };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), &action, 1, window);
  g_signal_connect (window, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  g_signal_connect (window, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
