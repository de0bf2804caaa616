/* The flags of `pleat-cli card` that say which cards there are, and in what order. */
#pragma once

#include "command.h"

typedef struct {
  char *spots, *names, *number, *label;
  gboolean sorts;
  guint spot_count, step;
} SetFlags;

/* Appends a GOptionEntry for each. */
void set_flags_list (SetFlags *flags, GArray *entries);

/* Reads their values, or refuses the call. */
gboolean set_flags_check (SetFlags *flags, const Call *call);

/* The call's cards, as these flags make them. It reports its own errors. */
GPtrArray *set_flags_read_cards (const SetFlags *flags, Call *call);

/* Sorts and numbers the cards, or reports why not. */
gboolean set_flags_order_cards (const SetFlags *flags, const Call *call, GPtrArray *items);
void set_flags_clear (SetFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SetFlags, set_flags_clear)
