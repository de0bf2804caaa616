/* Where the paper and its facets lie, from either engine. */
#include "paper-private.h"

#include "../sheet/sheet-private.h"

#include <stdlib.h>

static double
round_down_to_half (double value)
{
  return floor (2 * (value + PLEAT_TOLERANCE)) / 2;
}

PleatFrame
pleat_paper_get_frame (const PleatPaper *paper)
{
  if (paper->sheet) {
    const PleatSpot first = desk_spot_of_point (paper->sheet, (PleatPoint){ 0, 0 });
    const PleatSpot last = desk_spot_of_point (paper->sheet, pleat_sheet_get_frame (paper->sheet));

    return (PleatFrame){ .left = first.x, .top = first.y, .right = last.x, .bottom = last.y };
  }

  const double left = round_down_to_half (paper->bounds.left);
  const double top = round_down_to_half (paper->bounds.top);

  /* Paper can be folded thinner than the tolerance, and still needs a frame. */
  return (PleatFrame){ .left = left,
                       .top = top,
                       .right = fmax (-round_down_to_half (-paper->bounds.right), left + 0.5),
                       .bottom = fmax (-round_down_to_half (-paper->bounds.bottom), top + 0.5) };
}

PleatFrame
pleat_paper_get_bounds (const PleatPaper *paper)
{
  if (paper->mesh)
    return paper->bounds;

  const int *reach = paper->sheet->hull.reach;

  return frame_of_segment (
      desk_spot_of_point (paper->sheet, (PleatPoint){ -reach[PLEAT_LEFT], -reach[PLEAT_TOP] }),
      desk_spot_of_point (paper->sheet, (PleatPoint){ reach[PLEAT_RIGHT], reach[PLEAT_BOTTOM] }));
}

PleatSpot
pleat_paper_get_flat_size (const PleatPaper *paper)
{
  return paper->flat_size;
}

/* The frame as the grid's engine has it: in quarters of a cell, from its own top left. */
static Region
get_grid_frame (const PleatPaper *paper)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);

  return region_of_box ((PleatPoint){ (int) ((frame.right - frame.left) * PLEAT_UNIT),
                                      (int) ((frame.bottom - frame.top) * PLEAT_UNIT) });
}

int
pleat_paper_get_extent (const PleatPaper *paper, PleatSide side)
{
  const Region frame = get_grid_frame (paper);

  return frame.reach[side] + frame.reach[opposite_side (side)];
}

PleatSpot
pleat_paper_get_grid_point (const PleatPaper *paper, PleatPoint point)
{
  const PleatFrame frame = pleat_paper_get_frame (paper);

  return spot_along ((PleatSpot){ frame.left, frame.top }, spot_of_point (point), 1);
}

PleatHinge
pleat_paper_get_grid_hinge (const PleatPaper *paper, PleatFold fold)
{
  const PleatPoint way = side_normal (fold.side);
  const double length = sqrt (dot (way, way));
  const PleatSpot normal = { way.x / length, way.y / length };
  const double offset = (double) get_grid_frame (paper).reach[fold.side] - fold.distance;
  const PleatSpot origin = pleat_paper_get_grid_point (paper, (PleatPoint){ 0, 0 });

  return (PleatHinge){ .normal = normal,
                       .offset = offset / length / PLEAT_UNIT + spot_dot (normal, origin) };
}

size_t
pleat_paper_count_facets (const PleatPaper *paper)
{
  return paper->mesh ? paper->mesh->face_count : pleat_sheet_count_facets (paper->sheet);
}

PleatPose
pose_of_placement (const PleatSheet *sheet, PleatPlacement placement)
{
  return (PleatPose){ .origin = desk_spot_of_point (sheet, placement.origin),
                      .across = { placement.across.x, placement.across.y },
                      .down = { placement.down.x, placement.down.y } };
}

PleatPose
pleat_paper_get_pose (const PleatPaper *paper, size_t facet)
{
  return paper->mesh ? paper->mesh->faces[facet].pose
                     : pose_of_placement (paper->sheet, paper->sheet->facets[facet].placement);
}

