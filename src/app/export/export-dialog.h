/* Shows exactly what a page would export or print, with the choices for it, and then does it. */
#pragma once

#include "page.h"

#define PLEAT_TYPE_EXPORT_DIALOG (pleat_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatExportDialog, pleat_export_dialog, PLEAT, EXPORT_DIALOG, AdwWindow)

typedef enum {
  DESTINATION_FILE,
  DESTINATION_PRINTER,
} Destination;

void pleat_export_dialog_present (PleatPage *page, Destination destination);
