#include "row-list.h"

enum {
  PICTURE_SIZE = 28,
  /* GTK guesses the height of rows that it has not laid out, so the first try can fall short. */
  SCROLL_TRIES = 2,
};

struct _PleatRowList {
  AdwBin parent_instance;
  GtkStringList *places; /* empty strings: the view needs an object for each row */
  GtkSelectionModel *selection;
  guint current; /* among those selected */
  GtkWidget *view;
  GPtrArray *bound; /* GtkListItem */
  guint first_number;
  RowTextFunc get_text;
  RowPaintFunc paint;
  RowTestFunc is_listing;
  gpointer data;
  guint count;
  gboolean takes_several;
  guint scroll_tries_left;
  double height; /* of the view */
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
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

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

  /* All numbers take the same room, so that the texts line up. */
  gtk_label_set_width_chars (
      GTK_LABEL (gtk_widget_get_first_child (box)),
      MAX (2, g_snprintf (NULL, 0, "%u", self->first_number + self->count - 1)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), number);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  if (!self->paint)
    return;

  GtkWidget *label = gtk_widget_get_last_child (box);
  const gboolean is_listing = self->is_listing (self->data, row);

  (is_listing ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (label, "listing");
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (label), !is_listing);
  gtk_widget_queue_draw (gtk_widget_get_prev_sibling (label));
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

/* Among several selected rows, the current one changes only when it is no longer selected. */
static void
on_selected (PleatRowList *self)
{
  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (self->selection);

  if (self->count == 0)
    return;
  if (!gtk_bitset_is_empty (rows) && !gtk_bitset_contains (rows, self->current))
    self->current = gtk_bitset_get_minimum (rows);
  if (gtk_bitset_is_empty (rows) || (!self->takes_several && gtk_bitset_get_size (rows) > 1))
    gtk_selection_model_select_item (self->selection, self->current, TRUE);
  else
    g_signal_emit (self, chosen_signal, 0, self->current);
}

static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PleatRowList *self = PLEAT_ROW_LIST (widget);

  if (self->current < self->count && gtk_widget_get_height (self->view) > 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", self->current);
  return --self->scroll_tries_left > 0;
}

static void
queue_scroll (PleatRowList *self)
{
  if (self->scroll_tries_left == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
  self->scroll_tries_left = SCROLL_TRIES;
}

/* A view cannot scroll before it has a size, and one that shrinks may lose sight of the row. GTK
 * also notifies of a size that has stayed the same, as it does while the user scrolls. */
static void
on_page_size (PleatRowList *self, GParamSpec *property, GtkAdjustment *scrolling)
{
  if (gtk_adjustment_get_page_size (scrolling) != self->height)
    queue_scroll (self);
  self->height = gtk_adjustment_get_page_size (scrolling);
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
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->places)));
  g_object_connect (factory, "swapped-signal::setup", set_up_row, self, "swapped-signal::bind",
                    bind_row, self, "swapped-signal::unbind", unbind_row, self, NULL);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selected), self);

  self->view = gtk_list_view_new (self->selection, factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "min-content-height", 98, "child", self->view, NULL));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                           "notify::page-size", G_CALLBACK (on_page_size), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (queue_scroll), NULL);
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
pleat_row_list_set_painter (PleatRowList *self, RowPaintFunc paint, RowTestFunc is_listing)
{
  self->is_listing = is_listing;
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
  /* GTK 4.8 keeps the wrong rows if a removal starts among those that it has not laid out, and goes
   * on among those that it has. The places are all alike, so several can go from the top instead.
   */
  gtk_string_list_splice (self->places, removed > 1 ? 0 : kept, removed, added);
}

void
pleat_row_list_update_several (PleatRowList *self, guint count, guint current,
                               const GArray *selected)
{
  g_autoptr (GtkBitset) rows = gtk_bitset_new_range (current, current < count);
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count);
  /* Somebody who is selecting far from the current row must not be sent back to it. */
  const gboolean is_extending = selected && selected->len > 1 && current == self->current;

  for (guint i = 0; selected && i < selected->len; i++)
    gtk_bitset_add (rows, g_array_index (selected, guint, i));
  self->takes_several = selected != NULL;
  self->current = current;
  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  resize (self, count);
  gtk_selection_model_set_selection (self->selection, rows, all);
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
  for (guint i = 0; i < self->bound->len; i++)
    label_row (self, self->bound->pdata[i]);
  if (!is_extending)
    queue_scroll (self);
}

void
pleat_row_list_update (PleatRowList *self, guint count, guint selected)
{
  pleat_row_list_update_several (self, count, selected, NULL);
}

GArray *
pleat_row_list_get_selected (PleatRowList *self)
{
  g_autoptr (GtkBitset) rows = gtk_selection_model_get_selection (self->selection);
  GArray *selected = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iterator;
  guint row = 0;

  for (gboolean more = gtk_bitset_iter_init_first (&iterator, rows, &row); more;
       more = gtk_bitset_iter_next (&iterator, &row))
    g_array_append_val (selected, row);
  return selected;
}