size_t
pleat_paper_get_corners (const PleatPaper *paper, size_t facet, PleatSpot *corners, size_t room)
{
  if (paper->sheet) {
    PleatPoint points[PLEAT_MAX_CORNERS];
    const size_t count = region_list_corners (&paper->sheet->facets[facet].region, points);

    for (size_t i = 0; i < count && i < room; i++)
      corners[i] = desk_spot_of_point (paper->sheet, points[i]);
    return count;
  }

  const MeshFace *face = &paper->mesh->faces[facet];
  const bool is_mirrored = pleat_pose_get_face_up (face->pose) == PLEAT_BACK;

  for (uint32_t i = 0; i < face->count && i < room; i++)
    corners[i] = mesh_get_corner (paper->mesh, face, is_mirrored ? face->count - i : i).desk;
  return face->count;
}

bool
pleat_paper_facet_holds (const PleatPaper *paper, size_t facet, PleatSpot desk)
{
  if (paper->mesh)
    return mesh_face_holds (paper->mesh, (uint32_t) facet,
                            pleat_pose_undo (paper->mesh->faces[facet].pose, desk),
                            PLEAT_TOLERANCE);

  const PleatSpot in_frame =
      spot_minus (desk, desk_spot_of_point (paper->sheet, (PleatPoint){ 0, 0 }));

  for (PleatSide side = 0; side < SIDE_COUNT; side++) {
    const PleatPoint normal = side_normal (side);

    if (normal.x * in_frame.x + normal.y * in_frame.y >
        (double) paper->sheet->facets[facet].region.reach[side] / PLEAT_UNIT + PLEAT_TOLERANCE)
      return false;
  }
  return true;
}

bool
pleat_paper_locate (const PleatPaper *paper, PleatSpot flat, PleatSpot *desk)
{
  if (paper->mesh)
    return mesh_locate (paper->mesh, flat, desk);
  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++) {
    const PleatSpot place = pleat_pose_apply (pleat_paper_get_pose (paper, facet), flat);

    if (pleat_paper_facet_holds (paper, facet, place)) {
      *desk = place;
      return true;
    }
  }
  return false;
}

static void
copy_pattern (PleatMesh *mesh, const PleatPattern *pattern, const PleatSheet *sheet)
{
  for (size_t i = 0; i < pleat_pattern_count_vertices (pattern); i++) {
    const PleatVertex vertex = pleat_pattern_get_vertex (pattern, i);

    mesh->vertices[mesh->vertex_count++] =
        (PleatPlace){ .flat = spot_of_point (vertex.flat),
                      .desk = desk_spot_of_point (sheet, vertex.folded) };
  }
  for (size_t i = 0; i < pleat_pattern_count_edges (pattern); i++) {
    const PleatEdge edge = pleat_pattern_get_edge (pattern, i);

    mesh->edges[mesh->edge_count++] =
        (MeshEdge){ .ends = { (uint32_t) edge.vertices[0], (uint32_t) edge.vertices[1] } };
  }
  for (size_t i = 0; i < sheet->facet_count; i++) {
    const PleatPatternFace face = pleat_pattern_get_face (pattern, i);

    mesh->faces[mesh->face_count++] =
        (MeshFace){ .first = mesh->corner_count,
                    .count = (uint32_t) face.count,
                    .pose = pose_of_placement (sheet, sheet->facets[i].placement) };
    for (size_t corner = 0; corner < face.count; corner++)
      mesh->corners[mesh->corner_count++] =
          (MeshCorner){ .vertex = (uint32_t) face.vertices[corner],
                        .edge = (uint32_t) face.edges[corner] };
  }
  mesh_link (mesh);
}

PleatMesh *
mesh_from_sheet (const PleatSheet *sheet)
{
  PleatPattern *pattern = NULL;

  if (pleat_pattern_new (sheet, &pattern) != PLEAT_OK)
    return NULL;

  const uint32_t edge_count = (uint32_t) pleat_pattern_count_edges (pattern);
  PleatMesh *mesh =
      mesh_allocate ((PleatMesh){ .vertex_count = (uint32_t) pleat_pattern_count_vertices (pattern),
                                  .edge_count = edge_count,
                                  .corner_count = 2 * edge_count,
                                  .face_count = (uint32_t) sheet->facet_count });

  if (mesh)
    copy_pattern (mesh, pattern, sheet);
  pleat_pattern_free (pattern);
  return mesh;
}
