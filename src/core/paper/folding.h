/* A fold on a mesh has three stages, each in a file of its own: find the paper that moves
 * (gather.c), cut the facets that the line crosses (split.c), and put the parts in their new order
 * (restack.c), which must pass the check of the stack (stack-check.c). */
#pragma once

#include "mesh-private.h"

#include <pleat/flap.h>

typedef struct {
  PleatVerb verb;
  PleatReach reach;
  PleatHinge hinge;
  PleatSpot held; /* flat; it is not used for all layers */
} FoldRequest;

struct PleatFlap {
  PleatHinge hinge;
  PleatEffect effect;
  bool *takes; /* for each face; NULL if every layer moves */
  size_t split;
};

/* A face of the split mesh. */
typedef struct {
  uint32_t source; /* the face that it is, or is a part of */
  bool moves;
} Piece;

/* Sets the flap's `takes`. */
PleatStatus gather_flap (const PleatMesh *mesh, const FoldRequest *request, PleatFlap *flap);

/* The same paper in the same place, with a flat crease wherever the hinge crosses the flap. The
 * caller frees both results. */
PleatStatus split_mesh (const PleatMesh *mesh, const PleatFlap *flap, PleatMesh **result,
                        Piece **pieces);

/* Mirrors the pieces that move and stacks them by the verb. Sets the flap's `split`. */
PleatStatus restack_mesh (PleatMesh *mesh, const Piece *pieces, PleatVerb verb, PleatFlap *flap);

/* Whether paper passes through paper anywhere along a line of the desk. If it does, this returns
 * PLEAT_ERROR_PASSES_THROUGH. */
PleatStatus check_stack_along (const PleatMesh *mesh, PleatHinge line);
