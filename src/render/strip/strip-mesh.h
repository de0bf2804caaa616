#pragma once

#include <glib.h>
#include <pleat/pleat.h>

/* The FOLD file of a strip that has been folded down to one panel. Each panel is a unit square. */
char *strip_write_fold (const PleatStrip *strip, GError **error);
