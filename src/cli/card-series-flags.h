/* The flags of `pleat-cli card` that say which cards there are, and in what order. */
#pragma once

#include "command.h"

typedef struct {
  char *spots, *names, *number, *label;
  gboolean sorts;
  guint spot_count, step;
} SeriesFlags;

/* Appends a GOptionEntry for each. */
void series_flags_list (SeriesFlags *flags, GArray *entries);

/* Reads their values, or refuses the call. */
gboolean series_flags_check (SeriesFlags *flags, const Call *call);

/* The call's cards, as these flags make them. It reports its own errors. */
GPtrArray *series_flags_read_cards (const SeriesFlags *flags, Call *call);

/* Sorts and numbers the cards, or reports why not. */
gboolean series_flags_order_cards (const SeriesFlags *flags, const Call *call, GPtrArray *items);
void series_flags_clear (SeriesFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SeriesFlags, series_flags_clear)
