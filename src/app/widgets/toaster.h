/* Shows one toast at a time on an overlay. */
#pragma once

#include <adwaita.h>

typedef struct {
  AdwToastOverlay *overlay; /* the caller's to set */
  AdwToast *toast;
  guint dismissal;
  GFile *file;
} Toaster;

/* The text is plain, and replaces any that is on show. A file or folder, if that is not NULL, gets
 * a button that opens it. */
void toaster_show (Toaster *toaster, const char *text, GFile *file);

/* The toast goes in a moment, unless it is given new text first. */
void toaster_dismiss (Toaster *toaster);
void toaster_clear (Toaster *toaster);
