/* The "card." actions: edits of the whole current card, and saving cards as text. */
#pragma once

#include "page.h"

void card_actions_install (GtkWidgetClass *page_class);
void card_actions_update (PleatPage *page);
