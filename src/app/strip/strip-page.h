#pragma once

#include "page.h"

#define PLEAT_TYPE_STRIP_PAGE (pleat_strip_page_get_type ())
G_DECLARE_FINAL_TYPE (PleatStripPage, pleat_strip_page, PLEAT, STRIP_PAGE, PleatPage)
