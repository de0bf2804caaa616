/* Divides facets along a cut's outline, until each part is wholly inside or outside it.
 *
 * A facet is divided along the whole line of one side of the outline that passes through it. Each
 * half is then divided along the sides that are left in that half, and so on, which keeps every
 * part convex. A triangle inside a square gives four parts: each of its sides slices one off, and
 * the fourth is the triangle. */
#include "carving.h"

#include <stdlib.h>

/* Rounding makes the direction of a facet's side unreliable below this length, so the outline is
 * not trimmed by such a side. */
static const double least_trimming_side = 1000 * PLEAT_TOLERANCE;

/* The stretch of one side of the outline that lies in a part, with the line of that whole side. */
typedef struct {
  PleatHinge line;
  PleatSpot from, to;
} Stretch;

/* Shortens the stretch to what lies on the normal's side of the line. False if nothing does. */
static bool
trim_stretch (Stretch *stretch, PleatHinge line)
{
  const double here = hinge_distance (line, stretch->from);
  const double there = hinge_distance (line, stretch->to);

  if (side_of (here) <= 0 && side_of (there) <= 0)
    return false;
  if (here * there < 0)
    *(here < 0 ? &stretch->from : &stretch->to) =
        spot_between (stretch->from, stretch->to, here / (here - there));
  return true;
}

/* Trims each stretch, writes those that remain to `kept`, and returns their number. `kept` may be
 * `stretches` itself. */
static size_t
trim_stretches (const Stretch *stretches, size_t count, PleatHinge line, Stretch *kept)
{
  size_t kept_count = 0;

  for (size_t i = 0; i < count; i++) {
    kept[kept_count] = stretches[i];
    kept_count += trim_stretch (&kept[kept_count], line);
  }
  return kept_count;
}

static void
mark_if_inside (Carving *self, uint32_t part, Contour outline)
{
  PleatSpot sum = { 0, 0 };
  uint32_t count = 0;
  uint32_t link = self->parts[part].link;

  do {
    sum = spot_along (sum, carving_get_start (self, link).desk, 1);
    count++;
  } while ((link = self->links[link].next) != self->parts[part].link);
  if (contour_holds (outline, (PleatSpot){ sum.x / count, sum.y / count }))
    self->parts[part].fate = FATE_WASTE;
}

/* Dividing along the middle stretch first keeps the halves even and the seams short. This
 * overwrites `stretches`. */
static PleatStatus
divide_part (Carving *self, uint32_t part, Stretch *stretches, size_t count, Contour outline)
{
  while (count > 0) {
    const PleatHinge line = stretches[count / 2].line;
    uint32_t beyond = NONE;
    PleatStatus status = carving_divide (self, part, line, &beyond);

    if (status != PLEAT_OK)
      return status;
    if (beyond == NONE) {
      stretches[count / 2] = stretches[count - 1];
      count--;
      continue;
    }

    Stretch *others = malloc (count * sizeof *others);

    status = others ? divide_part (self, beyond, others,
                                   trim_stretches (stretches, count, line, others), outline)
                    : PLEAT_ERROR_NO_MEMORY;
    free (others);
    if (status != PLEAT_OK)
      return status;
    count = trim_stretches (stretches, count, hinge_reversed (line), stretches);
  }
  mark_if_inside (self, part, outline);
  return PLEAT_OK;
}

/* Writes the stretches of the outline's `sides` that lie in the face, and returns their number. */
static size_t
find_stretches (const PleatMesh *mesh, uint32_t index, const Stretch *sides, size_t count,
                Stretch *stretches)
{
  const MeshFace *face = &mesh->faces[index];
  const PleatFrame bounds = mesh_get_face_bounds (mesh, index);
  const bool runs_clockwise = pleat_pose_get_face_up (face->pose) == PLEAT_FRONT;
  size_t found = 0;

  for (const Stretch *side = sides; side < sides + count; side++)
    if (frames_overlap (bounds, frame_of_segment (side->from, side->to)))
      stretches[found++] = *side;
  for (uint32_t i = 0; found > 0 && i < face->count; i++) {
    const PleatSpot from = mesh_get_corner (mesh, face, i).desk;
    const PleatSpot to = mesh_get_corner (mesh, face, i + 1).desk;

    if (spot_distance (from, to) >= least_trimming_side)
      found = trim_stretches (stretches, found,
                              runs_clockwise ? hinge_through (to, from) : hinge_through (from, to),
                              stretches);
  }
  return found;
}

PleatStatus
carving_divide_along (Carving *self, Contour outline)
{
  const PleatMesh *mesh = self->source;
  const PleatFrame reach = shape_of (outline.corners, outline.count).bounds;
  Stretch *sides = malloc (2 * outline.count * sizeof *sides);
  PleatStatus status = PLEAT_OK;

  if (!sides)
    return PLEAT_ERROR_NO_MEMORY;

  Stretch *stretches = sides + outline.count;

  for (size_t i = 0; i < outline.count; i++) {
    const PleatSpot to = contour_get_corner (outline, i + 1);

    sides[i] = (Stretch){ .line = hinge_through (outline.corners[i], to),
                          .from = outline.corners[i],
                          .to = to };
  }
  for (uint32_t face = 0; status == PLEAT_OK && face < mesh->face_count; face++)
    if (frames_overlap (frame_grown (reach, 2 * PLEAT_TOLERANCE),
                        mesh_get_face_bounds (mesh, face)))
      status = divide_part (self, face, stretches,
                            find_stretches (mesh, face, sides, outline.count, stretches), outline);
  free (sides);
  return status;
}
