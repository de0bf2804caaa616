/* Traces the outline of a patch. Its rim is every side of its facets that is not a seam between two
 * of them. From the end of one such side, the next is found by going round that vertex and stepping
 * over each seam into the neighbouring facet. A panel is traced by stepping over its creases too.
 */
#include "paper-private.h"

#include <pleat/patch.h>

#include <stdlib.h>

/* A panel is large if it has at least one in this many of the mesh's faces. */
enum {
  LARGE_PANEL_SHARE = 6
};

typedef struct {
  const PleatMesh *mesh;
  PleatPatch patch;
  bool is_panel;
  const bool *among;
  bool *is_traced;       /* a flag for each side of the patch's faces */
  uint32_t *first_flags; /* by face of the patch: where its flags start */
  bool *may_have_rim;    /* by face of the patch */
  PleatRimCorner *loop;  /* the loop being traced, before add_loop thins it */
  PleatRimCorner *corners;
  size_t count;
} Tracing;

/* A side of a face, by the corner that it starts at on the flat sheet. */
typedef struct {
  uint32_t face, corner;
} Side;

PleatPatch
pleat_paper_find_patch (const PleatPaper *paper, size_t facet)
{
  const PleatMesh *mesh = paper->mesh;
  PleatPatch patch = { .first = mesh ? mesh->faces[facet].patch : facet, .end = facet + 1 };

  while (mesh && patch.end < mesh->face_count && mesh->faces[patch.end].patch == patch.first)
    patch.end++;
  return patch;
}

static bool
is_wanted (const Tracing *self, uint32_t face)
{
  return !self->among || self->among[face];
}

static inline bool
is_in_panel (const Tracing *self, uint32_t face)
{
  return face >= self->patch.first && face < self->patch.end && is_wanted (self, face);
}

static uint32_t
get_edge (const PleatMesh *mesh, Side side)
{
  return mesh->corners[mesh->faces[side.face].first + side.corner].edge;
}

/* The side's own face is wanted. */
static inline bool
is_inner (const Tracing *self, Side side)
{
  const MeshEdge *edge = &self->mesh->edges[get_edge (self->mesh, side)];
  const uint32_t other = edge_get_other_face (edge, side.face);

  return self->is_panel ? is_in_panel (self, other) : edge->is_seam && is_wanted (self, other);
}

static bool *
get_flag (const Tracing *self, Side side)
{
  return &self->is_traced[self->first_flags[side.face - self->patch.first] + side.corner];
}

/* Goes round the vertex at the side's end, from face to face, until the rim goes on. */
static Side
find_next_side (const Tracing *self, Side side)
{
  const PleatMesh *mesh = self->mesh;

  for (;;) {
    side.corner = side.corner + 1 < mesh->faces[side.face].count ? side.corner + 1 : 0;
    if (!is_inner (self, side))
      return side;

    const uint32_t seam = get_edge (mesh, side);

    side = (Side){ .face = edge_get_other_face (&mesh->edges[seam], side.face), .corner = 0 };
    while (get_edge (mesh, side) != seam)
      side.corner++;
  }
}

static PleatRim
get_rim (const PleatMesh *mesh, Side side)
{
  const MeshEdge *edge = &mesh->edges[get_edge (mesh, side)];

  if (edge->is_seam)
    return PLEAT_RIM_SEAM;
  return mesh_edge_is_flat (mesh, edge) ? PLEAT_RIM_CREASE : PLEAT_RIM_EDGE;
}

/* Fills `loop`, and returns its length. It is reversed if the patch shows its back, so that it runs
 * the same way round on the desk. */
static size_t
walk_loop (const Tracing *self, Side side)
{
  const PleatMesh *mesh = self->mesh;
  const bool is_mirrored = pose_get_face_up (&mesh->faces[side.face].pose) == PLEAT_BACK;
  size_t count = 0;

  for (; !*get_flag (self, side); side = find_next_side (self, side)) {
    *get_flag (self, side) = true;
    self->loop[count++] = (PleatRimCorner){
      .desk = mesh_get_corner (mesh, &mesh->faces[side.face], side.corner + is_mirrored).desk,
      .rim = get_rim (mesh, side)
    };
  }
  for (size_t i = 0; is_mirrored && i < count / 2; i++) {
    const PleatRimCorner first = self->loop[i];

    self->loop[i] = self->loop[count - 1 - i];
    self->loop[count - 1 - i] = first;
  }
  return count;
}

/* The corner of the highest rank is never in the middle of a straight side, and loops of the same
 * shape start at the same corner. */
static size_t
find_start (const PleatRimCorner *loop, size_t count)
{
  size_t start = 0;

  for (size_t i = 1; i < count; i++)
    if (spot_rank (loop[i].desk) > spot_rank (loop[start].desk))
      start = i;
  return start;
}

/* The index has gone round once at most. This is much quicker than a remainder. */
static size_t
wrap (size_t index, size_t count)
{
  return index < count ? index : index - count;
}

/* Adds the loop to the result, without the vertices that seams or creases have left in the middle
 * of straight sides. */
