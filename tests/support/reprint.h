#pragma once

#include <pleat/pleat.h>

typedef enum {
  FORMAT_SHEETS,
  FORMAT_STRIPS,
  FORMAT_CARDS,
  FORMAT_COUNT,
} TextFormat;

/* Reads a text and prints its items again as a clean file. On an error it returns NULL and fills
 * `problem`, as it does with the last warning otherwise. */
char *reprint (TextFormat format, const char *text, size_t length, PleatProblem *problem);
