/* How long the window can keep its user waiting: each unkind input is pasted into the real window,
 * and everything is done to it. Arguments choose inputs by the start of their names. */
#include "application.h"
#include "importing.h"
#include "installation.h"
#include "timing.h"
#include "unkind-sheets.h"
#include "window-driver.h"

#include <stdio.h>

enum {
  TARGET_MS = 100,
  SLOW_MS = 60, /* actions that take longer are named */
  PATIENCE_MS = 120000,
  PLAYING_MS = 4000, /* this is also long enough for the draft to be written */
};

typedef struct {
  const char *name;
  Part part;
  PleatStock stock;
  PleatModel *(*make_sheet) (void); /* or else */
  char *(*make_text) (void);
} UnkindInput;

static PleatWindow *window;
static GString *slow_actions;
static double longest_of_input;

/* Ends an action: waits until the window has dealt with it, and notes its longest turn. */
static void
finish_within (const char *action, int milliseconds)
{
  driver_settle (milliseconds);

  const double longest = driver_take_longest_turn ();

  longest_of_input = MAX (longest_of_input, longest);
  if (longest > SLOW_MS)
    g_string_append_printf (slow_actions, "  %s: %.0f", action, longest);
}

static void
finish (const char *action)
{
  finish_within (action, PATIENCE_MS);
}

static void
activate (gpointer widget, const char *action)
{
  gtk_widget_activate_action (widget, action, NULL);
  finish (action);
}

static void
try_timeline (PleatPage *page)
{
  PleatPlayhead *playhead =
      pleat_timeline_get_playhead (driver_find_type (page, PLEAT_TYPE_TIMELINE));
  const gint64 count = pleat_playhead_get_count (playhead);

  pleat_playhead_go_to (playhead, 0);
  finish ("first step");
  pleat_playhead_go_to (playhead, count * 3 / 4);
  finish ("jump");
  pleat_playhead_toggle (playhead);
  finish_within ("play", PLAYING_MS);
  pleat_playhead_go_to (playhead, count);
  finish ("last step");
  pleat_playhead_go_to (playhead, count - 1);
  finish ("step back");
}

/* Each edit is undone, so that the next has the same paper, and room for one more step. */
static void
undo_edit (PleatPage *page, PleatItem *before)
{
  if (pleat_page_get_item (page) == before)
    return;
  activate (page, "win.undo");

  PleatPlayhead *playhead =
      pleat_timeline_get_playhead (driver_find_type (page, PLEAT_TYPE_TIMELINE));

  pleat_playhead_go_to (playhead, MIN (pleat_playhead_get_count (playhead), PLEAT_MAX_STEPS - 1));
  finish ("step back");
}

static void
drag_with (PleatPage *page, const char *tool, const Point *path, gsize count)
{
  g_autoptr (PleatItem) before = g_object_ref (pleat_page_get_item (page));

  gtk_toggle_button_set_active (driver_find (page, tool), TRUE);
  finish ("taking a tool");
  driver_drag (pleat_page_get_canvas (page), path, count);
  finish (tool);
  undo_edit (page, before);
}

static void
try_sheet (PleatPage *page)
{
  static const Point corner_in[] = { { 0.01, 0.01 }, { 0.1, 0.3 }, { 0.2, 0.6 }, { 0.01, 0.99 } };
  static const Point notch[] = { { -0.1, 0.3 }, { 0.3, 0.35 }, { 0.4, 0.6 }, { -0.1, 0.7 } };
  g_autoptr (PleatItem) item = g_object_ref (pleat_page_get_item (page));
  GtkCheckButton *any_line = driver_find (page, "any_line");

  try_timeline (page);
  drag_with (page, "over", corner_in, G_N_ELEMENTS (corner_in));
  drag_with (page, "punch", notch, 3);
  drag_with (page, "scissors", notch, G_N_ELEMENTS (notch));
  gtk_check_button_set_active (any_line, TRUE);
  drag_with (page, "under", corner_in, G_N_ELEMENTS (corner_in));
  drag_with (page, "inside", corner_in, G_N_ELEMENTS (corner_in));
  gtk_check_button_set_active (any_line, FALSE);
  activate (page, "sheet.turn-over");
  undo_edit (page, item);
  activate (page, "sheet.delete-step");
  undo_edit (page, item);
  gtk_widget_activate_action (GTK_WIDGET (page), "sheet.unfold", NULL);
  finish_within ("unfolding", PLAYING_MS);
  pleat_playhead_go_to (pleat_timeline_get_playhead (driver_find_type (page, PLEAT_TYPE_TIMELINE)),
                        0);
  finish ("opened");
  activate (page, "sheet.unfold");
}