static void
add_loop (Tracing *self, size_t count)
{
  const size_t first = self->count;
  const size_t start = find_start (self->loop, count);
  const bool is_thinned =
      self->mesh->is_cut || (self->is_panel && self->patch.end > self->patch.first + 1);

  self->corners[self->count++] = self->loop[start];
  for (size_t i = 1; i < count; i++) {
    const PleatRimCorner *last = &self->corners[self->count - 1];
    const PleatRimCorner *corner = &self->loop[wrap (start + i, count)];
    const PleatSpot following = self->loop[wrap (start + i + 1, count)].desk;

    if (!is_thinned || corner->rim != last->rim ||
        distance_to_segment (corner->desk, last->desk, following) > 2 * PLEAT_TOLERANCE)
      self->corners[self->count++] = *corner;
  }
  for (size_t i = first; i < self->count; i++)
    self->corners[i].next = i + 1 < self->count ? i + 1 : first;
}

/* Nearly all faces of a large panel lie inside it. Going through the mesh's edges in their order
 * finds the others much sooner than asking each face. */
static void
flag_faces_with_rim (const Tracing self)
{
  const PleatMesh *mesh = self.mesh;
  const size_t face_count = self.patch.end - self.patch.first;

  if (!self.is_panel || face_count * LARGE_PANEL_SHARE < mesh->face_count) {
    for (uint32_t i = 0; i < face_count; i++)
      self.may_have_rim[i] = is_wanted (&self, (uint32_t) self.patch.first + i);
    return;
  }
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    const bool has_second = is_in_panel (&self, edge->faces[1]);

    if (is_in_panel (&self, edge->faces[0]) != has_second)
      self.may_have_rim[edge->faces[has_second] - self.patch.first] = true;
  }
}

static void
trace_loops (Tracing *self)
{
  flag_faces_with_rim (*self);
  for (uint32_t face = (uint32_t) self->patch.first; face < self->patch.end; face++) {
    if (!self->may_have_rim[face - self->patch.first])
      continue;
    for (Side side = { .face = face, .corner = 0 }; side.corner < self->mesh->faces[face].count;
         side.corner++)
      if (!is_inner (self, side) && !*get_flag (self, side))
        add_loop (self, walk_loop (self, side));
  }
}

static PleatStatus
trace_on_mesh (Tracing *self)
{
  const size_t face_count = self->patch.end - self->patch.first;
  uint32_t side_count = 1;

  self->first_flags = calloc (face_count, sizeof (uint32_t));
  for (size_t i = 0; self->first_flags && i < face_count; i++) {
    self->first_flags[i] = side_count;
    side_count += self->mesh->faces[self->patch.first + i].count;
  }
  self->is_traced = calloc (side_count, sizeof (bool));
  self->may_have_rim = calloc (face_count, sizeof (bool));
  self->loop = malloc (side_count * sizeof (PleatRimCorner));
  self->corners = malloc (side_count * sizeof (PleatRimCorner));

  const bool allocated =
      self->is_traced && self->first_flags && self->may_have_rim && self->loop && self->corners;

  if (allocated)
    trace_loops (self);
  free (self->is_traced);
  free (self->first_flags);
  free (self->may_have_rim);
  free (self->loop);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

/* A grid fold takes every layer, so it never lays a crease flat again. */
static PleatStatus
trace_on_sheet (Tracing *self, const PleatPaper *paper)
{
  PleatSpot spots[PLEAT_MAX_CORNERS];

  self->corners = malloc (PLEAT_MAX_CORNERS * sizeof (PleatRimCorner));
  if (!self->corners)
    return PLEAT_ERROR_NO_MEMORY;
  if (is_wanted (self, (uint32_t) self->patch.first))
    self->count = pleat_paper_get_corners (paper, self->patch.first, spots, PLEAT_MAX_CORNERS);
  for (size_t i = 0; i < self->count; i++)
    self->corners[i] =
        (PleatRimCorner){ .desk = spots[i], .rim = PLEAT_RIM_EDGE, .next = (i + 1) % self->count };
  return PLEAT_OK;
}

static PleatStatus
trace (Tracing self, const PleatPaper *paper, PleatRimCorner **corners, size_t *count)
{
  const PleatStatus status = paper->mesh ? trace_on_mesh (&self) : trace_on_sheet (&self, paper);

  if (status != PLEAT_OK) {
    free (self.corners);
    return status;
  }
  *corners = self.corners;
  *count = self.count;
  return PLEAT_OK;
}

PleatStatus
pleat_paper_trace_patch (const PleatPaper *paper, PleatPatch patch, const bool *among,
                         PleatRimCorner **corners, size_t *count)
{
  return trace ((Tracing){ .mesh = paper->mesh, .patch = patch, .among = among }, paper, corners,
                count);
}

PleatStatus
pleat_paper_trace_panel (const PleatPaper *paper, PleatPatch panel, const bool *among,
                         PleatRimCorner **corners, size_t *count)
{
  return trace ((Tracing){ .mesh = paper->mesh, .patch = panel, .is_panel = true, .among = among },
                paper, corners, count);
}
