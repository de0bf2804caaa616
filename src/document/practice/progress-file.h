/* Keeps a learner's progress in a file of the folder. docs/practice.md describes it. */
#pragma once

#include "../input.h"
#include "progress.h"

char *progress_print (const Progress *progress);
Progress *progress_parse (const Input *input, GError **error);

/* Without a file there is no progress yet. A damaged file is moved aside, as the error says, so the
 * next call starts afresh. One from a newer Pleat is left as it is, and fails every time. */
Progress *progress_load (const char *folder, GError **error);

/* Loads, changes and saves, so that what another window has added in the meantime is kept. */
gboolean progress_update (const char *folder, void (*change) (Progress *progress, gpointer data),
                          gpointer data, GError **error);
