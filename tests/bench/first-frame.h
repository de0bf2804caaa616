/* For run.py: a line with the clock in microseconds and the resident memory in kilobytes. */
#pragma once

#include <gtk/gtk.h>
#include <stdio.h>

static inline void
print_clock_and_memory (void)
{
  const gint64 now = g_get_monotonic_time ();
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", now,
          g_ascii_strtoll (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10));
}

/* Runs the main loop until the window has been painted once more. */
static inline void
wait_for_frame (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gpointer pending = window;
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (g_nullify_pointer), &pending);

  gtk_widget_queue_draw (GTK_WIDGET (window));
  while (pending)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}
