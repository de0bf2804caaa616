/* What the user last chose, as it is remembered between runs. */
#pragma once

#include "export/page-setup.h"

#include <gio/gio.h>

/* The one instance, which the caller does not own. */
GSettings *settings_get (void);

PageSetup settings_get_page_setup (void);
