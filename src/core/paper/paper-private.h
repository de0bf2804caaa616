/* Paper has two engines. While it has taken only grid steps it is a PleatSheet, which is exact and
 * has no limit on its facets. The first free move turns it into a mesh, with the same facets in the
 * same order. */
#pragma once

#include "mesh-private.h"

/* Flat centres, by row and then by column. */
typedef struct {
  PleatSpot *centres;
  size_t count;
} Holes;

struct PleatPaper {
  PleatSpot flat_size;
  PleatSheet *sheet; /* or else these: */
  PleatMesh *mesh;
  Holes holes;
  PleatFrame bounds;
};

static inline PleatSpot
spot_of_point (PleatPoint point)
{
  return (PleatSpot){ (double) point.x / PLEAT_UNIT, (double) point.y / PLEAT_UNIT };
}

/* From a sheet's frame to the desk. */
static inline PleatSpot
desk_spot_of_point (const PleatSheet *sheet, PleatPoint point)
{
  const PleatPoint drift = pleat_sheet_get_drift (sheet);

  return spot_of_point ((PleatPoint){ point.x + drift.x, point.y + drift.y });
}

PleatPose pose_of_placement (const PleatSheet *sheet, PleatPlacement placement);

/* Takes the mesh over, in place of the paper's own. */
void paper_set_mesh (PleatPaper *paper, PleatMesh *mesh);

/* Only a sheet has the choice. */
PleatStatus paper_copy_as (const PleatPaper *paper, bool as_mesh, PleatPaper **copy);

/* A mesh that is to take free moves, and so is held to the limit on facets. */
PleatStatus paper_copy_as_mesh (const PleatPaper *paper, PleatPaper **copy);

/* If the change that was made to the copy has succeeded, the paper becomes that copy. Either way
 * the copy is used up. Returns the status. */
PleatStatus paper_adopt (PleatPaper *paper, PleatPaper *copy, PleatStatus status);

/* Makes either kind of fold, or a cut, on paper that is a mesh. */
PleatStatus paper_fold (PleatPaper *paper, const PleatMove *fold);
PleatStatus paper_cut (PleatPaper *paper, const PleatMove *cut);

void holes_sort (Holes *holes);
bool holes_contain (const Holes *holes, PleatSpot flat);
PleatStatus holes_punch (Holes *holes, const PleatMesh *mesh, PleatSpot desk);

/* Leaves the holes that still cut into some of the mesh. */
PleatStatus holes_drop_those_off (Holes *holes, const PleatMesh *mesh);
