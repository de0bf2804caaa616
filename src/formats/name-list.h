/* Names as people keep them: one a line, or in a spreadsheet's first column. */
#pragma once

#include "remarks.h"

/* The text is UTF-8. The array owns the names, of which there is at least one, and each fits a
 * card's label. A heading such as “Name” is skipped with a warning. */
GPtrArray *name_list_read (const char *text, gsize length, Remarks *remarks, GError **error);
