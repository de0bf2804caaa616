/* From a line of the desk to a move, which names the line by two spots of the paper. They are the
 * outermost ones where it meets an edge. */
#include "paper-private.h"

#include "../sheet/sheet-private.h"

#include <pleat/flap.h>

typedef struct {
  PleatHinge hinge;
  double least, most;    /* positions along the hinge */
  PleatSpot first, last; /* the same two on the flat sheet */
} HingeSpan;

/* Takes in the place where an edge crosses the hinge, or starts on it. */
static void
extend_to_edge (HingeSpan *span, PleatPlace from, PleatPlace to)
{
  const double here = hinge_distance (span->hinge, from.desk);
  const double there = hinge_distance (span->hinge, to.desk);

  if (side_of (here) != 0 && side_of (here) * side_of (there) >= 0)
    return;

  const PleatPlace crossing =
      side_of (here) == 0 ? from : place_between (from, to, here / (here - there));
  const double position = hinge_position (span->hinge, crossing.desk);

  if (position < span->least - PLEAT_TOLERANCE) {
    span->least = position;
    span->first = crossing.flat;
  }
  if (position > span->most + PLEAT_TOLERANCE) {
    span->most = position;
    span->last = crossing.flat;
  }
}

static void
extend_over_mesh (HingeSpan *span, const PleatMesh *mesh)
{
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++)
    for (int end = 0; end < 2; end++)
      extend_to_edge (span, mesh->vertices[edge->ends[end]], mesh->vertices[edge->ends[1 - end]]);
}

static PleatPlace
place_of_corner (const PleatSheet *sheet, const GridFacet *facet, PleatPoint corner)
{
  return (PleatPlace){ .flat = spot_of_point (pleat_placement_undo (facet->placement, corner)),
                       .desk = desk_spot_of_point (sheet, corner) };
}

static void
extend_over_sheet (HingeSpan *span, const PleatSheet *sheet)
{
  for (const GridFacet *facet = sheet->facets; facet < sheet->facets + sheet->facet_count;
       facet++) {
    if (facet > sheet->facets && regions_are_equal (&facet->region, &facet[-1].region))
      continue;

    PleatPoint corners[PLEAT_MAX_CORNERS];
    const size_t count = region_list_corners (&facet->region, corners);

    for (size_t i = 0; i < count; i++)
      extend_to_edge (span, place_of_corner (sheet, facet, corners[i]),
                      place_of_corner (sheet, facet, corners[(i + 1) % count]));
  }
}

PleatStatus
pleat_paper_express_fold (const PleatPaper *paper, PleatVerb verb, PleatReach reach, PleatSpot held,
                          PleatHinge hinge, PleatMove **move)
{
  HingeSpan span = { .hinge = hinge, .least = INFINITY, .most = -INFINITY };

  if (paper->mesh)
    extend_over_mesh (&span, paper->mesh);
  else
    extend_over_sheet (&span, paper->sheet);
  if (span.most - span.least <= PLEAT_TOLERANCE)
    return PLEAT_ERROR_POINTS_TOGETHER;
  return pleat_move_new_fold_along (verb, reach, held, span.first, span.last, move);
}
