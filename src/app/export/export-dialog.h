/* Shows what a page would export, with the choices for it, and exports it. */
#pragma once

#include "page.h"

#define PLEAT_TYPE_EXPORT_DIALOG (pleat_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatExportDialog, pleat_export_dialog, PLEAT, EXPORT_DIALOG, AdwWindow)

void pleat_export_dialog_present (PleatPage *page);
