/* Finds panels, and the flat creases that run across them. */
#include "paper-private.h"

#include <pleat/patch.h>

#include <stdlib.h>

/* A fold that has been opened again leaves its two sides in poses that differ by rounding. */
static const double pose_slack = 1e-9;

/* The sine of the greatest bend at which two creases still count as one line. */
static const double straightness = 1e-7;

/* Where more creases than this start at a vertex, the others are not joined to any. */
enum {
  MOST_TRIED_AT_A_VERTEX = 8
};

static inline bool
have_one_pose (const MeshFace *a, const MeshFace *b)
{
  return spot_gap (a->pose.origin, b->pose.origin) + spot_gap (a->pose.across, b->pose.across) +
             spot_gap (a->pose.down, b->pose.down) <=
         pose_slack;
}

PleatPatch
pleat_paper_find_panel (const PleatPaper *paper, size_t facet)
{
  const PleatMesh *mesh = paper->mesh;
  PleatPatch panel = pleat_paper_find_patch (paper, facet);

  while (mesh && panel.first > 0 &&
         have_one_pose (&mesh->faces[panel.first - 1], &mesh->faces[panel.first]))
    panel.first = mesh->is_cut ? mesh->faces[panel.first - 1].patch : panel.first - 1;
  while (mesh && panel.end < mesh->face_count &&
         (mesh->faces[panel.end].patch < panel.end ||
          have_one_pose (&mesh->faces[panel.end - 1], &mesh->faces[panel.end])))
    panel.end++;
  return panel;
}

/* One edge of a flat crease. All run the same way along their line, by the rank of their ends. */
typedef struct {
  uint32_t from, to;
  uint32_t sibling;  /* another that starts at the same vertex, or NONE */
  uint32_t follower; /* the one that goes straight on from its end, or NONE */
  bool follows;
} CreaseEdge;

typedef struct {
  const PleatMesh *mesh;
  CreaseEdge *edges;
  uint32_t count;
  uint32_t *starting; /* by vertex: one of the edges that start there, or NONE */
} Joining;

static void
collect_flat_edges (Joining *self)
{
  const PleatMesh *mesh = self->mesh;

  for (uint32_t i = 0; i < mesh->vertex_count; i++)
    self->starting[i] = NONE;
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    if (edge->is_seam || !mesh_edge_is_flat (mesh, edge))
      continue;

    const bool is_reversed = spot_rank (mesh->vertices[edge->ends[0]].flat) >
                             spot_rank (mesh->vertices[edge->ends[1]].flat);
    const uint32_t from = edge->ends[is_reversed];

    self->edges[self->count] = (CreaseEdge){ .from = from,
                                             .to = edge->ends[!is_reversed],
                                             .sibling = self->starting[from],
                                             .follower = NONE };
    self->starting[from] = self->count++;
  }
}

static PleatSpot
get_direction (const Joining *self, const CreaseEdge *edge)
{
  return spot_minus (self->mesh->vertices[edge->to].flat, self->mesh->vertices[edge->from].flat);
}

static void
find_follower (const Joining *self, CreaseEdge *edge)
{
  const PleatSpot way = get_direction (self, edge);
  uint32_t next = self->starting[edge->to];

  for (int tried = 0; next != NONE && tried < MOST_TRIED_AT_A_VERTEX; tried++) {
    CreaseEdge *other = &self->edges[next];
    const PleatSpot on = get_direction (self, other);

    if (!other->follows && fabs (spot_cross (way, on)) < straightness * spot_dot (way, on)) {
      edge->follower = next;
      other->follows = true;
      return;
    }
    next = other->sibling;
  }
}

static size_t
write_lines (const Joining *self, PleatSpot *ends)
{
  size_t count = 0;

  for (const CreaseEdge *first = self->edges; first < self->edges + self->count; first++) {
    const CreaseEdge *last = first;

    if (first->follows)
      continue;
    while (last->follower != NONE)
      last = &self->edges[last->follower];
    ends[2 * count] = self->mesh->vertices[first->from].flat;
    ends[2 * count++ + 1] = self->mesh->vertices[last->to].flat;
  }
  return count;
}

/* A grid fold never lays a crease flat, so paper that is not a mesh has none. */
PleatStatus
pleat_paper_list_flat_creases (const PleatPaper *paper, PleatSpot **ends, size_t *count)
{
  const PleatMesh *mesh = paper->mesh;
  const size_t edge_count = mesh ? mesh->edge_count : 1;
  Joining self = { .mesh = mesh,
                   .edges = malloc (edge_count * sizeof (CreaseEdge)),
                   .starting = malloc ((mesh ? mesh->vertex_count : 1) * sizeof (uint32_t)) };
  PleatSpot *list = malloc (2 * edge_count * sizeof *list);
  const bool allocated = self.edges && self.starting && list;

  if (allocated && mesh)
    collect_flat_edges (&self);
  for (uint32_t i = 0; i < self.count; i++)
    find_follower (&self, &self.edges[i]);
  if (allocated) {
    *count = write_lines (&self, list);
    *ends = list;
  } else {
    free (list);
  }
  free (self.edges);
  free (self.starting);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}
