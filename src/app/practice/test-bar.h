/* A button for each question of a test, with its state, for the action "practice.go". */
#pragma once

#include "practice/round.h"

#include <adwaita.h>

#define PLEAT_TYPE_TEST_BAR (pleat_test_bar_get_type ())
G_DECLARE_FINAL_TYPE (PleatTestBar, pleat_test_bar, PLEAT, TEST_BAR, AdwBin)

void pleat_test_bar_show (PleatTestBar *self, const Round *round);
