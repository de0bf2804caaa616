#include "carving.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* A division cuts two sides and their twins, and adds the two links of a seam. */
  VERTICES_OF_A_DIVISION = 2,
  LINKS_OF_A_DIVISION = 6,

  /* Most parts may still fall away, so a carving may have more parts than paper may have facets. */
  MOST_PARTS = 8 * PLEAT_MAX_FACETS,
};

static bool
make_room (Carving *self, uint32_t vertices, uint32_t links, uint32_t parts)
{
  const size_t spare = 256 + parts / 4;
  PleatPlace *more_vertices =
      realloc (self->vertices, (vertices + spare * VERTICES_OF_A_DIVISION) * sizeof (PleatPlace));

  self->vertices = more_vertices ? more_vertices : self->vertices;

  Link *more_links = realloc (self->links, (links + spare * LINKS_OF_A_DIVISION) * sizeof (Link));

  self->links = more_links ? more_links : self->links;

  Part *more_parts = realloc (self->parts, (parts + spare) * sizeof (Part));

  self->parts = more_parts ? more_parts : self->parts;
  self->spare_divisions = (uint32_t) spare;
  return more_vertices && more_links && more_parts;
}

/* `first_links` has, for each edge, the link that was made of it first. */
static void
add_ring (Carving *self, uint32_t face, uint32_t *first_links)
{
  const MeshFace *stored = &self->source->faces[face];
  const uint32_t start = self->link_count;

  self->parts[self->part_count++] = (Part){ .link = start, .source = face, .fate = FATE_STAYS };
  for (uint32_t i = 0; i < stored->count; i++) {
    const MeshCorner corner = self->source->corners[stored->first + i];
    const MeshEdge *edge = &self->source->edges[corner.edge];
    const uint32_t link = self->link_count++;

    self->links[link] = (Link){ .vertex = corner.vertex,
                                .next = i + 1 < stored->count ? link + 1 : start,
                                .twin = edge->faces[0] == face ? NONE : first_links[corner.edge],
                                .part = face,
                                .is_seam = edge->is_seam };
    if (edge->faces[0] == face)
      first_links[corner.edge] = link;
    else
      self->links[first_links[corner.edge]].twin = link;
  }
}

