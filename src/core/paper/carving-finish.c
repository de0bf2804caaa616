/* Makes a mesh of some of a carving's parts. */
#include "carving.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const Carving *carving;
  const Link *links;
  unsigned fates;
  PleatMesh *mesh;
  bool *wanted;               /* by link */
  uint32_t *vertices, *edges; /* by link: its vertex and its edge in the mesh, or NONE */
  uint32_t *followers;        /* by part: the next from the same face, or NONE */
} Finishing;

static bool
is_wanted (const Finishing *self, uint32_t link)
{
  return link != NONE && self->wanted[link];
}

/* Adds the vertex at the link's start, and gives it to the other links that start there. Those are
 * found by going round the vertex from part to part, until a border or the first link is met. */
static void
add_vertex (const Finishing *self, uint32_t link)
{
  PleatMesh *mesh = self->mesh;

  mesh->vertices[mesh->vertex_count] = carving_get_start (self->carving, link);
  while (self->vertices[link] == NONE) {
    self->vertices[link] = mesh->vertex_count;
    if (is_wanted (self, self->links[link].twin))
      link = self->links[self->links[link].twin].next;
  }
  mesh->vertex_count++;
}

/* Two tips of paper that only touch get a vertex each, since a later fold may part them. The walk
 * round a vertex ends at a border, so vertices on a border come first, and their walks start
 * there. */
static void
add_vertices (const Finishing *self)
{
  for (uint32_t link = 0; link < self->carving->link_count; link++)
    if (is_wanted (self, link) && !is_wanted (self, self->links[link].twin))
      add_vertex (self, self->links[link].next);
  for (uint32_t link = 0; link < self->carving->link_count; link++)
    if (self->vertices[link] == NONE && is_wanted (self, link))
      add_vertex (self, link);
}

static void
add_face (const Finishing *self, const Part *part)
{
  PleatMesh *mesh = self->mesh;
  const uint32_t start = mesh->corner_count;
  uint32_t link = part->link;

  do {
    const Link *side = &self->links[link];

    if (side->twin != NONE && self->edges[side->twin] != NONE) {
      self->edges[link] = self->edges[side->twin];
      mesh->edges[self->edges[link]].is_seam = side->is_seam;
    } else {
      self->edges[link] = mesh->edge_count;
      mesh->edges[mesh->edge_count++] =
          (MeshEdge){ .ends = { self->vertices[link], self->vertices[side->next] } };
    }
    mesh->corners[mesh->corner_count++] =
        (MeshCorner){ .vertex = self->vertices[link], .edge = self->edges[link] };
  } while ((link = self->links[link].next) != part->link);
  mesh->faces[mesh->face_count++] =
      (MeshFace){ .first = start,
                  .count = mesh->corner_count - start,
                  .pose = self->carving->source->faces[part->source].pose };
}

/* The parts of one face take its place in the stack. */
static void
add_faces (const Finishing *self)
{
  const Part *parts = self->carving->parts;
  const uint32_t face_count = self->carving->source->face_count;

  for (uint32_t part = face_count; part < self->carving->part_count; part++) {
    self->followers[part] = self->followers[parts[part].source];
    self->followers[parts[part].source] = part;
  }
  for (uint32_t face = 0; face < face_count; face++)
    for (uint32_t part = face; part != NONE; part = self->followers[part])
      if (parts[part].fate & self->fates)
        add_face (self, &parts[part]);
}

/* Marks the links that are wanted, and returns counts that are large enough for mesh_allocate. */
static PleatMesh
count_parts (const Finishing *self)
{
  const Carving *carving = self->carving;
  PleatMesh sizes = { .is_cut = true };

  for (uint32_t part = 0; part < carving->part_count; part++)
    sizes.face_count += (carving->parts[part].fate & self->fates) != 0;
  for (uint32_t link = 0; link < carving->link_count; link++) {
    self->wanted[link] = (carving->parts[self->links[link].part].fate & self->fates) != 0;
    sizes.corner_count += self->wanted[link];
  }
  sizes.vertex_count = sizes.edge_count = sizes.corner_count;
  return sizes;
}

static PleatStatus
finish (Finishing *self)
{
  const PleatMesh sizes = count_parts (self);

  if (sizes.face_count == 0)
    return PLEAT_OK;
  self->mesh = mesh_allocate (sizes);
  if (!self->mesh)
    return PLEAT_ERROR_NO_MEMORY;
  add_vertices (self);
  add_faces (self);
  mesh_link (self->mesh);
  return PLEAT_OK;
}

static uint32_t *
list_of_none (uint32_t count)
{
  uint32_t *list = malloc (count * sizeof *list);

  return list ? memset (list, 0xff, count * sizeof *list) : NULL;
}

PleatStatus
carving_finish (const Carving *self, unsigned fates, PleatMesh **mesh)
{
  Finishing finishing = { .carving = self,
                          .links = self->links,
                          .fates = fates,
                          .wanted = calloc (self->link_count, sizeof (bool)),
                          .vertices = list_of_none (self->link_count),
                          .edges = list_of_none (self->link_count),
                          .followers = list_of_none (self->part_count) };
  const bool allocated =
      finishing.wanted && finishing.vertices && finishing.edges && finishing.followers;
  const PleatStatus status = allocated ? finish (&finishing) : PLEAT_ERROR_NO_MEMORY;

  free (finishing.wanted);
  free (finishing.vertices);
  free (finishing.edges);
  free (finishing.followers);
  *mesh = finishing.mesh;
  return status;
}
