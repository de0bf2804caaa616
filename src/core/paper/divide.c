/* Divides facets along a cut's outline, until each part is wholly inside or outside it.
 *
 * A facet is divided along the whole line of one side of the outline that passes through it. Each
 * half is then divided along the sides that are left in that half, and so on, which keeps every
 * part convex. A triangle inside a square gives four parts: each of its sides slices one off, and
 * the fourth is the triangle.
 *
 * Choosing those lines is most of the work, and the layers of a pile all get the same ones. So the
 * choices for one facet are noted, and repeated on the next that has the same of the outline. */
#include "carving.h"

#include <stdlib.h>
#include <string.h>

/* Rounding makes the direction of a facet's side unreliable below this length, so the outline is
 * not trimmed by such a side. */
static const double least_trimming_side = 1000 * PLEAT_TOLERANCE;

/* The stretch of one side of the outline that lies in a part. */
typedef struct {
  PleatSpot from, to;
  uint32_t side;
} Stretch;

/* One thing that was done to a part: a side's line was tried on it, or it was given its fate. */
typedef struct {
  uint32_t side; /* NONE for a fate */
  bool divides;
  bool is_waste;
  PleatSpot middle; /* of the part, which decided its fate */
} Choice;

typedef struct {
  Carving *carving;
  Contour outline;
  PleatHinge lines[PLEAT_MAX_CUT_CORNERS]; /* by side */
  Stretch stretches[PLEAT_MAX_CUT_CORNERS];

  /* The choices that were noted last, and the stretches that their face began with. */
  Choice *choices;
  size_t choice_count, choice_room;
  Stretch noted[PLEAT_MAX_CUT_CORNERS];
  size_t noted_count;
  bool may_repeat;
  bool has_strayed; /* a line that divided the noted face missed another, or the other way round */
} Dividing;

/* Writes what lies on the normal's side of a line to `kept`, and returns 1, or 0 if nothing does.
 * `here` and `there` are the distances of the two ends. */
static inline size_t
trim_stretch (Stretch stretch, double here, double there, Stretch *kept)
{
  if (here <= PLEAT_TOLERANCE && there <= PLEAT_TOLERANCE)
    return 0;
  *kept = stretch;
  if (here * there < 0)
    *(here < 0 ? &kept->from : &kept->to) =
        spot_between (stretch.from, stretch.to, here / (here - there));
  return 1;
}

/* Keeps what lies on the line's near side in `stretches`, and writes the rest to `beyond`. Returns
 * how many those are. */
static size_t
part_stretches (Stretch *stretches, size_t *count, PleatHinge line, Stretch *beyond)
{
  const size_t total = *count;
  size_t near_count = 0;
  size_t beyond_count = 0;

  for (size_t i = 0; i < total; i++) {
    const Stretch stretch = stretches[i];
    const double here = hinge_distance (line, stretch.from);
    const double there = hinge_distance (line, stretch.to);

    beyond_count += trim_stretch (stretch, here, there, &beyond[beyond_count]);
    near_count += trim_stretch (stretch, -here, -there, &stretches[near_count]);
  }
  *count = near_count;
  return beyond_count;
}

static PleatSpot
find_middle (const Carving *carving, uint32_t part)
{
  PleatSpot sum = { 0, 0 };
  uint32_t count = 0;
  uint32_t link = carving->parts[part].link;

  do {
    sum = spot_along (sum, carving_get_start (carving, link).desk, 1);
    count++;
  } while ((link = carving->links[link].next) != carving->parts[part].link);
  return (PleatSpot){ sum.x / count, sum.y / count };
}

/* The part must not be crossed by the outline. `earlier` is its like in the noted face, or NULL. */
static Choice
give_fate (const Dividing *self, uint32_t part, const Choice *earlier)
{
  const PleatSpot middle = find_middle (self->carving, part);
  const bool is_same = earlier && spot_gap (middle, earlier->middle) < PLEAT_TOLERANCE / 1000;
  const bool is_waste = is_same ? earlier->is_waste : contour_holds (self->outline, middle);

  if (is_waste)
    self->carving->parts[part].fate = FATE_WASTE;
  return (Choice){ .side = NONE, .is_waste = is_waste, .middle = middle };
}

static PleatStatus
note (Dividing *self, Choice choice)
{
  if (!self->choices || self->choice_count == self->choice_room) {
    Choice *more = realloc (self->choices, (2 * self->choice_room + 64) * sizeof *more);

    if (!more)
      return PLEAT_ERROR_NO_MEMORY;
    self->choices = more;
    self->choice_room = 2 * self->choice_room + 64;
  }
  self->choices[self->choice_count++] = choice;
  return PLEAT_OK;
}

/* Dividing along the middle stretch first keeps the halves even and the seams short. This
 * overwrites `stretches`. */
static PleatStatus
divide_part (Dividing *self, uint32_t part, Stretch *stretches, size_t count)
{
  Stretch *others = count > 0 ? malloc (count * sizeof *others) : NULL;
  PleatStatus status = count > 0 && !others ? PLEAT_ERROR_NO_MEMORY : PLEAT_OK;

  while (status == PLEAT_OK && count > 0) {
    const uint32_t side = stretches[count / 2].side;
    uint32_t beyond = NONE;

    status = carving_divide (self->carving, part, self->lines[side], &beyond);
    if (status == PLEAT_OK)
      status = note (self, (Choice){ .side = side, .divides = beyond != NONE });
    if (status == PLEAT_OK && beyond != NONE) {
      const size_t other_count = part_stretches (stretches, &count, self->lines[side], others);

      status = divide_part (self, beyond, others, other_count);
    } else {
      stretches[count / 2] = stretches[count - 1];
      count--;
    }
  }
  free (others);
  return status == PLEAT_OK ? note (self, give_fate (self, part, NULL)) : status;
}

