/* Finds the paper that a fold moves. Only the part of each facet beyond the line counts. The flap
 * starts as the parts with the held spot. It grows by every part that is joined to it beyond the
 * line, and by every part that is in its way, until there are no more.
 *
 * Take a sheet that is folded in half like a book. Folding a loose corner of the upper half over
 * moves that corner alone. Folding the same corner of the lower half over moves both, because the
 * upper lies on it. */
#include "folding.h"

#include "groups.h"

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
  const Parting *parting;
  const Shape *parts; /* beyond the line, by face; made only if some are not joined to the flap */
  unsigned needed;    /* the contacts that make a part move */
  bool *takes;
  unsigned char *contacts;
  uint32_t *taken; /* the faces that move, as they are found */
  uint32_t taken_count;
  uint32_t *next_joined; /* by face: those that are joined beyond the line make a ring */
  uint32_t leaf_count;   /* a power of two */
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

/* Takes the face with all that are joined to it. */
static void
take (Gathering *self, uint32_t face)
{
  for (; !self->takes[face]; face = self->next_joined[face]) {
    self->takes[face] = true;
    self->taken[self->taken_count++] = face;
  }
}

static bool
has_part (const Gathering *self, uint32_t face)
{
  return self->parting->spans[face] & SPAN_BEYOND;
}

/* Two rings become one if a member of each swaps its successor with the other. `parents` has room
 * for every face. */
static void
find_joins (const Gathering *self, uint32_t *parents)
{
  const PleatMesh *mesh = self->mesh;
  const double *distances = self->parting->distances;
  uint32_t *next = self->next_joined;

  for (uint32_t face = 0; face < mesh->face_count; face++)
    parents[face] = next[face] = face;
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    const bool reaches_beyond =
        side_of (distances[edge->ends[0]]) > 0 || side_of (distances[edge->ends[1]]) > 0;

    if (reaches_beyond && edge->faces[1] != NONE &&
        groups_join (parents, edge->faces[0], edge->faces[1])) {
      const uint32_t successor = next[edge->faces[0]];

      next[edge->faces[0]] = next[edge->faces[1]];
      next[edge->faces[1]] = successor;
    }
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
  if (!(self->needed & tree->contact))
    return;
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

static void
search_until_done (Gathering *self, PleatFrame *boxes, uint32_t part_count)
{
  ContactTree above = { .contact = IN_THE_WAY_ABOVE, .boxes = boxes, .last_searched = NONE };
  ContactTree below = { .contact = IN_THE_WAY_BELOW,
                        .boxes = boxes + 2 * self->leaf_count,
                        .last_searched = NONE };

  fill_tree (self, &above);
  fill_tree (self, &below);
  for (uint32_t done = 0; done < self->taken_count && self->taken_count < part_count;) {
    uint32_t *found = self->taken + done;
    const uint32_t count = self->taken_count - done;

    done += count;
    qsort (found, count, sizeof *found, compare_faces);
    search_from_each (self, &above, found, count);
    search_from_each (self, &below, found, count);
  }
}

/* Whether any part that stays lies in the stack where it could be in the way. None does when a flap
 * is lifted off the top, which is the usual case. */
static bool
may_have_any_in_the_way (const Gathering *self)
{
  uint32_t first = 0;
  uint32_t end = self->mesh->face_count;

  while ((self->needed & IN_THE_WAY_ABOVE) && first < end && !self->takes[first])
    first++;
  while ((self->needed & IN_THE_WAY_BELOW) && first < end && !self->takes[end - 1])
    end--;
  for (uint32_t face = first; face < end; face++)
    if (has_part (self, face) && !self->takes[face])
      return true;
  return false;
}

/* False without memory. */
static bool
take_those_in_the_way (Gathering *self, PleatHinge hinge, uint32_t part_count)
{
  FaceShapes parts;
  const bool has_parts = face_shapes_init (&parts, self->mesh, &hinge);

  for (self->leaf_count = 1; self->leaf_count < self->mesh->face_count;)
    self->leaf_count *= 2;

  PleatFrame *boxes = malloc (4 * self->leaf_count * sizeof *boxes); /* for two trees */
  const bool allocated = has_parts && boxes;

  self->parts = parts.shapes;
  if (allocated)
    search_until_done (self, boxes, part_count);
  free (boxes);
  face_shapes_clear (&parts);
  return allocated;
}

/* Takes the parts with the held spot, and returns how many parts there are in all. */
static uint32_t
take_held (Gathering *self, PleatSpot held)
{
  uint32_t part_count = 0;

  for (uint32_t face = 0; face < self->mesh->face_count; face++) {
    part_count += has_part (self, face);
    if (has_part (self, face) && !self->takes[face] &&
        mesh_face_holds (self->mesh, face, held, PLEAT_TOLERANCE))
      take (self, face);
  }
  return part_count;
}

PleatStatus
gather_flap (const Parting *parting, const FoldRequest *request, PleatFlap *flap)
{
  if (request->reach == PLEAT_ALL_LAYERS)
    return PLEAT_OK;

  const uint32_t face_count = parting->mesh->face_count;
  Gathering self = { .mesh = parting->mesh,
                     .parting = parting,
                     .needed = contacts_needed (request->verb),
                     .takes = calloc (face_count, sizeof (bool)),
                     .contacts = calloc (face_count, 1),
                     .taken = malloc (face_count * sizeof (uint32_t)),
                     .next_joined = malloc (face_count * sizeof (uint32_t)) };
  bool allocated = self.takes && self.contacts && self.taken && self.next_joined;
  uint32_t part_count = 0;

  /* The list of faces taken is still empty, and lends its room. */
  if (allocated) {
    find_joins (&self, self.taken);
    part_count = take_held (&self, request->held);
  }
  if (allocated && may_have_any_in_the_way (&self))
    allocated = take_those_in_the_way (&self, request->hinge, part_count);
  if (allocated && self.taken_count < part_count)
    flap->takes = self.takes;
  else
    free (self.takes);
  free (self.contacts);
  free (self.taken);
  free (self.next_joined);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}
