/* The results are exact, not sampled. A cell is divided along a side of a face that covers only
 * part of it, and each half likewise, until every face covers all or none of each region. If a
 * diagonal fold crosses a cell, one half shows paper and the other the desk, so its look is `+`. */
#include "cells.h"

#include "../numbers.h"

#include <stdlib.h>

typedef enum {
  COVERS_NONE,
  COVERS_PART, /* or perhaps none, which dividing the region will show */
  COVERS_ALL,
} Cover;

/* Faces, the topmost first. */
typedef struct {
  uint32_t *faces;
  size_t count;
} FaceList;

/* Finds the line of each side, with its normal pointing inwards. Rounding can tilt the line of a
 * very short side into the face, so each line is moved out until the whole face is inside it. */
static void
find_sides (const Shape *shape, bool runs_clockwise, PleatHinge *sides)
{
  for (size_t i = 0; i < shape->count; i++) {
    PleatHinge line = { .normal = { 1, 0 }, .offset = 0 };
    double least = 0;
    double most = 0;

    if (shape_get_side (shape, i, &line) && runs_clockwise)
      line = hinge_reversed (line);
    shape_measure (shape, line, &least, &most);
    sides[i] = (PleatHinge){ .normal = line.normal, .offset = line.offset + least };
  }
}

void
cells_init (Cells *self, const PleatMesh *mesh)
{
  *self = (Cells){ .mesh = mesh,
                   .sides = malloc (mesh->corner_count * sizeof (PleatHinge)),
                   .in_row = malloc (mesh->face_count * sizeof (uint32_t)) };
  self->failed = !face_shapes_init (&self->faces, mesh, NULL) || !self->sides || !self->in_row;
  for (uint32_t face = 0; !self->failed && face < mesh->face_count; face++)
    find_sides (&self->faces.shapes[face],
                pleat_pose_get_face_up (mesh->faces[face].pose) == PLEAT_FRONT,
                &self->sides[mesh->faces[face].first]);
}

void
cells_clear (Cells *self)
{
  face_shapes_clear (&self->faces);
  free (self->sides);
  free (self->in_row);
}

void
cells_start_row (Cells *self, PleatFrame row)
{
  self->in_row_count = 0;
  for (uint32_t face = self->mesh->face_count; face-- > 0;)
    if (frames_overlap (self->faces.shapes[face].bounds, row))
      self->in_row[self->in_row_count++] = face;
}

/* With COVERS_PART, this sets `divider` to the face's side that cuts the most off the region. */
static Cover
find_cover (const Cells *self, uint32_t face, const Shape *region, PleatHinge *divider)
{
  const Shape *shape = &self->faces.shapes[face];
  double farthest_out = 0;

  if (!frames_overlap (shape->bounds, region->bounds))
    return COVERS_NONE;
  for (size_t i = 0; i < shape->count; i++) {
    const PleatHinge side = self->sides[self->mesh->faces[face].first + i];
    double least = 0;
    double most = 0;

    shape_measure (region, side, &least, &most);
    if (side_of (most) <= 0)
      return COVERS_NONE;
    if (least < farthest_out) {
      farthest_out = least;
      *divider = side;
    }
  }
  return side_of (farthest_out) < 0 ? COVERS_PART : COVERS_ALL;
}

/* Returns the block that holds the corners of both halves, for the caller to free, or NULL. The
 * first half is on the normal's side. */
static PleatSpot *
divide (Cells *self, const Shape *region, PleatHinge divider, Shape halves[2])
{
  PleatSpot *corners = malloc (4 * region->count * sizeof *corners);

  self->failed |= !corners;
  if (corners) {
    halves[0] = shape_clip (region, divider, corners);
    halves[1] = shape_clip (region, hinge_reversed (divider), corners + halves[0].count);
  }
  return corners;
}

static char
look_of_face (const Cells *self, uint32_t face)
{
  return pleat_pose_get_face_up (self->mesh->faces[face].pose) == PLEAT_FRONT ? '*' : '#';
}

static char
find_look (Cells *self, const Shape *region, FaceList layers)
{
  for (; layers.count > 0; layers.faces++, layers.count--) {
    PleatHinge divider = { 0 };
    Shape halves[2];
    const Cover cover = find_cover (self, layers.faces[0], region, &divider);

    if (cover == COVERS_NONE)
      continue;
    if (cover == COVERS_ALL)
      return look_of_face (self, layers.faces[0]);

    PleatSpot *corners = divide (self, region, divider, halves);
    char look = '+';

    if (corners)
      look = find_look (self, &halves[0], layers);
    if (look != '+' && look != find_look (self, &halves[1], layers))
      look = '+';
    free (corners);
    return look;
  }
  return '.';
}

/* The greatest thickness in the region, or `known` if that is more. Besides `layers`, which may
 * cover any of the region, `whole` more are known to cover all of it. A region that cannot beat
 * `known` is not divided, which spares most of them. */
static size_t
find_thickness (Cells *self, const Shape *region, FaceList layers, size_t whole, size_t known)
{
  FaceList partial = { .faces = malloc ((layers.count + 1) * sizeof (uint32_t)) };
  PleatHinge divider = { 0 };

  self->failed |= !partial.faces;
  for (size_t i = 0; partial.faces && i < layers.count; i++) {
    const Cover cover = find_cover (self, layers.faces[i], region, &divider);

    whole += cover == COVERS_ALL;
    if (cover == COVERS_PART)
      partial.faces[partial.count++] = layers.faces[i];
  }
  known = max_size (known, whole);
  if (!self->failed && whole + partial.count > known) {
    Shape halves[2];

    /* A layer from the middle divides the others most evenly. */
    find_cover (self, partial.faces[partial.count / 2], region, &divider);

    PleatSpot *corners = divide (self, region, divider, halves);

    for (int i = 0; corners && i < 2 && whole + partial.count > known; i++)
      known = find_thickness (self, &halves[i], partial, whole, known);
    free (corners);
  }
  free (partial.faces);
  return known;
}

static Shape
shape_of_frame (PleatFrame frame, PleatSpot corners[4])
{
  corners[0] = (PleatSpot){ frame.left, frame.top };
  corners[1] = (PleatSpot){ frame.right, frame.top };
  corners[2] = (PleatSpot){ frame.right, frame.bottom };
  corners[3] = (PleatSpot){ frame.left, frame.bottom };
  return shape_of (corners, 4);
}

char
cells_find_look (Cells *self, PleatFrame cell)
{
  PleatSpot corners[4];
  const Shape square = shape_of_frame (cell, corners);

  return find_look (self, &square,
                    (FaceList){ .faces = self->in_row, .count = self->in_row_count });
}

size_t
cells_find_thickness (Cells *self, PleatFrame cell)
{
  PleatSpot corners[4];
  const Shape square = shape_of_frame (cell, corners);

  return find_thickness (self, &square,
                         (FaceList){ .faces = self->in_row, .count = self->in_row_count }, 0, 0);
}
