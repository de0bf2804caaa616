#include "progress-dialog.h"

#include "dialogs.h"
#include "quiz/progress-chart.h"
#include "stored-progress.h"
#include "widgets/canvas.h"

#include <glib/gi18n.h>

struct _PleatProgressDialog {
  AdwWindow parent_instance;
  GtkWidget *clear, *excuse;
  PleatCanvas *chart;
  GtkLabel *summary, *stars;
  ChartDay days[DAYS_IN_THE_CHART];
  guint day_count;
  GPtrArray *texts; /* owns those of the days */
  void (*cleared) (GtkWindow *parent);
};

G_DEFINE_FINAL_TYPE (PleatProgressDialog, pleat_progress_dialog, ADW_TYPE_WINDOW)

static Box
get_bounds (gpointer self)
{
  return (Box){ .right = 1, .bottom = 1 };
}

static void
paint (gpointer data, const Stage *stage)
{
  const PleatProgressDialog *self = data;

  progress_chart_paint (stage, self->days, self->day_count);
}

static char *
shorten_date (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  /* Translators: a day and its month, as for strftime. */
  return time ? g_date_time_format (time, _ ("%-d %b")) : g_strdup (date);
}

static void
add_day (PleatProgressDialog *self, const Day *day, GString *description)
{
  char *date = shorten_date (day->date);
  char *level = label_for_kind (day->kind);

  g_ptr_array_add (self->texts, date);
  g_ptr_array_add (self->texts, level);
  self->days[self->day_count++] = (ChartDay){ .date = date,
                                              .level = level,
                                              .accuracy = (double) day->right / day->answered,
                                              .seconds = (double) day->seconds / day->answered };
  g_string_append_printf (description, "%s, %s: ", date, level);
  g_string_append_printf (description, _ ("%u of %u right"), day->right, day->answered);
  g_string_append (description, ". ");
}

/* Says whether there are any. */
static gboolean
show_stars (PleatProgressDialog *self, const Progress *progress)
{
  const guint of_strips = stars_count (&progress->stars[LADDER_OF_STRIPS]);
  const guint of_targets = stars_count (&progress->stars[LADDER_OF_TARGETS]);
  g_autofree char *text =
      g_strdup_printf (_ ("Stars: %u for strip puzzles and %u for One Punch, of %d each."),
                       of_strips, of_targets, PLEAT_LADDER_LEVELS * PLEAT_MOST_STARS);

  gtk_label_set_text (self->stars, text);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), of_strips + of_targets > 0);
  return of_strips + of_targets > 0;
}

static void
refresh (PleatProgressDialog *self)
{
  g_autoptr (Progress) progress = stored_progress_load (GTK_WINDOW (self));
  g_autoptr (GString) description = g_string_new (NULL);
  const guint days = progress->days->len;
  const guint missed = progress->missed->len;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u missed question will come back until it is right.",
                "%u missed questions will come back until they are right.", missed),
      missed);

  self->day_count = 0;
  for (guint i = days - MIN (days, DAYS_IN_THE_CHART); i < days; i++)
    add_day (self, &g_array_index (progress->days, Day, i), description);
  pleat_canvas_describe (self->chart, description->str);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), missed > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), days > 0);
  gtk_widget_set_visible (self->excuse, days == 0);
  gtk_widget_set_sensitive (self->clear, show_stars (self, progress) || days > 0 || missed > 0);
}

static void
forget_all (Progress *progress, gpointer data)
{
  g_array_set_size (progress->days, 0);
  g_array_set_size (progress->missed, 0);
  memset (progress->stars, 0, sizeof progress->stars);
}

static void
clear (gpointer data)
{
  PleatProgressDialog *self = data;

  stored_progress_update (GTK_WINDOW (self), forget_all, NULL);
  refresh (self);
  self->cleared (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
on_clear (PleatProgressDialog *self)
{
  const Answer answer = { .label = _ ("C_lear"),
                          .appearance = ADW_RESPONSE_DESTRUCTIVE,
                          .chosen = clear };

  dialog_ask (GTK_WINDOW (self), _ ("Clear Your Progress?"),
              _ ("The days, the missed questions and the puzzles’ stars will be gone for good."),
              &answer, 1, g_object_ref (self), g_object_unref);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (PLEAT_PROGRESS_DIALOG (object)->texts);
  G_OBJECT_CLASS (pleat_progress_dialog_parent_class)->finalize (object);
}

static void
pleat_progress_dialog_class_init (PleatProgressDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/progress-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatProgressDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, PleatProgressDialog, excuse);
  gtk_widget_class_bind_template_child (widget_class, PleatProgressDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, PleatProgressDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PleatProgressDialog, stars);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pleat_progress_dialog_init (PleatProgressDialog *self)
{
  static const CanvasDelegate delegate = {
    .largest_scale = 1, .fill = { 1, 1 }, .get_bounds = get_bounds, .paint = paint
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->texts = g_ptr_array_new_with_free_func (g_free);
  pleat_canvas_set_delegate (self->chart, &delegate, self);
}

void
pleat_progress_dialog_present (GtkWindow *parent, void (*cleared) (GtkWindow *parent))
{
  PleatProgressDialog *self =
      g_object_new (PLEAT_TYPE_PROGRESS_DIALOG, "transient-for", parent, NULL);

  self->cleared = cleared;
  dialog_fit_in_parent (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  refresh (self);
}
