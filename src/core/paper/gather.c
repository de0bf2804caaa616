/* Finds the paper that a fold moves. Only the part of each facet beyond the line counts. The flap
 * starts as the parts with the held spot. It grows by every part that is joined to it beyond the
 * line, and by every part that is in its way, until there are no more.
 *
 * Take a sheet that is folded in half like a book. Folding a loose corner of the upper half over
 * moves that corner alone. Folding the same corner of the lower half over moves both, because the
 * upper lies on it. */
#include "folding.h"

#include <stdlib.h>

typedef enum {
  IN_THE_WAY_ABOVE = 1 << 0, /* a part lies on a moving part */
  IN_THE_WAY_BELOW = 1 << 1, /* it lies beneath one */
} Contact;

/* The parts that have not yet been found to have one kind of contact with the flap. They are the
 * leaves of a binary tree, in the order of the stack, and each node has the box round the parts
 * under it. Neighbours in the stack mostly lie close together, so a search skips nearly all the
 * parts that lie elsewhere. */
typedef struct {
  Contact contact;
  PleatFrame *boxes; /* the root is 1, and the children of n are 2n and 2n + 1 */
  uint32_t last_searched;
} ContactTree;

typedef struct {
  const PleatMesh *mesh;
  PleatHinge hinge;
  const Shape *parts;
  unsigned needed; /* the contacts that make a part move */
  bool *takes;
  unsigned char *contacts;
  uint32_t *taken; /* the faces that move, as they are found */
  uint32_t taken_count;
  uint32_t leaf_count; /* a power of two */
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
  self->taken[self->taken_count++] = face;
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
lies_in_direction (const ContactTree *tree, uint32_t face, uint32_t from)
{
  return tree->contact == IN_THE_WAY_ABOVE ? face > from : face < from;
}

static PleatFrame
box_round_children (const PleatFrame *boxes, uint32_t node)
{
  const PleatFrame a = boxes[2 * node];
  const PleatFrame b = boxes[2 * node + 1];

  return (PleatFrame){ .left = a.left < b.left ? a.left : b.left,
                       .top = a.top < b.top ? a.top : b.top,
                       .right = a.right > b.right ? a.right : b.right,
                       .bottom = a.bottom > b.bottom ? a.bottom : b.bottom };
}

static void
fill_tree (const Gathering *self, ContactTree *tree)
{
  for (uint32_t face = 0; face < self->leaf_count; face++)
    tree->boxes[self->leaf_count + face] =
        face < self->mesh->face_count && self->parts[face].count > 0 && !self->takes[face]
            ? self->parts[face].bounds
            : FRAME_EMPTY;
  for (uint32_t node = self->leaf_count - 1; node > 0; node--)
    tree->boxes[node] = box_round_children (tree->boxes, node);
}

/* Finds the parts that the face has in its way among the `width` leaves under a node, and takes
 * them off the tree. */
static void
search_node (Gathering *self, ContactTree *tree, uint32_t face, uint32_t node, uint32_t width)
{
  const uint32_t first = node * width - self->leaf_count;

  if (!frames_overlap (tree->boxes[node], self->parts[face].bounds) ||
      !(lies_in_direction (tree, first, face) || lies_in_direction (tree, first + width - 1, face)))
    return;
  if (width > 1) {
    search_node (self, tree, face, 2 * node, width / 2);
    search_node (self, tree, face, 2 * node + 1, width / 2);
    tree->boxes[node] = box_round_children (tree->boxes, node);
  } else if (self->takes[first] || shapes_overlap (&self->parts[face], &self->parts[first])) {
    tree->boxes[node] = FRAME_EMPTY;
    self->contacts[first] |= (unsigned char) tree->contact;
    if (self->contacts[first] == self->needed)
      take (self, first);
  }
}

/* `faces` are in the order of the stack. A search upwards starts from the lowest of them, and one
 * downwards from the highest. A face that lies within the last one searched from can find nothing
 * new, and in a thick pile most do. */
static void
search_from_each (Gathering *self, ContactTree *tree, const uint32_t *faces, uint32_t count)
{
  for (uint32_t i = 0; (self->needed & tree->contact) && i < count; i++) {
    const uint32_t face = faces[tree->contact == IN_THE_WAY_ABOVE ? i : count - 1 - i];

    if (tree->last_searched != NONE && lies_in_direction (tree, face, tree->last_searched) &&
        shape_contains (&self->parts[tree->last_searched], &self->parts[face]))
      continue;
    tree->last_searched = face;
    search_node (self, tree, face, 1, self->leaf_count);
  }
}

static int
compare_faces (const void *a, const void *b)
{
  return (int) *(const uint32_t *) a - (int) *(const uint32_t *) b;
}

/* Returns whether any part stays. Joins are quick to follow, so all of them are followed before
 * each search for parts in the way. */
static bool
gather (Gathering *self, PleatSpot held, PleatFrame *boxes)
{
  ContactTree above = { .contact = IN_THE_WAY_ABOVE, .boxes = boxes, .last_searched = NONE };
  ContactTree below = { .contact = IN_THE_WAY_BELOW,
                        .boxes = boxes + 2 * self->leaf_count,
                        .last_searched = NONE };
  uint32_t part_count = 0;

  for (uint32_t face = 0; face < self->mesh->face_count; face++) {
    part_count += self->parts[face].count > 0;
    if (self->parts[face].count > 0 && mesh_face_holds (self->mesh, face, held, PLEAT_TOLERANCE))
      take (self, face);
  }
  for (uint32_t done = 0; done < self->taken_count;) {
    uint32_t *found = self->taken + done;
    uint32_t count = 0;

    for (; done < self->taken_count; done++)
      take_joined (self, found[count++]);
    if (self->taken_count == part_count)
      break;
    if (found == self->taken) {
      fill_tree (self, &above);
      fill_tree (self, &below);
    }
    qsort (found, count, sizeof *found, compare_faces);
    search_from_each (self, &above, found, count);
    search_from_each (self, &below, found, count);
  }
  return self->taken_count < part_count;
}

PleatStatus
gather_flap (const PleatMesh *mesh, const FoldRequest *request, PleatFlap *flap)
{
  if (request->reach == PLEAT_ALL_LAYERS)
    return PLEAT_OK;

  FaceShapes parts;
  const bool has_parts = face_shapes_init (&parts, mesh, &request->hinge);
  Gathering self = { .mesh = mesh,
                     .hinge = request->hinge,
                     .parts = parts.shapes,
                     .needed = contacts_needed (request->verb),
                     .takes = calloc (mesh->face_count, sizeof (bool)),
                     .contacts = calloc (mesh->face_count, 1),
                     .taken = malloc (mesh->face_count * sizeof (uint32_t)),
                     .leaf_count = 1 };

  while (self.leaf_count < mesh->face_count)
    self.leaf_count *= 2;

  PleatFrame *boxes = malloc (4 * self.leaf_count * sizeof *boxes); /* for two trees */
  const bool allocated = has_parts && self.takes && self.contacts && self.taken && boxes;

  if (allocated && gather (&self, request->held, boxes))
    flap->takes = self.takes;
  else
    free (self.takes);
  free (self.contacts);
  free (self.taken);
  free (boxes);
  face_shapes_clear (&parts);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}