static void
try_strip (PleatPage *page)
{
  try_timeline (page);
  driver_click (pleat_page_get_canvas (page), (Point){ 0.5, 0.5 });
  finish ("flipping a crease");
  activate (page, "win.undo");
}

static void
try_cards (PleatPage *page)
{
  driver_click (pleat_page_get_canvas (page), (Point){ 0.5, 0.5 });
  finish ("punching");
  activate (page, "card.invert");
  activate (page, "win.undo");
  if (!pleat_card_can (pleat_item_get_card (pleat_page_get_item (page)), PLEAT_CAN_SPELL))
    return;
  g_signal_emit_by_name (driver_find (page, "number_cards"), "clicked");
  finish ("numbering");
  g_signal_emit_by_name (driver_find (page, "sort_cards"), "clicked");
  finish ("sorting");
}

static void
try_items (PleatPage *page)
{
  PleatPile *pile = pleat_page_get_pile (page);
  const guint count = pleat_pile_get_items (pile)->len;
  g_autoptr (GArray) half = pile_positions_new (0, MAX (count / 2, 1));
  GtkWidget *list = driver_find_type (page, PLEAT_TYPE_ITEM_LIST);

  pleat_pile_choose (pile, half, 0);
  finish ("selecting");
  activate (list, "items.down");
  activate (list, "items.remove");
  activate (list, "items.duplicate");
  activate (page, "win.undo");
}

static void
try_export (void)
{
  activate (window, "win.export");

  GtkWindow *dialog = driver_find_dialog (GTK_WINDOW (window));

  if (!dialog)
    return;

  AdwComboRow *subjects = driver_find (dialog, "subject");

  for (guint i = 0; i < g_list_model_get_n_items (adw_combo_row_get_model (subjects)); i++) {
    adw_combo_row_set_selected (subjects, i);
    finish (gtk_string_object_get_string (adw_combo_row_get_selected_item (subjects)));
  }
  gtk_window_destroy (dialog);
  finish ("closing Export");
}

static void
paste (const UnkindInput *input)
{
  g_autoptr (PleatModel) model = input->make_sheet ? input->make_sheet () : NULL;
  g_autofree char *text = model ? NULL : input->make_text ();

  if (model)
    expect_ok (pleat_model_print (model, &text));
  pleat_pile_replace (pleat_document_get_pile (pleat_window_get_document (window), PART_CARDS),
                      blank_card_new (input->stock), NULL);
  pleat_window_show_part (window, input->part);
  driver_start_turn ();
  finish ("the page");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.import-text", "s", text);
  finish ("pasting");
}

static void
report (const char *name)
{
  printf ("  %-28s %5.0f  %-6s%s\n", name, longest_of_input,
          verdict (longest_of_input <= TARGET_MS), slow_actions->str);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
open_window (GtkApplication *application)
{
  window = pleat_window_new (application);
  gtk_window_present (GTK_WINDOW (window));
  g_string_truncate (slow_actions, 0);
  longest_of_input = 0;
  /* The first frame loads the fonts and the theme. It has a benchmark of its own. */
  driver_settle (PATIENCE_MS);
  driver_take_longest_turn ();
}

static void
measure (GtkApplication *application, const UnkindInput *input)
{
  static void (*const try_page[PART_COUNT]) (PleatPage *) = {
    [PART_SHEETS] = try_sheet, [PART_STRIPS] = try_strip, [PART_CARDS] = try_cards
  };

  open_window (application);
  paste (input);
  if (driver_find_dialog (GTK_WINDOW (window)))
    g_error ("%s was not taken as it is", input->name);

  PleatPage *page = pleat_window_get_page (window);

  try_page[input->part](page);
  activate (window, "win.copy");
  try_export ();
  try_items (page);
  report (input->name);
}

static void
close_dialog (GtkWindow *parent)
{
  gtk_window_destroy (driver_find_dialog (parent));
  finish ("closing");
}

/* A photograph's worth of pixels, with nothing in them that looks like a chart. */
static GBytes *
make_large_picture (void)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 7000, 7000);
  guchar *pixels = gdk_pixbuf_get_pixels (picture);
  char *file = NULL;
  gsize size = 0;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (picture); i++)
    pixels[i] = (guchar) (i % 20011 / 80);
  gdk_pixbuf_save_to_buffer (picture, &file, &size, "png", NULL, "compression", "1", NULL);
  return g_bytes_new_take (file, size);
}

