/* Brings documents into windows. Requests are served in order, so a file that is opened after the
 * drafts have been asked for finds its own draft already there. */
#pragma once

#include <gio/gio.h>

void opening_restore_drafts (void);

/* A file that is already open has its window raised. */
void opening_open (GFile *file);