/* Does to the part what the choices from `next` on did to its like, and moves `next` past them. */
static PleatStatus
repeat_choices (Dividing *self, uint32_t part, const Choice **next)
{
  while ((*next)->side != NONE) {
    const Choice *choice = (*next)++;
    uint32_t beyond = NONE;
    PleatStatus status = carving_divide (self->carving, part, self->lines[choice->side], &beyond);

    self->has_strayed = status == PLEAT_OK && choice->divides != (beyond != NONE);
    if (beyond != NONE && !self->has_strayed)
      status = repeat_choices (self, beyond, next);
    if (status != PLEAT_OK || self->has_strayed)
      return status;
  }
  give_fate (self, part, (*next)++);
  return PLEAT_OK;
}

/* Fills `stretches` with those that lie in the face, and returns their number. */
static size_t
find_stretches (Dividing *self, uint32_t index, PleatFrame bounds)
{
  const PleatMesh *mesh = self->carving->source;
  const MeshFace *face = &mesh->faces[index];
  const bool runs_clockwise = pleat_pose_get_face_up (face->pose) == PLEAT_FRONT;
  size_t count = 0;

  for (uint32_t side = 0; side < self->outline.count; side++) {
    const Stretch whole = { .from = self->outline.corners[side],
                            .to = contour_get_corner (self->outline, side + 1),
                            .side = side };

    if (frames_overlap (bounds, frame_of_segment (whole.from, whole.to)))
      self->stretches[count++] = whole;
  }
  for (uint32_t i = 0; count > 0 && i < face->count; i++) {
    const PleatSpot from = mesh_get_corner (mesh, face, i).desk;
    const PleatSpot to = mesh_get_corner (mesh, face, i + 1).desk;
    size_t kept = 0;

    if (spot_distance (from, to) < least_trimming_side)
      continue;

    const PleatHinge inwards = runs_clockwise ? hinge_through (to, from) : hinge_through (from, to);

    for (const Stretch *each = self->stretches; each < self->stretches + count; each++)
      kept += trim_stretch (*each, hinge_distance (inwards, each->from),
                            hinge_distance (inwards, each->to), &self->stretches[kept]);
    count = kept;
  }
  return count;
}

static bool
has_noted_stretches (const Dividing *self, size_t count)
{
  for (size_t i = 0; count == self->noted_count && i < count; i++) {
    const Stretch *a = &self->stretches[i];
    const Stretch *b = &self->noted[i];

    if (a->side != b->side || a->from.x != b->from.x || a->from.y != b->from.y ||
        a->to.x != b->to.x || a->to.y != b->to.y)
      return false;
  }
  return count == self->noted_count;
}

static PleatStatus
divide_face (Dividing *self, uint32_t face, PleatFrame bounds)
{
  const size_t count = find_stretches (self, face, bounds);
  const Choice *next = self->choices;

  if (count == 0) {
    give_fate (self, face, NULL);
    return PLEAT_OK;
  }
  if (self->may_repeat && next && has_noted_stretches (self, count))
    return repeat_choices (self, face, &next);
  memcpy (self->noted, self->stretches, count * sizeof (Stretch));
  self->noted_count = count;
  self->choice_count = 0;
  return divide_part (self, face, self->stretches, count);
}

static PleatStatus
divide_faces (Dividing *self)
{
  const PleatMesh *mesh = self->carving->source;
  const PleatFrame reach = frame_grown (
      shape_of (self->outline.corners, self->outline.count).bounds, 2 * PLEAT_TOLERANCE);
  PleatStatus status = PLEAT_OK;

  self->has_strayed = false;
  for (uint32_t face = 0; status == PLEAT_OK && !self->has_strayed && face < mesh->face_count;
       face++) {
    const PleatFrame bounds = mesh_get_face_bounds (mesh, face);

    if (frames_overlap (reach, bounds))
      status = divide_face (self, face, bounds);
  }
  return status;
}

PleatStatus
carving_divide_along (Carving *carving, Contour outline)
{
  const PleatMesh *mesh = carving->source;
  Dividing *self = malloc (sizeof *self);

  if (!self)
    return PLEAT_ERROR_NO_MEMORY;
  *self = (Dividing){ .carving = carving, .outline = outline, .may_repeat = true };
  for (size_t i = 0; i < outline.count; i++)
    self->lines[i] = hinge_through (outline.corners[i], contour_get_corner (outline, i + 1));

  PleatStatus status = divide_faces (self);

  /* Only layers that differ by a hair can stray. The cut then starts again, and repeats nothing. */
  if (self->has_strayed) {
    self->may_repeat = false;
    carving_clear (carving);
    status = carving_init (carving, mesh);
    if (status == PLEAT_OK)
      status = divide_faces (self);
  }
  free (self->choices);
  free (self);
  return status;
}
