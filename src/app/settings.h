/* What the user last chose, as it is remembered between runs. */
#pragma once

#include "export/page-setup.h"

#include <gio/gio.h>

/* The one instance, which the caller does not own. */
GSettings *settings_get (void);

PageSetup settings_get_page_setup (void);

/* The property starts as it was last left in any window, but open windows do not follow each other.
 */
void settings_remember (const char *key, gpointer object, const char *property);
