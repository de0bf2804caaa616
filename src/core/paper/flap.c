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

static PleatStatus
make_fold (const Parting *parting, PleatVerb verb, PleatFlap *flap, PleatMesh **folded)
{
  PleatMesh *mesh = NULL;
  Piece *pieces = NULL;
  PleatStatus status = split_mesh (parting, flap, &mesh, &pieces);

  if (status == PLEAT_OK)
    status = restack_mesh (mesh, pieces, verb, flap);
  free (pieces);
  if (status == PLEAT_OK && folded)
    *folded = mesh;
  else
    pleat_mesh_free (mesh);
  return status;
}

/* Without `folded` it finds just the flap and its effect. A reverse fold is made even then, since
 * only that tells whether it can be. The caller frees the flap's `takes`, even after a failure. */
static PleatStatus
fold_mesh (const PleatPaper *paper, const PleatMove *fold, PleatFlap *flap, PleatMesh **folded)
{
  FoldRequest request = { 0 };
  Parting parting = { 0 };
  PleatStatus status = read_request (paper, fold, &request);

  *flap = (PleatFlap){ .hinge = request.hinge };
  if (status == PLEAT_OK && !parting_init (&parting, paper->mesh, request.hinge))
    status = PLEAT_ERROR_NO_MEMORY;
  if (status == PLEAT_OK)
    status = gather_flap (&parting, &request, flap);
  if (status == PLEAT_OK &&
      paper->mesh->face_count + parting_count_divided (&parting, flap) > PLEAT_MAX_FACETS)
    status = PLEAT_ERROR_FACET_LIMIT;
  if (status == PLEAT_OK && !folded)
    flap->effect = parting_find_effect (&parting, flap, request.verb);
  if (status == PLEAT_OK && (folded || pleat_verb_reverses (request.verb)))
    status = make_fold (&parting, request.verb, flap, folded);
  parting_clear (&parting);
  return status;
}

PleatStatus
paper_fold (const PleatPaper *paper, const PleatMove *fold, PleatMesh **folded)
{
  PleatFlap flap;
  const PleatStatus status = fold_mesh (paper, fold, &flap, folded);

  free (flap.takes);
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
  const bool some_stays = -sheet->hull.reach[opposite_side (side)] < offset;
  const bool some_moves = sheet->hull.reach[side] > offset;

  *flap = (PleatFlap){ .hinge = request.hinge, .effect = PLEAT_EFFECT_NONE };
  if (some_moves)
    flap->effect = some_stays ? PLEAT_EFFECT_FOLDS : PLEAT_EFFECT_TURNS_OVER;
  return PLEAT_OK;
}

static PleatStatus
find_flap (const PleatPaper *paper, const PleatMove *fold, PleatFlap *flap)
{
  PleatPaper *as_mesh = NULL;

  if (paper->sheet && pleat_move_get_step (fold, NULL))
    return find_flap_of_sheet (paper, fold, flap);

  PleatStatus status = paper->sheet ? paper_copy_as_mesh (paper, &as_mesh) : PLEAT_OK;

  if (status == PLEAT_OK)
    status = fold_mesh (as_mesh ? as_mesh : paper, fold, flap, NULL);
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
