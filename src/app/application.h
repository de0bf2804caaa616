#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_APPLICATION (pleat_application_get_type ())
G_DECLARE_FINAL_TYPE (PleatApplication, pleat_application, PLEAT, APPLICATION, AdwApplication)

PleatApplication *pleat_application_new (void);
