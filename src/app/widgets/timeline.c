#include "timeline.h"

#include <glib/gi18n.h>

static const double speeds[] = { 0.5, 1, 2, 4, 16 }; /* as listed in the template */

struct _PleatTimeline {
  AdwBin parent_instance;
  PleatPlayhead *playhead;
  GtkWidget *first, *previous, *play, *next, *last;
  GtkRange *scale;
  GtkLabel *label;
  GtkDropDown *speed;
  gboolean is_held;
};

G_DEFINE_FINAL_TYPE (PleatTimeline, pleat_timeline, ADW_TYPE_BIN)

static const char drive_key[] = "pleat-playhead-drive";

typedef struct {
  PleatPlayhead *playhead;
  guint tick;
  gint64 last_frame; /* in microseconds, or 0 if the widget had no clock yet */
} Drive;

static Drive *
get_drive (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), drive_key);
}

static void
free_drive (gpointer drive)
{
  g_object_unref (((Drive *) drive)->playhead);
  g_free (drive);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Drive *drive = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const gint64 elapsed = drive->last_frame > 0 ? MAX (now - drive->last_frame, 0) : 0;

  drive->last_frame = now;
  pleat_playhead_advance (drive->playhead, (double) elapsed / G_TIME_SPAN_MILLISECOND);
  if (pleat_playhead_needs_time (drive->playhead))
    return G_SOURCE_CONTINUE;
  drive->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_clock (GtkWidget *widget)
{
  Drive *drive = get_drive (widget);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  drive->last_frame = clock ? gdk_frame_clock_get_frame_time (clock) : 0;
  if (drive->tick == 0 && pleat_playhead_needs_time (drive->playhead))
    drive->tick = gtk_widget_add_tick_callback (widget, on_frame, drive, NULL);
}

static void
update_animated (GtkWidget *widget)
{
  pleat_playhead_set_animated (get_drive (widget)->playhead,
                               gtk_widget_get_mapped (widget) &&
                                   adw_get_enable_animations (widget));
}

void
drive_playhead (GtkWidget *widget, PleatPlayhead *playhead)
{
  Drive *drive = g_new (Drive, 1);

  *drive = (Drive){ .playhead = g_object_ref (playhead) };
  g_object_set_data_full (G_OBJECT (widget), drive_key, drive, free_drive);
  /* It runs last, so that the time a page takes to prepare a step is not cut from its swing. */
  g_signal_connect_object (playhead, "stepped", G_CALLBACK (start_clock), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-enable-animations",
                           G_CALLBACK (update_animated), widget, G_CONNECT_SWAPPED);
  g_signal_connect (widget, "map", G_CALLBACK (update_animated), NULL);
  g_signal_connect (widget, "unmap", G_CALLBACK (update_animated), NULL);
  update_animated (widget);
}

static void
show_position (PleatTimeline *self)
{
  gtk_range_set_value (self->scale, pleat_playhead_get_position (self->playhead));
}

static void
show_step (PleatTimeline *self)
{
  const guint step = pleat_playhead_get_step (self->playhead);
  const guint count = pleat_playhead_get_count (self->playhead);
  const gboolean is_playing = pleat_playhead_is_playing (self->playhead);
  g_autofree char *text = g_strdup_printf (_ ("Step %u of %u"), step, count);
  GtkWidget *const controls[] = { self->first, self->previous, self->play,
                                  self->next,  self->last,     GTK_WIDGET (self->scale) };

  g_autofree char *figures = g_strdup_printf ("%u / %u", step, count);

  /* The slider would otherwise change its length under the pointer as the step gains a digit. */
  gtk_label_set_width_chars (self->label, g_snprintf (NULL, 0, "%u/%u", count, count) + 1);
  gtk_label_set_text (self->label, figures);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  -1);
  gtk_range_set_range (self->scale, 0, MAX (count, 1));
  gtk_button_set_icon_name (GTK_BUTTON (self->play), is_playing ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play, is_playing ? _ ("Pause") : _ ("Play"));
  /* They stay usable at either end, because a button that is switched off loses the focus. */
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_sensitive (controls[i], count > 0);
  show_position (self);
}

static void
on_button (PleatTimeline *self, const GtkWidget *button)
{
  const gint64 step = pleat_playhead_get_step (self->playhead);

  if (button == self->play)
    pleat_playhead_toggle (self->playhead);
  else if (button == self->first || button == self->last)
    pleat_playhead_go_to (self->playhead, button == self->first ? 0 : G_MAXINT);
  else
    pleat_playhead_go_to (self->playhead, button == self->previous ? step - 1 : step + 1);
}

static gboolean
on_scale_change (PleatTimeline *self, GtkScrollType type, double value)
{
  const double position = pleat_playhead_get_position (self->playhead);
  const gint64 step = pleat_playhead_get_step (self->playhead);

  if (self->is_held)
    pleat_playhead_scrub (self->playhead, value);
  else if (type == GTK_SCROLL_START || type == GTK_SCROLL_END)
    pleat_playhead_go_to (self->playhead, (gint64) value);
  else
    pleat_playhead_go_to (self->playhead, value < position ? step - 1 : step + 1);
  return GDK_EVENT_STOP;
}

/* The scale claims its gestures, so only raw events tell when it is taken and let go. */
static gboolean
on_scale_event (PleatTimeline *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_held = TRUE;
  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
    self->is_held = FALSE;
    pleat_playhead_settle (self->playhead);
  }
  return GDK_EVENT_PROPAGATE;
}

static void
on_speed (PleatTimeline *self, GParamSpec *property, GtkDropDown *list)
{
  if (self->playhead)
    pleat_playhead_set_speed (self->playhead, speeds[gtk_drop_down_get_selected (list)]);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PLEAT_TIMELINE (object)->playhead);
  G_OBJECT_CLASS (pleat_timeline_parent_class)->dispose (object);
}

static void
pleat_timeline_class_init (PleatTimelineClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, first);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, previous);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, play);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, next);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, last);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, label);
  gtk_widget_class_bind_template_child (widget_class, PleatTimeline, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_change);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_event);
  gtk_widget_class_bind_template_callback (widget_class, on_speed);
}

static void
pleat_timeline_init (PleatTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_selected (self->speed, 1);
  self->playhead = pleat_playhead_new ();
  drive_playhead (GTK_WIDGET (self), self->playhead);
  g_signal_connect_swapped (self->playhead, "moved", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (self->playhead, "stepped", G_CALLBACK (show_step), self);
}

PleatPlayhead *
pleat_timeline_get_playhead (PleatTimeline *self)
{
  return self->playhead;
}
