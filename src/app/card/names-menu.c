#include "names-menu.h"

struct _PleatNamesMenu {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkTextBuffer *list;
  GtkWidget *make;
};

G_DEFINE_FINAL_TYPE (PleatNamesMenu, pleat_names_menu, ADW_TYPE_BIN)

static void
on_changed (PleatNamesMenu *self)
{
  gtk_widget_set_sensitive (self->make, gtk_text_buffer_get_char_count (self->list) > 0);
}

/* The list stays, for the same class's next cards. */
static void
on_make (PleatNamesMenu *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->list, "text", &text, NULL);
  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.import-names", "s", text);
}

static void
on_file (PleatNamesMenu *self)
{
  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.import", NULL);
}

static void
pleat_names_menu_class_init (PleatNamesMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/names-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatNamesMenu, button);
  gtk_widget_class_bind_template_child (widget_class, PleatNamesMenu, list);
  gtk_widget_class_bind_template_child (widget_class, PleatNamesMenu, make);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_make);
  gtk_widget_class_bind_template_callback (widget_class, on_file);
}

static void
pleat_names_menu_init (PleatNamesMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
