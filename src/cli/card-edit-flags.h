/* The flags of `pleat-cli card` that change the cards, or ask for a check of them. */
#pragma once

#include "card-options.h"
#include "command.h"

typedef struct {
  char *repeat, *motif, *floats;
  char *names[CARD_OPTION_COUNT], *values[CARD_OPTION_COUNT];
  gboolean invert, mirror;

  /* The values of the texts above, once checked. Each is 0 if its flag was not given. */
  guint rows, longest_float;
  PleatCardArea motif_area;
  gboolean finds_motif;
} EditFlags;

/* Appends a GOptionEntry for each. */
void edit_flags_list (EditFlags *flags, GArray *entries);

/* Both refuse the call if a flag's value is wrong. Some values are wrong only for some cards. */
gboolean edit_flags_check (EditFlags *flags, Call *call);
gboolean edit_flags_apply (const EditFlags *flags, const Call *call, GPtrArray *items);
void edit_flags_clear (EditFlags *flags);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EditFlags, edit_flags_clear)
