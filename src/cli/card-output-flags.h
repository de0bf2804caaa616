/* The flags of `pleat-cli card` that say what is made of the cards, and the making of it. */
#pragma once

#include "command.h"

typedef struct {
  char *copies, *first_place;
  gboolean outlines, cutter, pattern_only, pilot_holes, as_pixels, as_deck, perforated;
} OutputFlags;

/* Appends a GOptionEntry for each. */
void output_flags_list (OutputFlags *flags, GArray *entries);

/* Puts what they ask for into the call, or refuses it. */
gboolean output_flags_check (const OutputFlags *flags, Call *call);
ExitCode output_flags_write (const OutputFlags *flags, const Call *call, const GPtrArray *items);
void output_flags_clear (OutputFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OutputFlags, output_flags_clear)
