/* Shows one toast at a time on an overlay. */
#pragma once

#include <adwaita.h>

typedef struct {
  AdwToastOverlay *overlay; /* the caller's to set */
  AdwToast *toast;
  guint dismissal;
} Toaster;

/* The text is plain, and replaces any that is on show. */
void toaster_show (Toaster *toaster, const char *text);

/* The toast goes in a moment, unless it is given new text first. */
void toaster_dismiss (Toaster *toaster);
void toaster_clear (Toaster *toaster);
