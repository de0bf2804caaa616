#include "row-list.h"

enum {
  PICTURE_SIZE = 28
};

struct _PleatRowList {
  AdwBin parent_instance;
  GtkStringList *places; /* empty strings: the view needs an object for each row */
  GtkSingleSelection *selection;
  GtkWidget *view;
  GPtrArray *bound; /* GtkListItem */
  guint first_number;
  RowTextFunc get_text;
  RowPaintFunc paint;
  gpointer data;
  guint count;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PleatRowList, pleat_row_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  PleatRowList *self =
      PLEAT_ROW_LIST (gtk_widget_get_ancestor (GTK_WIDGET (area), PLEAT_TYPE_ROW_LIST));
  const guint row = gtk_list_item_get_position (item);

  if (row < self->count)
    self->paint (self->data, row, cr, width, height);
}

static GtkWidget *
make_picture (GtkListItem *item)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                  "content-height", PICTURE_SIZE, "margin-top", 3, "margin-bottom",
                                  3, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, item, NULL);
  return area;
}

static void
set_up_row (PleatRowList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (number, "dim-label");
  gtk_widget_add_css_class (number, "numeric");
  gtk_box_append (GTK_BOX (box), number);
  if (self->paint)
    gtk_box_append (GTK_BOX (box), make_picture (item));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_list_item_set_child (item, box);
}

static void
label_row (PleatRowList *self, GtkListItem *item)
{
  const guint row = gtk_list_item_get_position (item);
  GtkWidget *box = gtk_list_item_get_child (item);

  if (row >= self->count)
    return;

  g_autofree char *number = g_strdup_printf ("%u", self->first_number + row);
  g_autofree char *text = self->get_text (self->data, row);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), number);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  if (self->paint)
    gtk_widget_queue_draw (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (box)));
}

static void
bind_row (PleatRowList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  label_row (self, item);
}

static void
unbind_row (PleatRowList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_selected (PleatRowList *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (!self->is_updating && row < self->count)
    g_signal_emit (self, chosen_signal, 0, row);
}

static void
reveal_selected (PleatRowList *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (row < self->count && gtk_widget_get_height (self->view) > 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", row);
}

static void
dispose (GObject *object)
{
  PLEAT_ROW_LIST (object)->count = 0;
  G_OBJECT_CLASS (pleat_row_list_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (PLEAT_ROW_LIST (object)->bound);
  G_OBJECT_CLASS (pleat_row_list_parent_class)->finalize (object);
}

/* Tab goes through the list in one stop, and the arrows move within it. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  PleatRowList *self = PLEAT_ROW_LIST (widget);

  if (gtk_widget_get_focus_child (widget) || self->count == 0)
    return FALSE;
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_selected (self->bound->pdata[i]))
      return gtk_widget_grab_focus (
          gtk_widget_get_parent (gtk_list_item_get_child (self->bound->pdata[i])));
  return gtk_widget_child_focus (self->view, direction);
}

static void
pleat_row_list_class_init (PleatRowListClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->focus = focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "rowlist");
  chosen_signal = g_signal_new ("chosen", PLEAT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pleat_row_list_init (PleatRowList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->bound = g_ptr_array_new ();
  self->places = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->places));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_object_connect (factory, "swapped-signal::setup", set_up_row, self, "swapped-signal::bind",
                    bind_row, self, "swapped-signal::unbind", unbind_row, self, NULL);
  g_signal_connect_swapped (self->selection, "notify::selected", G_CALLBACK (on_selected), self);

  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", 98, "child", self->view, NULL));
}

void
pleat_row_list_set_source (PleatRowList *self, guint first_number, RowTextFunc get_text,
                           gpointer data)
{
  self->first_number = first_number;
  self->get_text = get_text;
  self->data = data;
}

void
pleat_row_list_set_painter (PleatRowList *self, RowPaintFunc paint)
{
  self->paint = paint;
}

static void
resize (PleatRowList *self, guint count)
{
  const guint kept = MIN (count, self->count);
  const guint removed = self->count - kept;
  g_autofree const char **added = g_new0 (const char *, count - kept + 1);

  for (guint i = 0; i < count - kept; i++)
    added[i] = "";
  self->count = count;
  gtk_string_list_splice (self->places, kept, removed, added);
}

void
pleat_row_list_update (PleatRowList *self, guint count, guint selected)
{
  self->is_updating = TRUE;
  resize (self, count);
  gtk_single_selection_set_selected (self->selection,
                                     selected < count ? selected : GTK_INVALID_LIST_POSITION);
  self->is_updating = FALSE;
  for (guint i = 0; i < self->bound->len; i++)
    label_row (self, self->bound->pdata[i]);
  reveal_selected (self);
}
