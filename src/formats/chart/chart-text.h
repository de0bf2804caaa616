/* Knitting charts as people type them and as spreadsheets save them. The rules are in
 * docs/knitting.md. */
#pragma once

#include "../remarks.h"

/* The chart in the library's own notation of `x` and `-`, with each row on the line that it came
 * from, so that the library's messages about widths and limits name the right one. The text must be
 * UTF-8. `card_columns` is the width of the card that it is meant for. */
char *chart_text_to_notation (const char *text, gsize length, int card_columns, Remarks *remarks,
                              GError **error);
