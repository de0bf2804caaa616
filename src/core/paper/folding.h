/* A fold on a mesh has three stages, each in a file of its own: find the paper that moves
 * (gather.c), cut the facets that the line crosses (split.c), and put the parts in their new order
 * (restack.c). A reverse fold must first find an order (reverse.c) that passes the check of the
 * stack (stack-check.c). */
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

/* Sets the flap's `takes`. */
PleatStatus gather_flap (const PleatMesh *mesh, const FoldRequest *request, PleatFlap *flap);

/* The same paper in the same place, with a flat crease wherever the hinge crosses the flap. The
 * caller frees both results. */
PleatStatus split_mesh (const PleatMesh *mesh, const PleatFlap *flap, PleatMesh **result,
                        Piece **pieces);

/* Mirrors the pieces that move and stacks them by the verb. Sets the flap's `split`. */
PleatStatus restack_mesh (PleatMesh *mesh, const Piece *pieces, PleatVerb verb, PleatFlap *flap);

Block stacking_get_block (const Stacking *stacking, uint32_t face);

/* Where the face will be in the new stack. Heights are only for comparing, since they have gaps. */
uint32_t stacking_get_height (const Stacking *stacking, uint32_t face);

/* Sets the `split` of a reverse fold. */
PleatStatus choose_split (Stacking *stacking);

/* Whether paper would pass through paper anywhere along a line of the desk. If so, this returns
 * PLEAT_ERROR_PASSES_THROUGH and sets the clash. */
PleatStatus check_stack_along (const Stacking *stacking, PleatHinge line, Clash *clash);
