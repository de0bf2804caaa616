#include "one-punch.h"

#include "dialogs.h"
#include "help.h"
#include "punch-drawing.h"
#include "punch-puzzle.h"
#include "target-source.h"

static const char window_key[] = "one-punch";

struct _PleatOnePunch {
  AdwWindow parent_instance;
  AdwViewStack *pages;
  PleatPunchPuzzle *puzzle;
  PleatPunchDrawing *drawing;
};

G_DEFINE_FINAL_TYPE (PleatOnePunch, pleat_one_punch, ADW_TYPE_WINDOW)

static void
on_try_wanted (PleatOnePunch *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->puzzle));
  pleat_punch_puzzle_play_own (self->puzzle, pleat_punch_drawing_make_game (self->drawing));
}

static void
on_worksheet (PleatOnePunch *self)
{
  pleat_worksheet_dialog_present (
      GTK_WINDOW (self), target_source_new (pleat_punch_drawing_get_solved (self->drawing)));
}

static void
show_page (GtkWidget *widget, const char *action, GVariant *name)
{
  adw_view_stack_set_visible_child_name (PLEAT_ONE_PUNCH (widget)->pages,
                                         g_variant_get_string (name, NULL));
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *page = adw_view_stack_get_visible_child (PLEAT_ONE_PUNCH (widget)->pages);

  gtk_widget_activate_action (page, PLEAT_IS_PUNCH_PUZZLE (page) ? "puzzle.undo" : "drawing.undo",
                              NULL);
}

static void
pleat_one_punch_class_init (PleatOnePunchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PLEAT_TYPE_PUNCH_DRAWING);
  g_type_ensure (PLEAT_TYPE_PUNCH_PUZZLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/one-punch.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatOnePunch, pages);
  gtk_widget_class_bind_template_child (widget_class, PleatOnePunch, puzzle);
  gtk_widget_class_bind_template_child (widget_class, PleatOnePunch, drawing);
  gtk_widget_class_bind_template_callback (widget_class, on_try_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_worksheet);
  gtk_widget_class_install_action (widget_class, "one-punch.page", "s", show_page);
  gtk_widget_class_install_action (widget_class, "one-punch.undo", NULL, undo);
  help_add_binding (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "one-punch.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1, GDK_ALT_MASK, "one-punch.page", "s",
                                       "puzzle");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_2, GDK_ALT_MASK, "one-punch.page", "s",
                                       "drawing");
}

static void
pleat_one_punch_init (PleatOnePunch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pleat_one_punch_present (PleatWindow *parent)
{
  PleatOnePunch *self = g_object_get_data (G_OBJECT (parent), window_key);

  if (self) {
    gtk_window_present (GTK_WINDOW (self));
    return;
  }
  self = g_object_new (PLEAT_TYPE_ONE_PUNCH, "transient-for", parent, NULL);
  g_object_set_data (G_OBJECT (parent), window_key, self);
  dialog_fit_in_parent (GTK_WINDOW (self));
  /* A message about the stored progress needs this window on show. */
  gtk_window_present (GTK_WINDOW (self));
  pleat_punch_puzzle_climb (self->puzzle);
}
