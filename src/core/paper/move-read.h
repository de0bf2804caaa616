/* The notation of one step. */
#pragma once

#include "../text/reader-private.h"
#include "move-private.h"

/* The fault is the part of the line to quote. */
typedef struct {
  PleatStatus status;
  Scan fault;
} Parsed;

/* A punch may lie outside the frame, and so not be well formed. After an error the step has as much
 * as could be read. */
Parsed parse_grid_step (const Line *line, PleatStep *step);
Parsed parse_free_move (const Line *line, PleatMove **move);

/* Whether the line starts with the word or the letters of such a step. */
bool starts_like_grid_step (const Line *line);
bool starts_like_free_move (const Line *line);
