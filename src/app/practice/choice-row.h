/* A question's five choices, as buttons for the action "practice.choose". */
#pragma once

#include "practice/round.h"

#include <gtk/gtk.h>

#define PLEAT_TYPE_CHOICE_ROW (pleat_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (PleatChoiceRow, pleat_choice_row, PLEAT, CHOICE_ROW, GtkBox)

/* Shows the round's present turn. The round must last until the next call. */
void pleat_choice_row_show (PleatChoiceRow *self, const Round *round);
