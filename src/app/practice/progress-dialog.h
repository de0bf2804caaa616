/* A chart of the learner's last days, and the way to clear them. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_PROGRESS_DIALOG (pleat_progress_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatProgressDialog, pleat_progress_dialog, PLEAT, PROGRESS_DIALOG, AdwWindow)

/* `cleared` is called with the parent. */
void pleat_progress_dialog_present (GtkWindow *parent, void (*cleared) (GtkWindow *parent));
