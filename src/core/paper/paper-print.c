/* The text views of paper. */
#include "paper-private.h"

#include "cells.h"
#include "move-private.h"

#include <stdlib.h>

enum {
  HOLE_DECIMALS = 3
};

static void
print_row (Buffer *buffer, Cells *cells, PleatFrame row, bool wants_thickness)
{
  const int columns = (int) ceil (row.right - row.left);

  cells_start_row (cells, row);
  for (int column = 0; column < columns; column++) {
    const PleatFrame cell = { .left = row.left + column,
                              .top = row.top,
                              .right = row.left + column + 1,
                              .bottom = row.bottom };

    if (wants_thickness)
      buffer_add_number (buffer, cells_find_thickness (cells, cell),
                         column + 1 < columns ? ' ' : '\n');
    else
      buffer_add_char (buffer, cells_find_look (cells, cell));
  }
  if (!wants_thickness)
    buffer_add_char (buffer, '\n');
}

static PleatStatus
print_cells (const PleatPaper *paper, bool wants_thickness, char **text)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);
  Buffer buffer = { 0 };
  Cells cells;

  cells_init (&cells, paper->mesh);
  for (PleatFrame row = frame; !cells.failed && row.top < frame.bottom; row.top++) {
    row.bottom = row.top + 1;
    print_row (&buffer, &cells, row, wants_thickness);
  }
  buffer.failed |= cells.failed;
  cells_clear (&cells);
  return buffer_finish (&buffer, text);
}

static PleatStatus
print_back (const PleatPaper *paper, char **text)
{
  const PleatFold whole_width = { .side = PLEAT_LEFT,
                                  .direction = PLEAT_OVER,
                                  .distance = pleat_paper_get_extent (paper, PLEAT_LEFT) };
  const PleatMove turn_over = { .kind = PLEAT_MOVE_GRID_FOLD, .grid_fold = whole_width };
  PleatPaper *turned = NULL;
  PleatStatus status = pleat_paper_copy (paper, &turned);

  if (status == PLEAT_OK)
    status = pleat_paper_make_move (turned, &turn_over);
  if (status == PLEAT_OK)
    status = print_cells (turned, false, text);
  pleat_paper_free (turned);
  return status;
}

/* Rows and columns are numbered by their centres, from 1. Holes that round to the same text are
 * printed once. */
static PleatStatus
print_holes (const PleatPaper *paper, char **text)
{
  const double scale = pow (10, HOLE_DECIMALS);
  Holes rounded = { .count = paper->holes.count };
  Buffer buffer = { 0 };
  const PleatStatus status = pleat_paper_list_holes (paper, &rounded.centres);

  if (status != PLEAT_OK)
    return status;
  for (PleatSpot *hole = rounded.centres; hole < rounded.centres + rounded.count; hole++)
    *hole = (PleatSpot){ round ((hole->x + 0.5 + PLEAT_TOLERANCE / 2) * scale) / scale,
                         round ((hole->y + 0.5 + PLEAT_TOLERANCE / 2) * scale) / scale };
  holes_sort (&rounded);
  for (const PleatSpot *hole = rounded.centres; hole < rounded.centres + rounded.count; hole++) {
    if (hole > rounded.centres && hole->x == hole[-1].x && hole->y == hole[-1].y)
      continue;
    buffer_add_decimal (&buffer, hole->y, HOLE_DECIMALS);
    buffer_add_char (&buffer, ' ');
    buffer_add_decimal (&buffer, hole->x, HOLE_DECIMALS);
    buffer_add_char (&buffer, '\n');
  }
  free (rounded.centres);
  return buffer_finish (&buffer, text);
}

PleatStatus
pleat_paper_print (const PleatPaper *paper, PleatView view, char **text)
{
  if (paper->sheet)
    return pleat_sheet_print (paper->sheet, view, text);
  switch (view) {
  case PLEAT_VIEW_TOP:
  case PLEAT_VIEW_LAYERS:
    return print_cells (paper, view == PLEAT_VIEW_LAYERS, text);
  case PLEAT_VIEW_BACK:
    return print_back (paper, text);
  case PLEAT_VIEW_HOLES:
    return print_holes (paper, text);
  }
  return PLEAT_ERROR_ARGUMENT;
}
