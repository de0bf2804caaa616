/* Saves the Cards page's deck or motif in a file that other programs read. */
#pragma once

#include "window.h"

/* Asks where. The Cards page must be the open one. */
void card_saving_start (PleatWindow *window);
