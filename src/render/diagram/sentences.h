/* What each picture says, in the user's language. */
#pragma once

#include "panel.h"

/* One or more whole sentences: what to do, then where it goes and with which layers. */
char *sentences_for_panel (const Panel *panel);
