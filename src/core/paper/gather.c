/* Finds the paper that a fold moves. Only the part of each facet beyond the line counts. The flap
 * starts as the parts with the held spot, and grows by whatever is joined to it or is in its way.
 */
#include "folding.h"

#include <stdlib.h>

typedef enum {
  IN_THE_WAY_ABOVE = 1 << 0, /* a part lies on a moving part */
  IN_THE_WAY_BELOW = 1 << 1, /* it lies beneath one */
} Contact;

/* The parts that were not moving when last seen, from the top down or from the bottom up. */
typedef struct {
  Contact contact;
  uint32_t *next; /* by face, with the list's start after the last */
  uint32_t last_swept;
} Sweep;

typedef struct {
  const PleatMesh *mesh;
  PleatHinge hinge;
  const Shape *parts;
  unsigned needed; /* the contacts that make a part move */
  bool *takes;
  unsigned char *contacts;
  uint32_t *pending; /* faces that move, and have not yet been followed up */
  uint32_t pending_count;
  Sweep sweeps[2];
} Gathering;

static unsigned
contacts_needed (PleatVerb verb)
{
  switch (verb) {
  case PLEAT_VERB_OVER:
  case PLEAT_VERB_CREASE:
    return IN_THE_WAY_ABOVE;
  case PLEAT_VERB_UNDER:
    return IN_THE_WAY_BELOW;
  case PLEAT_VERB_INSIDE:
  case PLEAT_VERB_OUTSIDE:
    break;
  }
  return IN_THE_WAY_ABOVE | IN_THE_WAY_BELOW;
}

static void
take (Gathering *self, uint32_t face)
{
  if (self->takes[face])
    return;
  self->takes[face] = true;
  self->pending[self->pending_count++] = face;
}

static bool
is_beyond (const Gathering *self, PleatPlace corner)
{
  return side_of (hinge_distance (self->hinge, corner.desk)) > 0;
}

static void
take_joined (Gathering *self, uint32_t face)
{
  const MeshFace *stored = &self->mesh->faces[face];

  for (uint32_t i = 0; i < stored->count; i++) {
    const uint32_t neighbour = mesh_get_neighbour (self->mesh, face, i);

    if (neighbour != NONE && (is_beyond (self, mesh_get_corner (self->mesh, stored, i)) ||
                              is_beyond (self, mesh_get_corner (self->mesh, stored, i + 1))))
      take (self, neighbour);
  }
}

static bool
lies_in_direction (const Sweep *sweep, uint32_t face, uint32_t from)
{
  return sweep->contact == IN_THE_WAY_ABOVE ? face > from : face < from;
}

/* A part leaves the list once it has been touched, so in a pile of many layers only the first sweep
 * has much to do. A part that lies within the last one swept can find nothing new. */
static void
sweep_from (Gathering *self, Sweep *sweep, uint32_t face)
{
  uint32_t *link = &sweep->next[self->mesh->face_count];

  if (*link == NONE || !lies_in_direction (sweep, *link, face) ||
      (sweep->last_swept != NONE && lies_in_direction (sweep, face, sweep->last_swept) &&
       shape_contains (&self->parts[sweep->last_swept], &self->parts[face])))
    return;
  sweep->last_swept = face;
  while (*link != NONE && lies_in_direction (sweep, *link, face)) {
    const uint32_t other = *link;

    if (!self->takes[other] && !shapes_overlap (&self->parts[face], &self->parts[other])) {
      link = &sweep->next[other];
      continue;
    }
    *link = sweep->next[other];
    self->contacts[other] |= (unsigned char) sweep->contact;
    if (self->contacts[other] == self->needed)
      take (self, other);
  }
}

static void
fill_sweep (const Gathering *self, Sweep *sweep)
{
  const uint32_t count = self->mesh->face_count;

  sweep->next[count] = NONE;
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t face = sweep->contact == IN_THE_WAY_ABOVE ? i : count - 1 - i;

    if (self->parts[face].count > 0) {
      sweep->next[face] = sweep->next[count];
      sweep->next[count] = face;
    }
  }
}

/* Returns whether any part stays. */
static bool
gather (Gathering *self, PleatSpot held)
{
  const uint32_t count = self->mesh->face_count;

  fill_sweep (self, &self->sweeps[0]);
  fill_sweep (self, &self->sweeps[1]);
  for (uint32_t face = 0; face < count; face++)
    if (self->parts[face].count > 0 && mesh_face_holds (self->mesh, face, held, PLEAT_TOLERANCE))
      take (self, face);
  while (self->pending_count > 0) {
    const uint32_t face = self->pending[--self->pending_count];

    take_joined (self, face);
    for (int i = 0; i < 2; i++)
      if (self->needed & self->sweeps[i].contact)
        sweep_from (self, &self->sweeps[i], face);
  }
  for (uint32_t face = 0; face < count; face++)
    if (self->parts[face].count > 0 && !self->takes[face])
      return true;
  return false;
}

PleatStatus
gather_flap (const PleatMesh *mesh, const FoldRequest *request, PleatFlap *flap)
{
  if (request->reach == PLEAT_ALL_LAYERS)
    return PLEAT_OK;

  const size_t room = (size_t) mesh->face_count + 1;
  FaceShapes parts;
  const bool has_parts = face_shapes_init (&parts, mesh, &request->hinge);
  uint32_t *lists = malloc (3 * room * sizeof *lists);
  Gathering self = { .mesh = mesh,
                     .hinge = request->hinge,
                     .parts = parts.shapes,
                     .needed = contacts_needed (request->verb),
                     .takes = calloc (room, sizeof (bool)),
                     .contacts = calloc (room, 1),
                     .pending = lists };
  const bool allocated = has_parts && lists && self.takes && self.contacts;

  if (allocated) {
    self.sweeps[0] = (Sweep){ IN_THE_WAY_ABOVE, lists + room, .last_swept = NONE };
    self.sweeps[1] = (Sweep){ IN_THE_WAY_BELOW, lists + 2 * room, .last_swept = NONE };
  }
  if (allocated && gather (&self, request->held))
    flap->takes = self.takes;
  else
    free (self.takes);
  free (self.contacts);
  free (lists);
  face_shapes_clear (&parts);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}
