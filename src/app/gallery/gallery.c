#include "gallery.h"

#include "dialogs.h"
#include "example-picture.h"

#include <glib/gi18n.h>

enum {
  COLUMNS = 4,
  PICTURE_HEIGHT = 124,
};

struct _PleatGallery {
  AdwWindow parent_instance;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (PleatGallery, pleat_gallery, ADW_TYPE_WINDOW)

static void
open_example (GtkWidget *widget, const char *action, GVariant *target)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  g_action_group_activate_action (G_ACTION_GROUP (parent), "example", target);
  gtk_window_close (GTK_WINDOW (widget));
}

/* A long name wraps, so that it does not widen its column. */
static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                       NULL);
}

/* The number of steps tells a beginner where to start. */
static void
add_step_count (GtkWidget *tile, PleatItem *item)
{
  const guint count = (guint) pleat_model_count_moves (pleat_item_get_model (item));
  g_autofree char *text = g_strdup_printf (ngettext ("%u step", "%u steps", count), count);
  GtkWidget *label = make_label (text);

  gtk_widget_add_css_class (label, "caption");
  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile))), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

static GtkWidget *
make_tile (const Example *example)
{
  g_autoptr (GPtrArray) items = example_read (example);
  GtkWidget *picture = example_picture_new (items->pdata[0], example->look);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_widget_set_size_request (picture, -1, PICTURE_HEIGHT);
  gtk_widget_add_css_class (picture, "thumbnail");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), make_label (_ (example->name)));
  if (example->shelf == SHELF_MODELS || example->shelf == SHELF_CUT_OUTS)
    add_step_count (tile, items->pdata[0]);

  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (example->name), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "(iis)", example_get_part (example),
                                    example->stock, example->file);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "gallery.open");
  return tile;
}

static GtkWidget *
make_heading (Shelf shelf)
{
  const char *const titles[SHELF_COUNT] = {
    [SHELF_MODELS] = _ ("Traditional Models"),
    [SHELF_STARTERS] = _ ("Folded and Ready to Cut"),
    [SHELF_CUT_OUTS] = _ ("Paper Cuts"),
    [SHELF_SHEETS] = _ ("Sheets"),
    [SHELF_STRIPS] = _ ("Strips"),
    [SHELF_CARDS] = _ ("Cards"),
  };
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", titles[shelf], "xalign", 0.0, NULL);

  gtk_widget_add_css_class (heading, "title-4");
  return heading;
}

/* Returns the first row below the shelf. */
static int
add_shelf (PleatGallery *self, Shelf shelf, int heading_row)
{
  int row = heading_row;
  int count = 0;

  gtk_grid_attach (self->grid, make_heading (shelf), 0, heading_row, COLUMNS, 1);
  for (guint i = 0; i < examples_count (); i++) {
    if (examples_get (i)->shelf != shelf)
      continue;
    row = heading_row + 1 + count / COLUMNS;
    gtk_grid_attach (self->grid, make_tile (examples_get (i)), count % COLUMNS, row, 1, 1);
    count++;
  }
  return row + 1;
}

static void
pleat_gallery_class_init (PleatGalleryClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatGallery, grid);
  gtk_widget_class_install_action (widget_class, "gallery.open", "(iis)", open_example);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* All shelves share one grid, so that the arrow keys go from one to the next. */
static void
pleat_gallery_init (PleatGallery *self)
{
  int row = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
    row = add_shelf (self, shelf, row);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_grid_get_child_at (self->grid, 0, 1));
}

void
pleat_gallery_present (GtkWindow *parent)
{
  GtkWindow *window = g_object_new (PLEAT_TYPE_GALLERY, "transient-for", parent, NULL);

  dialog_fit_in_parent (window);
  gtk_window_present (window);
}