PleatStatus
carving_init (Carving *self, const PleatMesh *mesh)
{
  uint32_t *first_links = calloc (mesh->edge_count, sizeof *first_links);

  *self = (Carving){ .source = mesh, .vertex_count = mesh->vertex_count };

  const bool allocated =
      first_links && make_room (self, mesh->vertex_count, mesh->corner_count, mesh->face_count);

  if (allocated)
    memcpy (self->vertices, mesh->vertices, mesh->vertex_count * sizeof (PleatPlace));
  for (uint32_t face = 0; allocated && face < mesh->face_count; face++)
    add_ring (self, face, first_links);
  free (first_links);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

void
carving_clear (Carving *self)
{
  free (self->vertices);
  free (self->links);
  free (self->parts);
}

static double
measure_start (const Carving *self, uint32_t link, PleatHinge line)
{
  return hinge_distance (line, carving_get_start (self, link).desk);
}

/* Makes the link end at the vertex. Returns a new link for the rest of the side. */
static uint32_t
shorten_link (Carving *self, uint32_t link, uint32_t vertex)
{
  self->links[self->link_count] = self->links[link];
  self->links[self->link_count].vertex = vertex;
  self->links[link].next = self->link_count;
  return self->link_count++;
}

/* Gives a side a vertex where it crosses the line, if it does, and its twin the same one. */
static void
cut_link (Carving *self, uint32_t link, PleatHinge line)
{
  const uint32_t twin = self->links[link].twin;
  const PleatPlace from = carving_get_start (self, link);
  const PleatPlace to = carving_get_start (self, self->links[link].next);
  const double here = hinge_distance (line, from.desk);
  const double there = hinge_distance (line, to.desk);

  if (side_of (here) * side_of (there) >= 0)
    return;
  self->vertices[self->vertex_count] = place_between (from, to, here / (here - there));

  const uint32_t rest = shorten_link (self, link, self->vertex_count);

  if (twin != NONE) {
    self->links[link].twin = shorten_link (self, twin, self->vertex_count);
    self->links[twin].twin = rest;
  }
  self->vertex_count++;
}

/* Finds the link that crosses the line towards the normal's side, and the one that comes back.
 * False if the line does not cross the part.
 *
 * Rounding can put a corner that is nearly on the line on the wrong side, so that a convex part
 * seems to cross it four times. So only the unbroken run of corners round the farthest one counts
 * as beyond the line. */
static bool
find_crossing_links (const Carving *self, uint32_t part, PleatHinge line, uint32_t *entering,
                     uint32_t *leaving)
{
  const uint32_t first = self->parts[part].link;
  uint32_t farthest = first;
  double least = INFINITY;
  double most = -INFINITY;
  uint32_t link = first;

  do {
    const double distance = measure_start (self, link, line);

    farthest = distance > most ? link : farthest;
    most = distance > most ? distance : most;
    least = distance < least ? distance : least;
  } while ((link = self->links[link].next) != first);
  if (side_of (least) >= 0 || side_of (most) <= 0)
    return false;

  for (link = farthest; side_of (measure_start (self, self->links[link].next, line)) > 0;)
    link = self->links[link].next;
  *leaving = *entering = link;
  for (; link != farthest || *entering == *leaving; link = self->links[link].next)
    if (side_of (measure_start (self, link, line)) <= 0)
      *entering = link;
  return true;
}

static uint32_t
find_previous (const Carving *self, uint32_t link)
{
  uint32_t previous = link;

  while (self->links[previous].next != link)
    previous = self->links[previous].next;
  return previous;
}

/* Divides a part by a seam between the starts of two of its links. Returns the new part, which is
 * the one with `first_beyond`. */
static uint32_t
add_seam (Carving *self, uint32_t first_beyond, uint32_t first_near)
{
  const uint32_t part = self->links[first_near].part;
  const uint32_t last_beyond = find_previous (self, first_near);
  const uint32_t last_near = find_previous (self, first_beyond);
  const uint32_t seam = self->link_count;

  self->links[last_near].next = seam;
  self->links[last_beyond].next = seam + 1;
  self->links[self->link_count++] = (Link){ .vertex = self->links[first_beyond].vertex,
                                            .next = first_near,
                                            .twin = seam + 1,
                                            .part = part,
                                            .is_seam = true };
  self->links[self->link_count++] = (Link){ .vertex = self->links[first_near].vertex,
                                            .next = first_beyond,
                                            .twin = seam,
                                            .part = self->part_count,
                                            .is_seam = true };
  for (uint32_t link = first_beyond; link != seam + 1; link = self->links[link].next)
    self->links[link].part = self->part_count;
  self->parts[part].link = seam;
  self->parts[self->part_count] = self->parts[part];
  self->parts[self->part_count].link = seam + 1;
  return self->part_count++;
}

PleatStatus
carving_divide (Carving *self, uint32_t part, PleatHinge line, uint32_t *beyond)
{
  uint32_t entering = NONE;
  uint32_t leaving = NONE;

  *beyond = NONE;
  if (!find_crossing_links (self, part, line, &entering, &leaving))
    return PLEAT_OK;
  if (self->part_count >= MOST_PARTS)
    return PLEAT_ERROR_FACET_LIMIT;
  if (self->spare_divisions == 0 &&
      !make_room (self, self->vertex_count, self->link_count, self->part_count))
    return PLEAT_ERROR_NO_MEMORY;
  self->spare_divisions--;

  const bool enters_on_line = side_of (measure_start (self, entering, line)) == 0;

  cut_link (self, entering, line);
  cut_link (self, leaving, line);
  *beyond = add_seam (self, enters_on_line ? entering : self->links[entering].next,
                      self->links[leaving].next);
  return PLEAT_OK;
}
