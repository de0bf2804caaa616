#pragma once

#include "page.h"

#define PLEAT_TYPE_SHEET_PAGE (pleat_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (PleatSheetPage, pleat_sheet_page, PLEAT, SHEET_PAGE, PleatPage)
