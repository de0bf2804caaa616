#pragma once

#include "export/page-setup.h"

#include <adwaita.h>

#define PLEAT_TYPE_APPLICATION (pleat_application_get_type ())
G_DECLARE_FINAL_TYPE (PleatApplication, pleat_application, PLEAT, APPLICATION, AdwApplication)

PleatApplication *pleat_application_new (void);

/* The settings of the running application. */
GSettings *application_get_settings (void);

/* As the user last chose it. */
PageSetup application_get_page_setup (void);
