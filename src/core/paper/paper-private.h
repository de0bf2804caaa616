/* Paper has two engines. While it has taken only grid steps it is a PleatSheet, which is exact and
 * has no limit on its facets. The first free move turns it into a mesh, with the same facets in the
 * same order. */
#pragma once

#include "mesh-private.h"

#include <pleat/cut.h>

/* Round holes, as their centres on the flat sheet, sorted by y and then by x. */
typedef struct {
  PleatSpot *centres;
  size_t count;
} Holes;

struct PleatPaper {
  PleatSpot flat_size;
  PleatSheet *sheet; /* NULL once the paper is a mesh */

  /* These three are used only when `sheet` is NULL. */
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

/* The paper frees its own mesh, and from now on owns this one. */
void paper_set_mesh (PleatPaper *paper, PleatMesh *mesh);

/* The paper's mesh, for reading. If the paper is a sheet, this makes a mesh and also stores it in
 * `made`, for the caller to free. Returns NULL without memory. */
const PleatMesh *paper_get_or_make_mesh (const PleatPaper *paper, PleatMesh **made);

/* Copies the paper as a mesh that is to take free moves. Fails with PLEAT_ERROR_FACET_LIMIT. */
PleatStatus paper_copy_as_mesh (const PleatPaper *paper, PleatPaper **copy);

/* Ends a change that was tried on a copy. If `status` is PLEAT_OK, the paper takes the copy's
 * contents. Either way the copy is freed, and `status` is returned. */
PleatStatus paper_adopt (PleatPaper *paper, PleatPaper *copy, PleatStatus status);

/* New paper with the size and holes of `paper`. It takes the mesh over, and frees it on failure. If
 * the mesh has just been cut, the holes that went with the offcut are left out. */
PleatStatus paper_new_with_mesh (const PleatPaper *paper, PleatMesh *mesh, bool was_cut,
                                 PleatPaper **made);

/* The mesh that either kind of fold leads to. The paper is a mesh. */
PleatStatus paper_fold (const PleatPaper *paper, const PleatMove *fold, PleatMesh **folded);

/* What a cut keeps and what it takes away. Either may be NULL if it is not wanted, and the offcut
 * is set to NULL if there is none of that kind. The paper is a mesh. */
PleatStatus paper_cut (const PleatPaper *paper, const PleatMove *cut, PleatPaper **kept,
                       PleatOffcut which, PleatPaper **offcut);

void holes_sort (Holes *holes);
bool holes_contain (const Holes *holes, PleatSpot flat);
PleatStatus holes_punch (Holes *holes, const PleatMesh *mesh, PleatSpot desk);

/* Drops the holes that no longer cut into any face of the mesh. */
PleatStatus holes_drop_those_off (Holes *holes, const PleatMesh *mesh);
