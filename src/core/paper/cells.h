/* The look and the thickness of a mesh in each cell of its frame. */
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

/* They must be cleared even after a failure. */
void cells_init (Cells *self, const PleatMesh *mesh);
void cells_clear (Cells *self);

/* The cells that are asked about must lie in the row. */
void cells_start_row (Cells *self, PleatFrame row);

/* As in PleatCell. */
char cells_find_look (Cells *self, PleatFrame cell);
size_t cells_find_thickness (Cells *self, PleatFrame cell);
