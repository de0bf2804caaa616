/* A carving is a mesh while it is being cut. Each side of a facet is a link in a ring, and knows
 * its twin: the same side as the neighbouring facet has it. So one facet can be divided without
 * rebuilding the others.
 *
 * A cut has three stages: divide the facets along the outline (divide.c), decide which parts stay
 * (pieces.c), and make a mesh of those again (carving-finish.c). */
#pragma once

#include "contour.h"
#include "mesh-private.h"

typedef struct {
  uint32_t vertex; /* at which it starts */
  uint32_t next;
  uint32_t twin; /* NONE at the border */
  uint32_t part;
  bool is_seam;
} Link;

/* What the cut does to a part. The values are flags, so that a caller can ask for several. */
typedef enum {
  FATE_STAYS = 1 << 0,
  FATE_WASTE = 1 << 1, /* it lies inside the outline */
  FATE_LOOSE = 1 << 2, /* it belongs to a piece that falls away */
} Fate;

/* A facet, or a convex part of one. */
typedef struct {
  uint32_t link;   /* any of its sides */
  uint32_t source; /* the face of the mesh that it came from */
  Fate fate;
} Part;

typedef struct {
  const PleatMesh *source;
  PleatPlace *vertices;
  Link *links;
  Part *parts; /* the first of them are numbered like the faces that they came from */
  uint32_t vertex_count, link_count, part_count;
  uint32_t spare_divisions; /* how many more divisions the arrays have room for */
} Carving;

static inline PleatPlace
carving_get_start (const Carving *self, uint32_t link)
{
  return self->vertices[self->links[link].vertex];
}

/* The carving must be cleared even after a failure. */
PleatStatus carving_init (Carving *self, const PleatMesh *mesh);
void carving_clear (Carving *self);

/* Divides a part by a seam along a line of the desk. What lies on the normal's side becomes a new
 * part, whose number is stored in `beyond`. That is NONE if the line does not cross the part. */
PleatStatus carving_divide (Carving *self, uint32_t part, PleatHinge line, uint32_t *beyond);

/* Divides parts until each lies on one side of a desk outline, and marks those inside as waste. */
PleatStatus carving_divide_along (Carving *carving, Contour outline);

/* Marks all pieces as loose but one: that with the flat spot `kept`, or without it the largest.
 * Fails with PLEAT_ERROR_CUTS_NOTHING, _CUTS_EVERYTHING or _NOTHING_TO_KEEP. */
PleatStatus carving_choose_piece (Carving *self, const PleatSpot *kept);

/* The mesh of the parts that have any of these fates. It is NULL if there are none. */
PleatStatus carving_finish (const Carving *self, unsigned fates, PleatMesh **mesh);
