#include "page.h"

#include "labels.h"
#include "widgets/zoom-buttons.h"

typedef struct {
  PleatPile *pile;
  PleatItem *shown;
  gboolean is_showing;
  PleatCanvas *canvas;
  PleatItemList *list;
  PleatPlayhead *playhead;
  PleatRowList *steps;
} PleatPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PleatPage, pleat_page, ADW_TYPE_BIN)

static guint notice_signal;

static PleatPagePrivate *
get (PleatPage *self)
{
  return pleat_page_get_instance_private (self);
}

static void
show_change (PleatPage *self, const PileChange *change)
{
  PleatPagePrivate *private = get (self);

  g_set_object (&private->shown, pleat_pile_get_current (private->pile));
  private->is_showing = TRUE;
  PLEAT_PAGE_GET_CLASS (self)->show (self, private->shown, change);
  private->is_showing = FALSE;
  if (!change->replaced)
    pleat_canvas_zoom (private->canvas, ZOOM_TO_FIT);
}

void
pleat_page_refresh (PleatPage *self)
{
  show_change (self, &(PileChange){ .cause = PILE_SELECT, .replaced = get (self)->shown });
}

void
pleat_page_go_to_end (PleatPage *self, guint count, PileStep step)
{
  const double from[] = {
    [PILE_NO_STEP] = count, [PILE_STEP_TAKEN] = count - 1.0, [PILE_STEP_TAKEN_BACK] = count + 1.0
  };

  pleat_playhead_reset (get (self)->playhead, count, from[step], count);
}

static gboolean
toggle_playing (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  PleatPlayhead *playhead = get (PLEAT_PAGE (widget))->playhead;

  if (!playhead || !PLEAT_IS_CANVAS (gtk_root_get_focus (gtk_widget_get_root (widget))))
    return FALSE;
  pleat_playhead_toggle (playhead);
  return TRUE;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get (PLEAT_PAGE (widget))->canvas));
}

static void
finalize (GObject *object)
{
  g_clear_object (&get (PLEAT_PAGE (object))->pile);
  g_clear_object (&get (PLEAT_PAGE (object))->shown);
  G_OBJECT_CLASS (pleat_page_parent_class)->finalize (object);
}

static void
pleat_page_class_init (PleatPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_space, 0, toggle_playing, NULL);
  notice_signal = g_signal_new ("notice", PLEAT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (PLEAT_TYPE_CANVAS);
  g_type_ensure (PLEAT_TYPE_ITEM_LIST);
  g_type_ensure (PLEAT_TYPE_ROW_LIST);
  g_type_ensure (PLEAT_TYPE_TIMELINE);
  g_type_ensure (PLEAT_TYPE_ZOOM_BUTTONS);
}

static void
pleat_page_init (PleatPage *self)
{
}

void
pleat_page_adopt (PleatPage *self, PleatCanvas *canvas, PleatItemList *list)
{
  get (self)->canvas = canvas;
  get (self)->list = list;
}

static void
go_to_row (PleatPage *self, guint row)
{
  pleat_playhead_go_to (get (self)->playhead, row);
}

static void
select_row (PleatPage *self, PleatPlayhead *playhead)
{
  pleat_row_list_update (get (self)->steps, pleat_playhead_get_count (playhead) + 1,
                         pleat_playhead_get_step (playhead));
}

void
pleat_page_adopt_steps (PleatPage *self, PleatTimeline *timeline, PleatRowList *steps,
                        RowTextFunc describe_row)
{
  get (self)->playhead = pleat_timeline_get_playhead (timeline);
  get (self)->steps = steps;
  pleat_row_list_set_source (steps, 0, describe_row, self);
  g_signal_connect_swapped (steps, "chosen", G_CALLBACK (go_to_row), self);
  g_signal_connect_swapped (get (self)->playhead, "stepped", G_CALLBACK (select_row), self);
}

void
pleat_page_play (PleatPage *self)
{
  pleat_playhead_scrub (get (self)->playhead, 0);
  pleat_playhead_toggle (get (self)->playhead);
}

void
pleat_page_set_pile (PleatPage *self, PleatPile *pile)
{
  get (self)->pile = g_object_ref (pile);
  pleat_item_list_set_pile (get (self)->list, pile);
  g_signal_connect_object (pile, "changed", G_CALLBACK (show_change), self, G_CONNECT_SWAPPED);
  show_change (self, &(PileChange){ .cause = PILE_LOAD });
}

PleatPile *
pleat_page_get_pile (PleatPage *self)
{
  return get (self)->pile;
}

PleatItem *
pleat_page_get_item (PleatPage *self)
{
  return get (self)->shown;
}

PageSnapshot *
pleat_page_take_snapshot (PleatPage *self)
{
  PageSnapshot *snapshot = page_snapshot_new (get (self)->pile);

  if (PLEAT_PAGE_GET_CLASS (self)->fill_snapshot)
    PLEAT_PAGE_GET_CLASS (self)->fill_snapshot (self, snapshot);
  return snapshot;
}

gboolean
pleat_page_is_showing (PleatPage *self)
{
  return get (self)->is_showing || !get (self)->shown;
}

PleatCanvas *
pleat_page_get_canvas (PleatPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return PLEAT_IS_CANVAS (focus) ? PLEAT_CANVAS (focus) : get (self)->canvas;
}

void
pleat_page_notify (PleatPage *self, const char *text)
{
  g_signal_emit (self, notice_signal, 0, text);
}

void
show_causes (GtkLabel *label, char **causes, gsize count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < count; i++) {
    g_autofree char *sentence = causes[i] ? label_capitalise (causes[i]) : NULL;

    if (sentence)
      g_string_append_printf (text, "%s%s.", text->len > 0 ? "\n" : "", sentence);
    g_free (causes[i]);
  }
  gtk_label_set_text (label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (label), text->len > 0);
}

void
show_mistake (GtkWidget *entry, GtkLabel *label, const char *message)
{
  g_autofree char *sentence = label_capitalise (message ? message : "");

  gtk_label_set_text (label, sentence);
  gtk_widget_set_visible (GTK_WIDGET (label), message != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sentence, -1);
  if (message)
    gtk_widget_add_css_class (entry, "error");
  else
    gtk_widget_remove_css_class (entry, "error");
}

static void
end_run (PleatPage *self)
{
  pleat_pile_end_run (get (self)->pile);
}

void
pleat_page_watch_entry (PleatPage *self, GtkWidget *entry)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", G_CALLBACK (end_run), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
}
