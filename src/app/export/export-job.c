#include "export-job.h"

#include "saving.h"

#include <glib/gi18n.h>

static void
study_pictures (ExportJob *self)
{
  const Album *pictures = self->album;

  self->class = pictures->class;
  for (ExportFormat format = 0; format < EXPORT_FORMAT_COUNT; format++)
    self->suits[format] = export_format_suits (format, pictures);
  for (guint i = 0; self->class->get_placing && i < pictures->count; i++) {
    const Placing placing = album_get_placing (pictures, i);

    self->has_business_cards |= self->class->has_inked_holes && placing.perforation;
    self->has_ruler |= placing.is_true_size;
  }
}

static gboolean
make_pictures (Job *job, gpointer data, GError **error)
{
  ExportJob *self = data;

  self->album = self->subject->make_album (self->snapshot, &self->setup);
  study_pictures (self);
  if (!self->suits[self->format])
    self->format = self->subject->format;
  if (self->arranges && self->album->count > 0)
    self->album = arrange_for_format (self->album, self->format, self->setup);
  return TRUE;
}

static void
hand_over (gpointer data)
{
  ExportJob *self = data;

  self->done (self->dialog, self);
}

static void
free_job (gpointer data)
{
  g_clear_pointer (&((ExportJob *) data)->album, album_free);
  g_free (data);
}

JobPlan
export_job_get_plan (void)
{
  return (JobPlan){ .doing = _ ("Laying Out the Pages"),
                    .work = make_pictures,
                    .done = hand_over,
                    .free = free_job,
                    .is_disposable = TRUE };
}

ExportJob *
export_job_new (ExportJob wishes)
{
  return g_memdup2 (&wishes, sizeof wishes);
}
