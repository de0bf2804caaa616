#pragma once

#include "page.h"

#define PLEAT_TYPE_CARD_PAGE (pleat_card_page_get_type ())
G_DECLARE_FINAL_TYPE (PleatCardPage, pleat_card_page, PLEAT, CARD_PAGE, PleatPage)
