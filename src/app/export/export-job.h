/* An export that runs in another thread. */
#pragma once

#include "export/export.h"

#include <gio/gio.h>

/* Takes the album over. The task's source is `owner`, which it keeps alive. */
GTask *export_job_start (gpointer owner, Album *album, const char *path, ExportOptions options,
                         GAsyncReadyCallback callback);

/* From 0 to 1. */
double export_job_get_progress (GTask *job);

/* A cancel that comes too late to stop the export is no failure. */
gboolean export_job_finish (GTask *job, GError **error);
