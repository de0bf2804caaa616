#pragma once

#include "window.h"

/* Adds a copy of the model to the document of the dialog's window, and hides the dialog to show it
 * there. If the document is full, it says so and returns NULL. */
PleatWindow *hand_over_sheet (GtkWindow *dialog, const PleatModel *model);
