/* From a move to a fold of the mesh. */
#include "folding.h"

#include "../sheet/sheet-private.h"
#include "move-private.h"
#include "paper-private.h"

#include <stdlib.h>

static PleatStatus
find_free_hinge (const PleatMesh *mesh, const FreeFold *fold, PleatHinge *hinge)
{
  PleatSpot places[3] = { 0 };

  for (size_t i = 0; i < fold->spot_count; i++)
    if (!mesh_locate (mesh, fold->spots[i], &places[i]))
      return PLEAT_ERROR_NO_PAPER_THERE;

  const PleatSpot from = places[fold->spot_count - 2];
  const PleatSpot to = places[fold->spot_count - 1];

  if (spot_distance (from, to) <= PLEAT_TOLERANCE)
    return PLEAT_ERROR_POINTS_TOGETHER;
  *hinge = hinge_through (from, to);
  /* To land one spot on another, the fold runs halfway between them and at right angles. */
  if (fold->spot_count == 2) {
    hinge->normal = (PleatSpot){ -hinge->normal.y, hinge->normal.x };
    hinge->offset = spot_dot (hinge->normal, spot_between (from, to, 0.5));
  }

  const int side = side_of (hinge_distance (*hinge, places[0]));

  if (side < 0)
    *hinge = hinge_reversed (*hinge);
  return side == 0 ? PLEAT_ERROR_POINT_ON_LINE : PLEAT_OK;
}

/* A free fold needs paper that is a mesh. */
static PleatStatus
read_request (const PleatPaper *paper, const PleatMove *move, FoldRequest *request)
{
  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
    *request = (FoldRequest){ .verb = pleat_move_get_verb (move),
                              .reach = PLEAT_ALL_LAYERS,
                              .hinge = pleat_paper_get_grid_hinge (paper, move->grid_fold) };
    return move->grid_fold.distance > pleat_paper_get_extent (paper, move->grid_fold.side)
               ? PLEAT_ERROR_FOLD_TOO_FAR
               : PLEAT_OK;
  case PLEAT_MOVE_FREE_FOLD:
    *request = (FoldRequest){ .verb = move->free_fold->verb,
                              .reach = move->free_fold->reach,
                              .held = move->free_fold->spots[0] };
    return find_free_hinge (paper->mesh, move->free_fold, &request->hinge);
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_TURN:
  case PLEAT_MOVE_CUT:
    break;
  }
  return PLEAT_ERROR_ARGUMENT;
}

static size_t
count_creases (const PleatMesh *mesh)
{
  size_t count = 0;

  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    count += edge->faces[1] != NONE && !edge->is_seam;
  return count;
}

/* The mesh has been split, and its flap has not yet moved. An edge between the flap and the rest is
 * on the hinge: the fold bends it if it lies flat, and otherwise opens it. */
static PleatEffect
find_effect (const PleatMesh *mesh, const Piece *pieces, PleatVerb verb)
{
  bool opens = false;
  bool moves = false;

  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    moves |= pieces[edge->faces[0]].moves;
    if (edge->faces[1] == NONE || pieces[edge->faces[0]].moves == pieces[edge->faces[1]].moves)
      continue;
    if (mesh_edge_is_flat (mesh, edge))
      return PLEAT_EFFECT_FOLDS;
    opens = true;
  }
  if (!opens && !moves)
    return PLEAT_EFFECT_NONE;
  if (opens)
    return PLEAT_EFFECT_OPENS;
  return pleat_verb_reverses (verb) ? PLEAT_EFFECT_FOLDS : PLEAT_EFFECT_TURNS_OVER;
}

