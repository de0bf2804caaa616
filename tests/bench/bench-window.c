/* The real application, measured from inside. With an argument it also idles and works. */
#include "application.h"
#include "first-frame.h"
#include "installation.h"
#include "window.h"

enum {
  ROUNDS = 1000,
  ROUNDS_BETWEEN_READINGS = 200,
  IDLE_MS = 3000,
};

static void
run_for (guint milliseconds)
{
  gpointer pending = &pending;

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) g_nullify_pointer, &pending);
  while (pending)
    g_main_context_iteration (NULL, TRUE);
}

static void
count_idle_frames (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  run_for (IDLE_MS);

  const gint64 before = gdk_frame_clock_get_frame_counter (clock);

  run_for (IDLE_MS);
  printf ("%" G_GINT64_FORMAT " 0\n", gdk_frame_clock_get_frame_counter (clock) - before);
}

static void
fold_undo_and_change_page (PleatWindow *window, int round)
{
  PleatPile *sheets = pleat_document_get_pile (pleat_window_get_document (window), PART_SHEETS);
  PleatModel *model = pleat_item_copy_content (pleat_pile_get_current (sheets));
  g_autoptr (PleatMove) fold = NULL;

  pleat_window_show_part (window, PART_SHEETS);
  expect_ok (pleat_move_new_step (
      (PleatStep){ PLEAT_STEP_FOLD, { round % 8, PLEAT_OVER, 2 * PLEAT_UNIT } }, &fold));
  expect_ok (pleat_model_append (model, fold));
  pleat_pile_replace (sheets, model, NULL);
  wait_for_frame (GTK_WINDOW (window));
  pleat_pile_undo (sheets);
  pleat_window_show_part (window, PART_STRIPS + round % 2);
  wait_for_frame (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  installation_set_up_language ();

  g_autoptr (PleatApplication) application = pleat_application_new ();

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_application_activate (G_APPLICATION (application));

  PleatWindow *window =
      PLEAT_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));

  wait_for_frame (GTK_WINDOW (window));
  print_clock_and_memory ();
  if (argc < 2)
    return 0;
  count_idle_frames (GTK_WINDOW (window));
  for (int round = 1; round <= ROUNDS; round++) {
    fold_undo_and_change_page (window, round);
    if (round % ROUNDS_BETWEEN_READINGS == 0)
      print_clock_and_memory ();
  }
  return 0;
}
