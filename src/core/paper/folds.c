/* Lists the valleys and mountains of a sheet. Grid paper may have a hundred thousand, and making a
 * mesh just to read them off would take several times as long. */
#include "paper-private.h"

#include "../sheet/sheet-private.h"

#include <stdlib.h>

static size_t
list_folds_of_mesh (const PleatMesh *mesh, PleatFoldSide *folds)
{
  size_t count = 0;

  for (uint32_t i = 0; i < mesh->edge_count; i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);

    if (edge.kind == PLEAT_EDGE_VALLEY || edge.kind == PLEAT_EDGE_MOUNTAIN)
      folds[count++] = (PleatFoldSide){ .from = mesh->vertices[edge.vertices[0]].flat,
                                        .to = mesh->vertices[edge.vertices[1]].flat,
                                        .kind = edge.kind };
  }
  return count;
}

/* Sides never cross, so each is known by its middle. `is_met` has a flag for each eighth of a unit.
 * Facets come from the bottom up, so the second to meet a side is the upper. If that lies front
 * down, the two fronts face each other, which is a valley. */
static size_t
list_folds_of_sheet (const PleatSheet *sheet, bool *is_met, PleatFoldSide *folds)
{
  const size_t row_length = 2 * (size_t) sheet->flat_size.x + 1;
  PleatPoint corners[PLEAT_MAX_CORNERS];
  size_t corner_count = 0;
  size_t count = 0;

  for (size_t index = 0; index < sheet->facet_count; index++) {
    const GridFacet *facet = &sheet->facets[index];
    const PleatEdgeKind kind = placement_face_up (facet->placement) == PLEAT_BACK
                                   ? PLEAT_EDGE_VALLEY
                                   : PLEAT_EDGE_MOUNTAIN;

    if (index == 0 || !regions_are_equal (&facet->region, &facet[-1].region))
      corner_count = region_list_corners (&facet->region, corners);

    PleatPoint from = placement_undo (&facet->placement, corners[corner_count - 1]);

    for (size_t i = 0; i < corner_count; i++) {
      const PleatPoint to = placement_undo (&facet->placement, corners[i]);
      bool *flag = &is_met[(size_t) (from.y + to.y) * row_length + (size_t) (from.x + to.x)];

      if (*flag)
        folds[count++] =
            (PleatFoldSide){ .from = spot_of_point (from), .to = spot_of_point (to), .kind = kind };
      *flag = true;
      from = to;
    }
  }
  return count;
}

PleatStatus
pleat_paper_list_folds (const PleatPaper *paper, PleatFoldSide **folds, size_t *count)
{
  const PleatSheet *sheet = paper->sheet;
  /* A figure in the plane has fewer than three inner sides for each of its convex parts. */
  PleatFoldSide *list =
      malloc ((sheet ? 3 * sheet->facet_count : paper->mesh->edge_count) * sizeof *list);
  bool *is_met =
      sheet ? calloc (2 * (size_t) sheet->flat_size.y + 1, 2 * (size_t) sheet->flat_size.x + 1)
            : NULL;

  if (!list || (sheet && !is_met)) {
    free (list);
    free (is_met);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *count =
      sheet ? list_folds_of_sheet (sheet, is_met, list) : list_folds_of_mesh (paper->mesh, list);
  *folds = list;
  free (is_met);
  return PLEAT_OK;
}
