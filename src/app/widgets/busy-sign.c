#include "busy-sign.h"

#include <glib/gi18n.h>

struct _PleatBusySign {
  AdwBin parent_instance;
  GtkLabel *heading; /* the children are made when it is first shown */
  GtkProgressBar *bar;
  GtkWidget *cancel;
  PleatJobQueue *queue; /* of the job that is followed */
  Job *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PleatBusySign, pleat_busy_sign, ADW_TYPE_BIN)

static const double outdated_opacity = 0.3;

static guint cancelled_signal;

void
progress_bar_follow (GtkProgressBar *bar, const Job *job)
{
  const double progress = job_get_progress (job);

  if (progress > 0)
    gtk_progress_bar_set_fraction (bar, progress);
  else
    gtk_progress_bar_pulse (bar);
}

gboolean
pleat_busy_sign_cancel (PleatBusySign *self)
{
  if (!self->job)
    return FALSE;
  pleat_job_queue_cancel (self->queue);
  g_signal_emit (self, cancelled_signal, 0);
  return TRUE;
}

static void
build (PleatBusySign *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  self->cancel = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cancel"), "halign", GTK_ALIGN_CENTER,
                               "focus-on-click", FALSE, NULL);
  self->heading = GTK_LABEL (gtk_label_new (NULL));
  self->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "heading");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->heading));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->bar));
  gtk_box_append (GTK_BOX (box), self->cancel);
  g_signal_connect_swapped (self->cancel, "clicked", G_CALLBACK (pleat_busy_sign_cancel), self);
  adw_bin_set_child (ADW_BIN (self), box);
}

static gboolean
show_progress (gpointer data)
{
  const PleatBusySign *self = data;

  progress_bar_follow (self->bar, self->job);
  return G_SOURCE_CONTINUE;
}

/* What lies under the sign is out of date until the job has ended. */
static void
set_shown (PleatBusySign *self, gboolean is_shown)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_set_opacity (gtk_widget_get_first_child (overlay), is_shown ? outdated_opacity : 1);
}

static void
appear (gpointer data)
{
  PleatBusySign *self = data;

  if (!self->bar)
    build (self);
  gtk_label_set_text (self->heading, job_get_plan (self->job)->doing);
  gtk_widget_set_visible (self->cancel, job_get_plan (self->job)->is_disposable);
  show_progress (self);
  set_shown (self, TRUE);
  self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

static void
on_started (PleatBusySign *self, Job *job, PleatJobQueue *queue)
{
  if (!job_get_plan (job)->doing)
    return;
  self->queue = queue;
  self->job = job;
  if (!self->timer)
    self->timer = g_timeout_add_once (QUICK_JOB_MS, appear, self);
}

static void
on_ended (PleatBusySign *self, const Job *job)
{
  if (job != self->job)
    return;
  self->job = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  set_shown (self, FALSE);
  /* A bar that has pulsed would keep the frame clock running even while it is hidden. */
  if (self->bar)
    gtk_progress_bar_set_fraction (self->bar, 0);
}

void
pleat_busy_sign_watch (PleatBusySign *self, PleatJobQueue *queue)
{
  g_signal_connect_object (queue, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&PLEAT_BUSY_SIGN (object)->timer, g_source_remove);
  G_OBJECT_CLASS (pleat_busy_sign_parent_class)->dispose (object);
}

static void
pleat_busy_sign_class_init (PleatBusySignClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "busysign");
  cancelled_signal = g_signal_new ("cancelled", PLEAT_TYPE_BUSY_SIGN, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
pleat_busy_sign_init (PleatBusySign *self)
{
  g_object_set (self, "visible", FALSE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                NULL);
}
