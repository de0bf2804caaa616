/* Lays cut paper out as it lay some moves ago. Moves only ever divide facets, so each face of the
 * later paper lies within one face of the earlier, called its home. It takes its home's pose and
 * place in the stack. */
#include "paper-private.h"

#include <pleat/cut.h>

#include <stdlib.h>

typedef struct {
  const PleatMesh *earlier;
  PleatMesh *mesh;
  uint32_t *homes; /* by face: the earlier one that has it */
  uint32_t *pending;
} Reopening;

static PleatSpot
find_middle (const PleatMesh *mesh, const MeshFace *face)
{
  PleatSpot middle = { 0, 0 };

  for (uint32_t i = 0; i < face->count; i++)
    middle = spot_along (middle, mesh_get_corner (mesh, face, i).flat, 1.0 / face->count);
  return middle;
}

/* A face's home is that of its neighbour, or else is next to that. The first face has no neighbour
 * to go by, so with NONE every earlier face is tried. */
static uint32_t
find_home (const Reopening *self, uint32_t face, uint32_t neighbours_home)
{
  const PleatMesh *earlier = self->earlier;
  const PleatSpot middle = find_middle (self->mesh, &self->mesh->faces[face]);
  const bool has_hint = neighbours_home != NONE;
  const uint32_t count = has_hint ? earlier->faces[neighbours_home].count : earlier->face_count;
  uint32_t best = has_hint ? neighbours_home : 0;

  if (mesh_face_holds (earlier, best, middle, 0))
    return best;

  double deepest = mesh_measure_depth (earlier, best, middle);

  for (uint32_t i = 0; i < count; i++) {
    const uint32_t other = has_hint ? mesh_get_neighbour (earlier, neighbours_home, i) : i;
    const double depth = other == NONE ? -INFINITY : mesh_measure_depth (earlier, other, middle);

    if (depth > deepest) {
      deepest = depth;
      best = other;
    }
  }
  return best;
}

static void
find_homes (const Reopening *self)
{
  const PleatMesh *mesh = self->mesh;
  uint32_t count = 0;

  for (uint32_t face = 0; face < mesh->face_count; face++)
    self->homes[face] = NONE;
  for (uint32_t first = 0; first < mesh->face_count; first++) {
    if (self->homes[first] != NONE)
      continue;
    self->homes[first] = find_home (self, first, NONE);
    for (self->pending[count++] = first; count > 0;) {
      const uint32_t face = self->pending[--count];

      for (uint32_t i = 0; i < mesh->faces[face].count; i++) {
        const MeshEdge *edge = &mesh->edges[mesh->corners[mesh->faces[face].first + i].edge];
        const uint32_t other = edge_get_other_face (edge, face);
        /* If the earlier paper is uncut, no seam can lead into another of its faces. */
        const bool shares_home = edge->is_seam && !self->earlier->is_cut;

        if (other != NONE && self->homes[other] == NONE) {
          self->homes[other] =
              shares_home ? self->homes[face] : find_home (self, other, self->homes[face]);
          self->pending[count++] = other;
        }
      }
    }
  }
}

static bool
meet_at_seam (const PleatMesh *mesh, uint32_t face, uint32_t other)
{
  for (uint32_t i = 0; face != other && i < mesh->faces[face].count; i++)
    if (mesh_get_neighbour (mesh, face, i) == other)
      return mesh->edges[mesh->corners[mesh->faces[face].first + i].edge].is_seam;
  return face == other;
}

/* Gives each face its home's pose, and sorts the faces by home. A crease that had not been made yet
 * becomes a seam. `starts` has a 0 for each earlier face and one more. The mesh keeps `faces` in
 * place of its own array. */
static void
move_home (const Reopening *self, uint32_t *starts, MeshFace *faces)
{
  PleatMesh *mesh = self->mesh;

  for (MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    edge->is_seam =
        edge->faces[1] != NONE &&
        meet_at_seam (self->earlier, self->homes[edge->faces[0]], self->homes[edge->faces[1]]);
  for (uint32_t face = 0; face < mesh->face_count; face++)
    starts[self->homes[face] + 1]++;
  for (uint32_t home = 0; home < self->earlier->face_count; home++)
    starts[home + 1] += starts[home];
  for (uint32_t face = 0; face < mesh->face_count; face++) {
    MeshFace *moved = &faces[starts[self->homes[face]]++];

    *moved = mesh->faces[face];
    moved->pose = self->earlier->faces[self->homes[face]].pose;
    for (uint32_t i = 0; i < moved->count; i++) {
      PleatPlace *vertex = &mesh->vertices[mesh->corners[moved->first + i].vertex];

      vertex->desk = pose_apply (&moved->pose, vertex->flat);
    }
  }
  free (mesh->faces);
  mesh->faces = faces;
  mesh_link (mesh);
}

/* A shortcut for earlier paper of a single facet, which is every face's home. The opened sheet is
 * what callers ask for most. */
static PleatMesh *
lay_flat (const PleatMesh *later, PleatPose pose)
{
  PleatMesh *mesh = mesh_copy (later);

  for (uint32_t i = 0; mesh && i < mesh->vertex_count; i++)
    mesh->vertices[i].desk = pose_apply (&pose, mesh->vertices[i].flat);
  for (uint32_t i = 0; mesh && i < mesh->edge_count; i++)
    mesh->edges[i].is_seam = mesh->edges[i].faces[1] != NONE;
  for (uint32_t i = 0; mesh && i < mesh->face_count; i++) {
    mesh->faces[i].pose = pose;
    mesh->faces[i].patch = 0;
  }
  return mesh;
}

/* Returns NULL without memory. */
static PleatMesh *
reopen_mesh (const PleatMesh *later, const PleatMesh *earlier)
{
  const Reopening self = { .earlier = earlier,
                           .mesh = mesh_copy (later),
                           .homes = calloc (later->face_count, sizeof (uint32_t)),
                           .pending = malloc (later->face_count * sizeof (uint32_t)) };
  uint32_t *starts = calloc (earlier->face_count + 1, sizeof *starts);
  MeshFace *faces = malloc (later->face_count * sizeof *faces);
  const bool allocated = self.mesh && self.homes && self.pending && starts && faces;

  if (allocated) {
    find_homes (&self);
    move_home (&self, starts, faces);
  } else {
    pleat_mesh_free (self.mesh);
    free (faces);
  }
  free (self.homes);
  free (self.pending);
  free (starts);
  return allocated ? self.mesh : NULL;
}

PleatStatus
pleat_paper_copy_cuts (PleatPaper *paper, const PleatPaper *later)
{
  PleatPaper *copy = NULL;

  if (!pleat_paper_is_cut (later))
    return PLEAT_OK;

  PleatStatus status = paper_copy_as_mesh (paper, &copy);

  if (status != PLEAT_OK)
    return status;

  PleatMesh *mesh = copy->mesh->face_count == 1 ? lay_flat (later->mesh, copy->mesh->faces[0].pose)
                                                : reopen_mesh (later->mesh, copy->mesh);

  if (mesh)
    paper_set_mesh (copy, mesh);
  status = mesh ? holes_drop_those_off (&copy->holes, mesh) : PLEAT_ERROR_NO_MEMORY;
  return paper_adopt (paper, copy, status);
}
