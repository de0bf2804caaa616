/* The baseline for starting up. */
#include "first-frame.h"

#include <adwaita.h>

int
main (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_application_register (G_APPLICATION (application), NULL, NULL);

  GtkWindow *window = GTK_WINDOW (adw_application_window_new (GTK_APPLICATION (application)));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (window, 1100, 720);
  gtk_window_present (window);
  wait_for_frame (window);
  print_clock_and_memory ();
  return 0;
}
