/* Reads the text of one move, such as `RO 1`, `P 2 3` or `OVER 0 0 TO 8 8`. */
#pragma once

#include "../text/reader-private.h"
#include "move-private.h"

/* The fault is the part of the line to quote. */
typedef struct {
  PleatStatus status;
  Scan fault;
} Parsed;

/* The step may be a punch with negative coordinates, which misses any paper. After an error the
 * step holds as much as could be read. */
Parsed parse_grid_step (const Line *line, PleatStep *step);

/* It does not check that the move fits any paper. */
PleatStatus parse_free_move (const Line *line, PleatMove **move);

/* Whether the line starts with the word or the letters of such a step. */
bool starts_like_grid_step (const Line *line);
bool starts_like_free_move (const Line *line);
