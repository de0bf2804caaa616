/* Divides facets along an outline. A facet is divided along the whole line of one side that passes
 * through it, and then each half along the sides that are left in that half. Every part stays
 * convex, and in the end no side passes through any. */
#include "carving.h"

#include <stdlib.h>

/* A shorter side of a facet has too rough a direction to trim the outline by. */
static const double least_trimming_side = 1000 * PLEAT_TOLERANCE;

/* What a part has of one side of the outline. */
typedef struct {
  PleatHinge line;
  PleatSpot from, to;
} Stretch;

/* Leaves what lies on the normal's side, and is false if that is nothing. */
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

/* `kept` may be the same array. Returns how many it has. */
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

/* Taking the middle stretch first keeps the halves even and the seams short. The array is used up.
 */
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

/* Writes what the face has of each side to `stretches`, and returns how many those are. */
static size_t
find_stretches (const PleatMesh *mesh, uint32_t index, const Stretch *sides, size_t count,
                Stretch *stretches)
{
  const MeshFace *face = &mesh->faces[index];
  const PleatFrame bounds = mesh_get_face_bounds (mesh, index);
  const bool runs_clockwise = pleat_pose_get_face_up (face->pose) == PLEAT_FRONT;
  size_t found = 0;

  for (const Stretch *side = sides; side < sides + count; side++)
    if (frames_overlap (bounds,
                        frame_including (frame_including (FRAME_EMPTY, side->from), side->to)))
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
