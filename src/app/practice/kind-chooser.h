/* The lists of styles and levels.
 *
 * Signal: "chosen" when the user picks from either. */
#pragma once

#include "practice/quiz-kind.h"

#include <adwaita.h>

#define PLEAT_TYPE_KIND_CHOOSER (pleat_kind_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PleatKindChooser, pleat_kind_chooser, PLEAT, KIND_CHOOSER, AdwBin)

QuizKind pleat_kind_chooser_get (PleatKindChooser *self);
void pleat_kind_chooser_set (PleatKindChooser *self, QuizKind kind);
