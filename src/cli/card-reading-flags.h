/* The flags of `pleat-cli card` that say how its input is read. */
#pragma once

#include "command.h"

typedef struct {
  char *stock, *width, *threshold, *from;
} ReadingFlags;

/* Appends a GOptionEntry for each. */
void reading_flags_list (ReadingFlags *flags, GArray *entries);

/* Puts what they ask for into the call, or refuses it. */
gboolean reading_flags_check (const ReadingFlags *flags, Call *call);
void reading_flags_clear (ReadingFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReadingFlags, reading_flags_clear)
