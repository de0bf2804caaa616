/* What the text views print for each cell of a mesh's frame: its look, which is one of `*#.+`, and
 * its thickness. */
#pragma once

#include "mesh-private.h"

typedef struct {
  const PleatMesh *mesh;
  FaceShapes faces;
  PleatHinge *sides; /* by corner; the normals point inwards */
  uint32_t *in_row;  /* the faces that may reach into the row, the topmost first */
  size_t in_row_count;
  bool failed; /* for want of memory; later results mean nothing */
} Cells;

/* cells_clear must follow, even if this sets `failed`. */
void cells_init (Cells *self, const PleatMesh *mesh);
void cells_clear (Cells *self);

/* Picks out the faces that reach into a row. Only cells of that row may then be asked about. */
void cells_start_row (Cells *self, PleatFrame row);

/* As in PleatCell. */
char cells_find_look (Cells *self, PleatFrame cell);
size_t cells_find_thickness (Cells *self, PleatFrame cell);
