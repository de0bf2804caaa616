/* The text views of a mesh. A cell's look and thickness are exact, not sampled: the cell is divided
 * along the sides of the facets that cover only part of it, until each region is simple. */
#include "paper-private.h"

#include "../numbers.h"
#include "move-private.h"

#include <stdlib.h>

enum {
  HOLE_DECIMALS = 3
};

/* Faces, the topmost first. */
typedef struct {
  uint32_t *faces;
  size_t count;
} Layers;

typedef struct {
  const PleatMesh *mesh;
  const Shape *shapes;
  bool wants_thickness;
  char look; /* of the regions so far, or NUL before the first */
  size_t thickness;
  bool failed;
} Cell;

/* Finds a side of the face that divides the region. There is none if it covers all of it. */
static bool
find_divider (const Shape *face, const Shape *region, PleatHinge *divider)
{
  for (size_t i = 0; i < face->count; i++) {
    double least = 0;
    double most = 0;

    if (spot_distance (face->corners[i], face->corners[(i + 1) % face->count]) <= PLEAT_TOLERANCE ||
        !shape_get_side (face, i, divider))
      continue;
    shape_measure (region, *divider, &least, &most);
    if (side_of (least) < 0 && side_of (most) > 0)
      return true;
  }
  return false;
}

static void
note_look (Cell *cell, uint32_t top_face)
{
  char look = '.';

  if (top_face != NONE)
    look = pleat_pose_get_face_up (cell->mesh->faces[top_face].pose) == PLEAT_FRONT ? '*' : '#';
  cell->look = (char) (cell->look && cell->look != look ? '+' : look);
}

/* Keeps the layers that cover part of the region, and counts those that cover all of it. For the
 * look, nothing matters below the first of those. */
static Layers
sort_out (const Cell *cell, const Shape *region, Layers layers, uint32_t *kept, size_t *whole)
{
  Layers partial = { .faces = kept };

  for (size_t i = 0; i < layers.count; i++) {
    const Shape *face = &cell->shapes[layers.faces[i]];
    PleatHinge divider;

    if (!shapes_overlap (face, region))
      continue;

    const bool covers = !find_divider (face, region, &divider);

    if (covers && cell->wants_thickness)
      ++*whole;
    else
      partial.faces[partial.count++] = layers.faces[i];
    if (covers && !cell->wants_thickness)
      break;
  }
  return partial;
}

static void
explore (Cell *cell, const Shape *region, Layers layers, size_t whole)
{
  if (cell->failed || cell->look == '+')
    return;

  uint32_t *kept = malloc ((layers.count + 1) * sizeof *kept);
  PleatSpot *corners = malloc (2 * region->count * sizeof *corners);

  cell->failed = !kept || !corners;
  if (!cell->failed) {
    const Layers partial = sort_out (cell, region, layers, kept, &whole);
    /* A layer from the middle divides the others most evenly, and the look needs the top one. */
    const size_t chosen = cell->wants_thickness ? partial.count / 2 : 0;
    PleatHinge divider;

    cell->thickness = max_size (cell->thickness, whole);
    if (partial.count > 0 && find_divider (&cell->shapes[kept[chosen]], region, &divider)) {
      for (int side = 0; side < 2 && whole + partial.count > cell->thickness; side++) {
        const Shape half = shape_clip (region, side ? hinge_reversed (divider) : divider, corners);

        explore (cell, &half, partial, whole);
      }
    } else if (!cell->wants_thickness) {
      note_look (cell, partial.count > 0 ? kept[0] : NONE);
    }
  }
  free (kept);
  free (corners);
}

static void
print_row (Buffer *buffer, Cell blank, Layers layers, PleatFrame row)
{
  const int columns = (int) ceil (row.right - row.left);

  for (int column = 0; column < columns; column++) {
    const double left = row.left + column;
    const PleatSpot corners[] = {
      { left, row.top }, { left + 1, row.top }, { left + 1, row.bottom }, { left, row.bottom }
    };
    const Shape square = shape_of (corners, 4);
    Cell cell = blank;

    explore (&cell, &square, layers, 0);
    buffer->failed |= cell.failed;
    if (cell.wants_thickness)
      buffer_add_number (buffer, cell.thickness, column + 1 < columns ? ' ' : '\n');
    else
      buffer_add_char (buffer, cell.look);
  }
  if (!blank.wants_thickness)
    buffer_add_char (buffer, '\n');
}

static PleatStatus
print_cells (const PleatPaper *paper, bool wants_thickness, char **text)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);
  FaceShapes faces;
  const bool has_shapes = face_shapes_init (&faces, paper->mesh, NULL);
  Layers in_row = { .faces = malloc (paper->mesh->face_count * sizeof (uint32_t)) };
  const Cell blank = { paper->mesh, faces.shapes, wants_thickness };
  Buffer buffer = { .failed = !has_shapes || !in_row.faces };

  for (int i = 0; !buffer.failed && frame.top + i < frame.bottom; i++) {
    const PleatFrame row = { frame.left, frame.top + i, frame.right, frame.top + i + 1 };

    in_row.count = 0;
    for (uint32_t face = paper->mesh->face_count; face-- > 0;)
      if (frames_overlap (faces.shapes[face].bounds, row))
        in_row.faces[in_row.count++] = face;
    print_row (&buffer, blank, in_row, row);
  }
  face_shapes_clear (&faces);
  free (in_row.faces);
  return buffer_finish (&buffer, text);
}

static PleatStatus
print_back (const PleatPaper *paper, char **text)
{
  const PleatMove turn_over = { .kind = PLEAT_MOVE_GRID_FOLD,
                                .grid_fold = { PLEAT_LEFT, PLEAT_OVER,
                                               pleat_paper_get_extent (paper, PLEAT_LEFT) } };
  PleatPaper *turned = NULL;
  PleatStatus status = pleat_paper_copy (paper, &turned);

  if (status == PLEAT_OK)
    status = pleat_paper_make_move (turned, &turn_over);
  if (status == PLEAT_OK)
    status = print_cells (turned, false, text);
  pleat_paper_free (turned);
  return status;
}

/* Rows and columns are numbered by their centres, from 1. Holes can round to the same text. */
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
