/* The results are exact, not sampled: a cell is divided along the sides of the faces that cover
 * only part of it, until each region is simple. */
#include "cells.h"

#include "../numbers.h"

#include <stdlib.h>

typedef enum {
  COVERS_NONE,
  COVERS_PART, /* or none, which dividing will show */
  COVERS_ALL,
} Cover;

/* Faces, the topmost first. */
typedef struct {
  uint32_t *faces;
  size_t count;
} Layers;

/* A very short side has only a rough direction, so each line is moved out until it holds the face.
 */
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

/* For a part, the divider is the side that cuts the most off the region. */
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

/* Returns the block that holds the halves' corners, or NULL. The first half is the inner. */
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
find_look (Cells *self, const Shape *region, Layers layers)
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

/* `whole` layers cover the region besides those listed. A result of no more than `known` is of no
 * use, which spares most regions. */
static size_t
find_thickness (Cells *self, const Shape *region, Layers layers, size_t whole, size_t known)
{
  Layers partial = { .faces = malloc ((layers.count + 1) * sizeof (uint32_t)) };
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

  return find_look (self, &square, (Layers){ .faces = self->in_row, .count = self->in_row_count });
}

size_t
cells_find_thickness (Cells *self, PleatFrame cell)
{
  PleatSpot corners[4];
  const Shape square = shape_of_frame (cell, corners);

  return find_thickness (self, &square,
                         (Layers){ .faces = self->in_row, .count = self->in_row_count }, 0, 0);
}
