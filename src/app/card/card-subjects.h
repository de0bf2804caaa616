/* What the Cards page can export and print. */
#pragma once

#include "page.h"

void card_subjects_install (PleatPageClass *class);
