/* A fold on a mesh has four stages, each in a file of its own: find where the line runs
 * (parting.c), find the paper that moves (gather.c), cut the facets that the line crosses
 * (split.c), and put the parts in their new order (restack.c). A reverse fold must first find an
 * order (reverse.c) that passes the check of the stack (stack-check.c). */
#pragma once

#include "mesh-private.h"

#include <pleat/flap.h>

/* Every fold can leave its vertices off by the tolerance, so less contact than this is ignored. */
#define CONTACT_SLACK (10 * PLEAT_TOLERANCE)

typedef struct {
  PleatVerb verb;
  PleatReach reach;
  PleatHinge hinge;
  PleatSpot held; /* on the flat sheet; not used with PLEAT_ALL_LAYERS */
} FoldRequest;

struct PleatFlap {
  PleatHinge hinge;
  PleatEffect effect;
  bool *takes; /* for each face; NULL if every layer moves */
  size_t split;
};

/* The sides of a fold's line that a face reaches, by more than the tolerance. */
typedef enum {
  SPAN_NEAR = 1 << 0,
  SPAN_BEYOND = 1 << 1,
} Span;

/* How a fold's line parts a mesh. Every stage starts from this. */
typedef struct {
  const PleatMesh *mesh;
  double *distances;    /* by vertex; positive beyond the line */
  unsigned char *spans; /* by face: flags of Span */
} Parting;

/* What a face of the mesh was before the fold's line split it, and whether it belongs to the
 * flap. */
typedef struct {
  uint32_t source; /* the first face of its patch in the mesh before the fold */
  bool moves;
} Piece;

/* A fold opens the stack at some height, called the split. That makes four blocks of faces: the
 * flap and the rest, each below and above the split. Each verb stacks the blocks in an order of its
 * own (restack.c), with the faces of the flap's blocks reversed. An inside reverse fold, for
 * example, puts both of the flap's blocks between those of the rest. */
typedef enum {
  REST_BELOW,
  REST_ABOVE,
  FLAP_BELOW,
  FLAP_ABOVE,
  BLOCK_COUNT,
} Block;

/* A new order for a split mesh whose flap has been mirrored. */
typedef struct {
  const PleatMesh *mesh;
  const Piece *pieces;
  PleatVerb verb;
  uint32_t split; /* pieces whose source is less than this are below the split */
} Stacking;

enum {
  CLASH_FACES = 4
};

/* Faces that cannot lie in the order that they have, as paper would pass through paper. The same
 * face may be listed twice. */
typedef struct {
  uint32_t faces[CLASH_FACES];
} Clash;

/* False without memory. The parting must be cleared even then. */
bool parting_init (Parting *self, const PleatMesh *mesh, PleatHinge hinge);
void parting_clear (Parting *self);

/* Whether some or all of a face moves. */
static inline bool
parting_moves (const Parting *self, const PleatFlap *flap, uint32_t face)
{
  return (self->spans[face] & SPAN_BEYOND) && (!flap->takes || flap->takes[face]);
}

/* Whether one part of a face moves and another stays. */
static inline bool
parting_divides (const Parting *self, const PleatFlap *flap, uint32_t face)
{
  return (self->spans[face] & SPAN_NEAR) && parting_moves (self, flap, face);
}

uint32_t parting_count_divided (const Parting *self, const PleatFlap *flap);
PleatEffect parting_find_effect (const Parting *self, const PleatFlap *flap, PleatVerb verb);

/* Sets the flap's `takes`. */
PleatStatus gather_flap (const Parting *parting, const FoldRequest *request, PleatFlap *flap);

/* The same paper in the same place, with a flat crease wherever the hinge crosses the flap. The
 * result has yet to be linked. The caller frees both it and the pieces. */
PleatStatus split_mesh (const Parting *parting, const PleatFlap *flap, PleatMesh **result,
                        Piece **pieces);

/* Mirrors the pieces that move, stacks them by the verb and links the mesh. Sets the flap's
 * `split`. */
PleatStatus restack_mesh (PleatMesh *mesh, const Piece *pieces, PleatVerb verb, PleatFlap *flap);

Block stacking_get_block (const Stacking *stacking, uint32_t face);

/* Where the face will be in the new stack. Heights are only for comparing, since they have gaps. */
uint32_t stacking_get_height (const Stacking *stacking, uint32_t face);

/* Sets the `split` of a reverse fold. */
PleatStatus choose_split (Stacking *stacking);

/* Whether paper would pass through paper anywhere along a line of the desk. If so, this returns
 * PLEAT_ERROR_PASSES_THROUGH and sets the clash. */
PleatStatus check_stack_along (const Stacking *stacking, PleatHinge line, Clash *clash);
