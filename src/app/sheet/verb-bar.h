/* The ways in which one line could be folded. It offers only those that the paper allows.
 *
 * Signal: "chosen" (const PleatMove *fold), which lasts until the next offer. */
#pragma once

#include "item.h"

#include <adwaita.h>

#define PLEAT_TYPE_VERB_BAR (pleat_verb_bar_get_type ())
G_DECLARE_FINAL_TYPE (PleatVerbBar, pleat_verb_bar, PLEAT, VERB_BAR, GtkBox)

/* A bit for each PleatVerb with which the paper allows this free fold. Any thread may call it. */
guint find_possible_verbs (const PleatPaper *paper, const PleatMove *fold);

/* The fold's own verb is marked if it is possible. The bar shows itself only if another is. */
void pleat_verb_bar_offer (PleatVerbBar *self, const PleatMove *fold, guint possible_verbs);