/* The caller frees the flap's `takes` and the folded mesh, even after a failure. */
static PleatStatus
fold_mesh (const PleatPaper *paper, const PleatMove *fold, PleatFlap *flap, PleatMesh **folded)
{
  FoldRequest request = { 0 };
  Piece *pieces = NULL;
  PleatStatus status = read_request (paper, fold, &request);

  *flap = (PleatFlap){ .hinge = request.hinge };
  if (status == PLEAT_OK)
    status = gather_flap (paper->mesh, &request, flap);
  if (status == PLEAT_OK)
    status = split_mesh (paper->mesh, flap, folded, &pieces);
  if (status != PLEAT_OK)
    return status;
  if (request.verb == PLEAT_VERB_CREASE)
    flap->effect = count_creases (*folded) > count_creases (paper->mesh) ? PLEAT_EFFECT_FOLDS
                                                                         : PLEAT_EFFECT_NONE;
  else
    flap->effect = find_effect (*folded, pieces, request.verb);
  status = restack_mesh (*folded, pieces, request.verb, flap);
  free (pieces);
  return status;
}

PleatStatus
paper_fold (PleatPaper *paper, const PleatMove *fold)
{
  PleatFlap flap;
  PleatMesh *folded = NULL;
  const PleatStatus status = fold_mesh (paper, fold, &flap, &folded);

  free (flap.takes);
  if (status == PLEAT_OK)
    paper_set_mesh (paper, folded);
  else
    pleat_mesh_free (folded);
  return status;
}

/* Nothing can be in the way of a grid fold on a sheet, so there is no need to make it. */
static PleatStatus
find_flap_of_sheet (const PleatPaper *paper, const PleatMove *fold, PleatFlap *flap)
{
  FoldRequest request = { 0 };
  const PleatStatus status = read_request (paper, fold, &request);

  if (status != PLEAT_OK)
    return status;

  const PleatSheet *sheet = paper->sheet;
  const PleatSide side = fold->grid_fold.side;
  const int offset = region_of_box (sheet->frame).reach[side] - fold->grid_fold.distance;
  bool some_stays = false;
  bool some_moves = false;

  for (size_t i = 0; i < sheet->facet_count && !(some_stays && some_moves); i++) {
    some_stays |= -sheet->facets[i].region.reach[opposite_side (side)] < offset;
    some_moves |= sheet->facets[i].region.reach[side] > offset;
  }
  *flap = (PleatFlap){ .hinge = request.hinge, .effect = PLEAT_EFFECT_NONE };
  if (some_moves)
    flap->effect = some_stays ? PLEAT_EFFECT_FOLDS : PLEAT_EFFECT_TURNS_OVER;
  return PLEAT_OK;
}

static PleatStatus
find_flap (const PleatPaper *paper, const PleatMove *fold, PleatFlap *flap)
{
  PleatPaper *as_mesh = NULL;
  PleatMesh *folded = NULL;

  if (paper->sheet && pleat_move_get_step (fold, NULL))
    return find_flap_of_sheet (paper, fold, flap);

  PleatStatus status = paper->sheet ? paper_copy_as_mesh (paper, &as_mesh) : PLEAT_OK;

  if (status == PLEAT_OK)
    status = fold_mesh (as_mesh ? as_mesh : paper, fold, flap, &folded);
  pleat_mesh_free (folded);
  pleat_paper_free (as_mesh);
  return status;
}

PleatStatus
pleat_flap_new (const PleatPaper *paper, const PleatMove *fold, PleatFlap **flap)
{
  PleatFlap *made = calloc (1, sizeof *made);
  const PleatStatus status = made ? find_flap (paper, fold, made) : PLEAT_ERROR_NO_MEMORY;

  if (status == PLEAT_OK)
    *flap = made;
  else
    pleat_flap_free (made);
  return status;
}

void
pleat_flap_free (PleatFlap *flap)
{
  if (flap)
    free (flap->takes);
  free (flap);
}

PleatHinge
pleat_flap_get_hinge (const PleatFlap *flap)
{
  return flap->hinge;
}

bool
pleat_flap_takes_all (const PleatFlap *flap)
{
  return flap->takes == NULL;
}

bool
pleat_flap_takes_facet (const PleatFlap *flap, size_t facet)
{
  return !flap->takes || flap->takes[facet];
}

size_t
pleat_flap_get_split (const PleatFlap *flap)
{
  return flap->split;
}

PleatEffect
pleat_flap_get_effect (const PleatFlap *flap)
{
  return flap->effect;
}
