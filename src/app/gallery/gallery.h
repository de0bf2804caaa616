/* A dialog with a picture of each example. Choosing one closes it, and activates win.example. */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_GALLERY (pleat_gallery_get_type ())
G_DECLARE_FINAL_TYPE (PleatGallery, pleat_gallery, PLEAT, GALLERY, AdwWindow)

void pleat_gallery_present (GtkWindow *parent);
