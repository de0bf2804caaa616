/* Turns an outline on the desk into a move. A cut is written in the flat coordinates of one facet,
 * and its first corner says which. So this looks for an anchor: a spot of the outline that lies
 * well inside a facet. The move starts there, and goes once round the outline. */
#include "cut-express.h"

#include "paper-private.h"

#include <pleat/cut.h>

/* A spot on one side of the outline, and how deep it lies inside a face. */
typedef struct {
  uint32_t face;
  size_t side;
  PleatSpot desk;
  double depth;
} Anchor;

/* Rounding the move's numbers must not carry its first corner into another facet, so an anchor
 * needs the least depth. The search stops at the first that has an ample one. */
static const double least_depth = 10 * PLEAT_TOLERANCE;
static const double ample_depth = 1000 * PLEAT_TOLERANCE;

static PleatHinge
get_side (const PleatMesh *mesh, const MeshFace *face, uint32_t corner)
{
  return hinge_through (mesh_get_corner (mesh, face, corner).flat,
                        mesh_get_corner (mesh, face, corner + 1).flat);
}

/* An anchor in the middle of that part of a side which lies in the face. If no part does, its depth
 * is 0 or less. */
static Anchor
anchor_side (const PleatMesh *mesh, uint32_t face, Contour outline, size_t side)
{
  const MeshFace *stored = &mesh->faces[face];
  const PleatSpot from = pleat_pose_undo (stored->pose, outline.corners[side]);
  const PleatSpot to = pleat_pose_undo (stored->pose, contour_get_corner (outline, side + 1));
  double first = 0;
  double last = 1;

  for (uint32_t i = 0; i < stored->count && first < last; i++) {
    const PleatHinge line = get_side (mesh, stored, i);
    const double here = hinge_distance (line, from);
    const double there = hinge_distance (line, to);

    if (here > 0)
      first = there > 0 ? 1 : fmax (first, here / (here - there));
    else if (there > 0)
      last = fmin (last, here / (here - there));
  }

  /* A corner that is well inside can be the anchor itself, which saves the move a corner. */
  const bool starts_inside = first == 0 && mesh_measure_depth (mesh, face, from) >= ample_depth;
  const PleatSpot flat = spot_between (from, to, starts_inside ? 0 : (first + last) / 2);

  return (Anchor){ .face = face,
                   .side = side,
                   .desk = pleat_pose_apply (stored->pose, flat),
                   .depth = first < last ? mesh_measure_depth (mesh, face, flat) : 0 };
}

static Anchor
find_anchor (const PleatMesh *mesh, Contour outline)
{
  const PleatFrame reach = shape_of (outline.corners, outline.count).bounds;
  Anchor best = { .depth = 0 };

  for (uint32_t face = mesh->face_count; face-- > 0 && best.depth < ample_depth;) {
    const bool is_near = frames_overlap (reach, mesh_get_face_bounds (mesh, face));

    for (size_t side = 0; is_near && side < outline.count && best.depth < ample_depth; side++) {
      const Anchor anchor = anchor_side (mesh, face, outline, side);

      best = anchor.depth > best.depth ? anchor : best;
    }
  }
  return best;
}

/* A side that runs along a flat crease or a seam is inside no facet. The two facets beside it have
 * the same pose, so either will do. */
static Anchor
anchor_on_flat_edge (const PleatMesh *mesh, Contour outline)
{
  for (const MeshEdge *edge = mesh->edges; edge < mesh->edges + mesh->edge_count; edge++) {
    const PleatSpot middle =
        spot_between (mesh->vertices[edge->ends[0]].desk, mesh->vertices[edge->ends[1]].desk, 0.5);

    for (size_t i = 0; edge->faces[1] != NONE && i < outline.count; i++)
      if (distance_to_segment (middle, outline.corners[i], contour_get_corner (outline, i + 1)) <=
              PLEAT_TOLERANCE &&
          mesh_edge_is_flat (mesh, edge))
        return (Anchor){ .face = edge->faces[1], .side = i, .desk = middle };
  }
  return (Anchor){ .face = NONE };
}

bool
mesh_lies_under (const PleatMesh *mesh, PleatSpot from, PleatSpot to)
{
  const PleatSpot ends[] = { from, to };
  const Contour stretch = { .corners = ends, .count = 2 };

  return find_anchor (mesh, stretch).depth > 0 ||
         (spot_distance (from, to) > 0 && anchor_on_flat_edge (mesh, stretch).face != NONE);
}

/* An outline that runs only along edges has no side inside a facet, so any corner of it that
 * touches paper must do. */
static Anchor
anchor_corner (const PleatMesh *mesh, Contour outline)
{
  for (uint32_t face = mesh->face_count; face-- > 0;)
    for (size_t i = 0; i < outline.count; i++)
      if (mesh_face_holds (mesh, face, pleat_pose_undo (mesh->faces[face].pose, outline.corners[i]),
                           PLEAT_TOLERANCE / 2))
        return (Anchor){ .face = face, .side = i, .desk = outline.corners[i] };
  return (Anchor){ .face = NONE };
}

PleatStatus
mesh_express_cut (const PleatMesh *mesh, Contour outline, PleatMove **cut)
{
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS + 1];
  Anchor anchor = find_anchor (mesh, outline);
  size_t count = 0;

  if (anchor.depth < least_depth)
    anchor = anchor_corner (mesh, outline);
  if (anchor.face == NONE)
    anchor = anchor_on_flat_edge (mesh, outline);
  if (anchor.face == NONE)
    return contour_holds (outline, mesh->vertices[0].desk) ? PLEAT_ERROR_CUTS_EVERYTHING
                                                           : PLEAT_ERROR_CUTS_NOTHING;

  const PleatPose pose = mesh->faces[anchor.face].pose;

  /* If the anchor is a corner, that corner comes again at the end, and pleat_move_new_cut drops
   * it. */
  corners[count++] = pleat_pose_undo (pose, anchor.desk);
  for (size_t i = 1; i <= outline.count; i++)
    corners[count++] = pleat_pose_undo (pose, contour_get_corner (outline, anchor.side + i));
  return pleat_move_new_cut (corners, count, NULL, cut);
}

PleatStatus
pleat_paper_express_cut (const PleatPaper *paper, const PleatSpot *desk, size_t count,
                         PleatMove **cut)
{
  const Contour outline = { .corners = desk, .count = count };

  if (count < 3 || count > PLEAT_MAX_CUT_CORNERS)
    return count < 3 ? PLEAT_ERROR_ARGUMENT : PLEAT_ERROR_CORNER_LIMIT;

  PleatMesh *made = NULL;
  const PleatMesh *mesh = paper_get_or_make_mesh (paper, &made);
  const PleatStatus status = mesh ? mesh_express_cut (mesh, outline, cut) : PLEAT_ERROR_NO_MEMORY;

  pleat_mesh_free (made);
  return status;
}
