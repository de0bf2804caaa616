#include "section.h"

#include "settings.h"

static const float room_below = 24;

static void
scroll_into_view (GtkWidget *section, GdkFrameClock *clock)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (section, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, scroll_into_view, section);
  if (viewport && gtk_widget_compute_bounds (
                      section, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + room_below);
}

/* The section has its new size only once the next frame has been laid out. */
static void
on_toggled (GtkExpander *section)
{
  if (gtk_expander_get_expanded (section) && gtk_widget_get_mapped (GTK_WIDGET (section)))
    g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (section)), "after-paint",
                             G_CALLBACK (scroll_into_view), section, G_CONNECT_SWAPPED);
}

void
section_set_up (GtkExpander *section, const char *key)
{
  settings_remember (key, section, "expanded");
  g_signal_connect (section, "notify::expanded", G_CALLBACK (on_toggled), NULL);
}
