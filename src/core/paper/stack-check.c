/* Checks the stack along one line, by looking at it edge-on.
 *
 * At a point of the line, each side has a column of layers. A layer either passes over to the other
 * side, or turns back into another layer of its own side, which is a fold. Read from the bottom up,
 * the folds must pair off like brackets, no layer may pass from inside a fold, and the layers that
 * pass must arrive in the order in which they left:
 *
 *     ───────────────      passes
 *     ──────╮ ╭──────
 *     ────╮ │ ╰──────      two nested folds on the left, and one on the right
 *     ────╯ │
 *     ──────╯
 */
#include "folding.h"

#include <stdlib.h>

/* One layer on one side, for a stretch of the line. */
typedef struct {
  double from, to;
  int side;
  uint32_t face;
  uint32_t partner; /* the face that the paper goes on in at the line */
  uint32_t height, partner_height;
  bool passes;
} Layer;

typedef struct {
  const Stacking *stacking;
  const PleatMesh *mesh;
  PleatHinge line;
  Layer *layers;
  size_t count;
} Section;

static void
add_pair (Section *self, double from, double to, const uint32_t faces[2], const int sides[2])
{
  if (to - from <= 2 * CONTACT_SLACK)
    return;

  const uint32_t heights[] = { stacking_get_height (self->stacking, faces[0]),
                               stacking_get_height (self->stacking, faces[1]) };

  for (int i = 0; i < 2; i++)
    self->layers[self->count++] = (Layer){ .from = from + CONTACT_SLACK,
                                           .to = to - CONTACT_SLACK,
                                           .side = sides[i],
                                           .face = faces[i],
                                           .partner = faces[1 - i],
                                           .height = heights[i],
                                           .partner_height = heights[1 - i],
                                           .passes = sides[0] != sides[1] };
}

static void
add_if_crossing (Section *self, uint32_t face)
{
  const MeshFace *stored = &self->mesh->faces[face];
  double least = 0;
  double most = 0;
  double first = INFINITY;
  double last = -INFINITY;

  mesh_measure_face (self->mesh, face, self->line, &least, &most);
  if (least > -CONTACT_SLACK || most < CONTACT_SLACK)
    return;
  for (uint32_t i = 0; i < stored->count; i++) {
    const PleatSpot from = mesh_get_corner (self->mesh, stored, i).desk;
    const PleatSpot to = mesh_get_corner (self->mesh, stored, i + 1).desk;
    const double here = hinge_distance (self->line, from);
    const double there = hinge_distance (self->line, to);

    if ((here > 0) != (there > 0)) {
      const double position =
          hinge_position (self->line, spot_between (from, to, here / (here - there)));

      first = fmin (first, position);
      last = fmax (last, position);
    }
  }
  add_pair (self, first, last, (const uint32_t[]){ face, face }, (const int[]){ -1, 1 });
}

/* 0 for a face that is too thin to tell, or that crosses the line. */
static int
find_side (const Section *self, uint32_t face)
{
  double least = 0;
  double most = 0;

  mesh_measure_face (self->mesh, face, self->line, &least, &most);
  return (most >= CONTACT_SLACK) - (least <= -CONTACT_SLACK);
}

/* An edge counts as on the line until it is far enough off for its faces to count as crossing. */
static void
add_if_on_line (Section *self, const MeshEdge *edge)
{
  const PleatSpot from = self->mesh->vertices[edge->ends[0]].desk;
  const PleatSpot to = self->mesh->vertices[edge->ends[1]].desk;

  if (edge->faces[1] == NONE || fabs (hinge_distance (self->line, from)) >= CONTACT_SLACK ||
      fabs (hinge_distance (self->line, to)) >= CONTACT_SLACK)
    return;

  const int sides[2] = { find_side (self, edge->faces[0]), find_side (self, edge->faces[1]) };
  const double start = hinge_position (self->line, from);
  const double end = hinge_position (self->line, to);

  if (sides[0] != 0 && sides[1] != 0)
    add_pair (self, fmin (start, end), fmax (start, end), edge->faces, sides);
}

static int
compare_layers (const void *a, const void *b)
{
  const Layer *first = a;
  const Layer *second = b;

  if (first->side != second->side)
    return first->side - second->side;
  return (first->height > second->height) - (first->height < second->height);
}

/* `open` holds the layers whose folds have not yet been closed, the innermost last. */
static bool
is_sound_at (const Section *self, double position, const Layer **open, Clash *clash)
{
  const Layer *last_to_pass = NULL;
  size_t depth = 0;

  for (const Layer *layer = self->layers; layer < self->layers + self->count; layer++) {
    const Layer *obstacle = NULL;

    if (position < layer->from || position > layer->to)
      continue;
    if (layer->passes) {
      if (depth > 0)
        obstacle = open[depth - 1];
      else if (last_to_pass && last_to_pass->side == layer->side &&
               last_to_pass->partner_height > layer->partner_height)
        obstacle = last_to_pass;
      last_to_pass = layer;
    } else if (layer->partner_height > layer->height) {
      open[depth++] = layer;
    } else if (depth > 0 && open[--depth]->partner != layer->face) {
      obstacle = open[depth];
    }
    if (obstacle) {
      *clash =
          (Clash){ .faces = { layer->face, layer->partner, obstacle->face, obstacle->partner } };
      return false;
    }
  }
  return true;
}

/* The stack need only be checked where the most layers are present: just where one ends, after
 * another has started. This finds the first such place past a position, or else infinity. */
static double
find_next_place (const Section *self, double after)
{
  double start = INFINITY;
  double end = INFINITY;

  for (const Layer *layer = self->layers; layer < self->layers + self->count; layer++)
    if (layer->from > after && layer->from < start)
      start = layer->from;
  for (const Layer *layer = self->layers; layer < self->layers + self->count; layer++)
    if (layer->to >= start && layer->to < end)
      end = layer->to;
  return end;
}

static PleatStatus
check_section (const Section *self, Clash *clash)
{
  const Layer **open = malloc (self->count * sizeof *open);
  double position = find_next_place (self, -INFINITY);

  if (!open)
    return PLEAT_ERROR_NO_MEMORY;
  while (position < INFINITY && is_sound_at (self, position, open, clash))
    position = find_next_place (self, position);
  free (open);
  return position < INFINITY ? PLEAT_ERROR_PASSES_THROUGH : PLEAT_OK;
}

PleatStatus
check_stack_along (const Stacking *stacking, PleatHinge line, Clash *clash)
{
  const PleatMesh *mesh = stacking->mesh;
  const size_t room = 2 * ((size_t) mesh->face_count + mesh->edge_count);
  Section self = {
    .stacking = stacking, .mesh = mesh, .line = line, .layers = malloc (room * sizeof (Layer))
  };

  if (!self.layers)
    return PLEAT_ERROR_NO_MEMORY;
  for (uint32_t face = 0; face < mesh->face_count; face++)
    add_if_crossing (&self, face);
  for (uint32_t i = 0; i < mesh->edge_count; i++)
    add_if_on_line (&self, &mesh->edges[i]);
  qsort (self.layers, self.count, sizeof (Layer), compare_layers);

  const PleatStatus status = self.count > 0 ? check_section (&self, clash) : PLEAT_OK;

  free (self.layers);
  return status;
}