static void
measure_dialogs (GtkApplication *application)
{
  g_autoptr (GBytes) picture = make_large_picture ();

  open_window (application);
  activate (window, "win.gallery");
  close_dialog (GTK_WINDOW (window));
  activate (window, "win.one-punch");
  close_dialog (GTK_WINDOW (window));
  activate (window, "win.practise");

  GtkWindow *practice = driver_find_dialog (GTK_WINDOW (window));

  g_signal_emit_by_name (driver_find (practice, "worksheet"), "clicked");
  finish ("a worksheet");
  gtk_spin_button_set_value (driver_find (driver_find_dialog (practice), "count"),
                             PLEAT_MAX_QUESTIONS);
  finish ("100 questions");
  close_dialog (practice);
  close_dialog (GTK_WINDOW (window));
  pleat_window_show_part (window, PART_CARDS);
  finish ("the Cards page");
  importing_read_bytes (window, picture);
  finish ("a picture");
  gtk_spin_button_set_value (driver_find (driver_find_dialog (GTK_WINDOW (window)), "width"), 17);
  finish ("its width");
  close_dialog (GTK_WINDOW (window));
  report ("dialogs");
}

static char *
repeat (const char *head, const char *line, int times)
{
  GString *text = g_string_new (head);

  for (int i = 0; i < times; i++)
    g_string_append (text, line);
  return g_string_free (text, FALSE);
}

static PleatModel *
make_fan (void)
{
  return unkind_fan (0.5);
}

static char *
make_sheets (void)
{
  return repeat ("", "4 6\n2\nRO 3\nP 1 1\n", PLEAT_MAX_ITEMS);
}

static char *
make_roll_of_creases (void)
{
  return repeat ("", "U", PLEAT_MAX_CREASES);
}

static char *
make_strips (void)
{
  return repeat ("", "UUDUUDDUUUDDUDD\n", PLEAT_MAX_ITEMS);
}

static char *
make_grid_cards (void)
{
  return repeat (G_STRINGIFY (PLEAT_MAX_ITEMS) "\n", "10 10\n", PLEAT_MAX_ITEMS);
}

static char *
make_largest_grid_cards (void)
{
  return repeat ("1000\n", "100 100\n", 1000);
}

static char *
make_deck (void)
{
  return repeat ("", "      PRINT 10\n", PLEAT_MAX_ITEMS);
}

static char *
make_knitting (void)
{
  return repeat ("", "x-------x-x-x-x-x-x-x-x-x-x-x-x-x-x-x-xx\n", PLEAT_MAX_KNITTING_ROWS);
}

static const UnkindInput inputs[] = {
  { .name = "many facets", .make_sheet = unkind_many_facets },
  { .name = "many holes", .make_sheet = unkind_many_holes },
  { .name = "many creases", .make_sheet = unkind_many_creases },
  { .name = "many punches", .make_sheet = unkind_many_punches },
  { .name = "creased gate fold", .make_sheet = unkind_creased_gate },
  { .name = "crumpled sheet", .make_sheet = unkind_crumpled },
  { .name = "fan", .make_sheet = make_fan },
  { .name = "spiral cut", .make_sheet = unkind_spiral_in_16_layers },
  { .name = "lace", .make_sheet = unkind_lace },
  { .name = "100,000 sheets", .make_text = make_sheets },
  { .name = "strip of 65,535 folds", .part = PART_STRIPS, .make_text = make_roll_of_creases },
  { .name = "100,000 strips", .part = PART_STRIPS, .make_text = make_strips },
  { .name = "100,000 grid cards", .part = PART_CARDS, .make_text = make_grid_cards },
  { .name = "1,000 largest grid cards", .part = PART_CARDS, .make_text = make_largest_grid_cards },
  { .name = "deck of 100,000",
    .part = PART_CARDS,
    .stock = PLEAT_STOCK_IBM,
    .make_text = make_deck },
  { .name = "knitting, 1,000 rows",
    .part = PART_CARDS,
    .stock = PLEAT_STOCK_KNIT40,
    .make_text = make_knitting },
};

static gboolean
is_chosen (const char *input, char **names)
{
  for (char **name = names; *name; name++)
    if (g_str_has_prefix (input, *name))
      return TRUE;
  return *names == NULL;
}

int
main (int argc, char **argv)
{
  installation_set_up_language ();
  setvbuf (stdout, NULL, _IOLBF, 0);

  g_autoptr (PleatApplication) application = pleat_application_new ();

  g_application_register (G_APPLICATION (application), NULL, NULL);
  slow_actions = g_string_new (NULL);
  printf ("The main loop's longest turn: ms of processor time, of %d\n", TARGET_MS);
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    if (is_chosen (inputs[i].name, argv + 1))
      measure (GTK_APPLICATION (application), &inputs[i]);
  if (is_chosen ("dialogs", argv + 1))
    measure_dialogs (GTK_APPLICATION (application));
  return 0;
}
