/* Makes paper, and hands each move to the engine that can make it. */
#include "paper-private.h"

#include "move-private.h"

#include <pleat/flap.h>

#include <stdlib.h>

PleatStatus
pleat_paper_new (int rows, int columns, PleatPaper **paper)
{
  PleatPaper flat = { .flat_size = { columns, rows } };
  PleatStatus status = pleat_sheet_new (rows, columns, &flat.sheet);

  if (status == PLEAT_OK)
    status = pleat_paper_copy (&flat, paper);
  pleat_sheet_free (flat.sheet);
  return status;
}

/* `as_mesh` must be true if the paper is a mesh already. */
static PleatStatus
copy_as (const PleatPaper *paper, bool as_mesh, PleatPaper **copy)
{
  PleatPaper *made = calloc (1, sizeof *made);
  PleatMesh *mesh = NULL;

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  made->flat_size = paper->flat_size;

  PleatStatus status =
      as_mesh ? pleat_mesh_new (paper, &mesh) : pleat_sheet_copy (paper->sheet, &made->sheet);

  if (mesh) {
    paper_set_mesh (made, mesh);
    made->holes.count = pleat_paper_count_holes (paper);
    status = pleat_paper_list_holes (paper, &made->holes.centres);
  }
  if (status == PLEAT_OK)
    *copy = made;
  else
    pleat_paper_free (made);
  return status;
}

PleatStatus
pleat_paper_copy (const PleatPaper *paper, PleatPaper **copy)
{
  return copy_as (paper, paper->mesh != NULL, copy);
}

PleatStatus
paper_copy_as_mesh (const PleatPaper *paper, PleatPaper **copy)
{
  if (pleat_paper_count_facets (paper) > PLEAT_MAX_FACETS)
    return PLEAT_ERROR_FACET_LIMIT;
  return copy_as (paper, true, copy);
}

void
pleat_paper_free (PleatPaper *paper)
{
  if (!paper)
    return;
  pleat_sheet_free (paper->sheet);
  pleat_mesh_free (paper->mesh);
  free (paper->holes.centres);
  free (paper);
}

PleatStatus
pleat_mesh_new (const PleatPaper *paper, PleatMesh **mesh)
{
  PleatMesh *made = paper->mesh ? mesh_copy (paper->mesh) : mesh_from_sheet (paper->sheet);

  if (!made)
    return PLEAT_ERROR_NO_MEMORY;
  *mesh = made;
  return PLEAT_OK;
}

const PleatMesh *
paper_get_or_make_mesh (const PleatPaper *paper, PleatMesh **made)
{
  *made = paper->mesh ? NULL : mesh_from_sheet (paper->sheet);
  return paper->mesh ? paper->mesh : *made;
}

static void
measure_bounds (PleatPaper *paper)
{
  paper->bounds = FRAME_EMPTY;
  for (uint32_t i = 0; i < paper->mesh->vertex_count; i++)
    paper->bounds = frame_including (paper->bounds, paper->mesh->vertices[i].desk);
}

void
paper_set_mesh (PleatPaper *paper, PleatMesh *mesh)
{
  pleat_mesh_free (paper->mesh);
  paper->mesh = mesh;
  measure_bounds (paper);
}

static PleatSpot
rotate (PleatSpot spot, PleatSpot centre, PleatSpot turned_x_axis)
{
  const PleatSpot turned_y_axis = { -turned_x_axis.y, turned_x_axis.x };

  return spot_along (spot_along (centre, turned_x_axis, spot.x - centre.x), turned_y_axis,
                     spot.y - centre.y);
}

static void
turn (PleatPaper *paper, double degrees)
{
  const double radians = fmod (degrees, 360) * acos (-1) / 180;
  const bool is_right_angle = fmod (degrees, 90) == 0; /* which is made exactly */
  const PleatSpot axis = { is_right_angle ? round (cos (radians)) : cos (radians),
                           is_right_angle ? round (sin (radians)) : sin (radians) };
  const PleatFrame frame = pleat_paper_get_frame (paper);
  const PleatSpot centre = { (frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2 };
  PleatMesh *mesh = paper->mesh;

  for (uint32_t i = 0; i < mesh->vertex_count; i++)
    mesh->vertices[i].desk = rotate (mesh->vertices[i].desk, centre, axis);
  for (MeshFace *face = mesh->faces; face < mesh->faces + mesh->face_count; face++)
    face->pose = (PleatPose){ .origin = rotate (face->pose.origin, centre, axis),
                              .across = rotate (face->pose.across, (PleatSpot){ 0, 0 }, axis),
                              .down = rotate (face->pose.down, (PleatSpot){ 0, 0 }, axis) };
  measure_bounds (paper);
}

static PleatStatus
make_move_on_mesh (PleatPaper *paper, const PleatMove *move)
{
  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    return paper_fold (paper, move);
  case PLEAT_MOVE_PUNCH:
    return holes_punch (&paper->holes, paper->mesh,
                        pleat_paper_get_grid_point (paper, move->punch));
  case PLEAT_MOVE_TURN:
    turn (paper, move->degrees);
    return PLEAT_OK;
  case PLEAT_MOVE_CUT:
    return paper_cut (paper, move);
  }
  return PLEAT_ERROR_ARGUMENT;
}

PleatStatus
paper_adopt (PleatPaper *paper, PleatPaper *copy, PleatStatus status)
{
  if (status == PLEAT_OK) {
    const PleatPaper old = *paper;

    *paper = *copy;
    *copy = old;
  }
  pleat_paper_free (copy);
  return status;
}

PleatStatus
pleat_paper_make_move (PleatPaper *paper, const PleatMove *move)
{
  PleatPaper *as_mesh = NULL;
  PleatStep step;

  if (paper->mesh)
    return make_move_on_mesh (paper, move);
  if (pleat_move_get_step (move, &step))
    return pleat_sheet_take_step (paper->sheet, step);

  const PleatStatus status = paper_copy_as_mesh (paper, &as_mesh);

  return status == PLEAT_OK ? paper_adopt (paper, as_mesh, make_move_on_mesh (as_mesh, move))
                            : status;
}

static PleatStatus
try_fold (const PleatPaper *paper, const PleatMove *fold, PleatEffect *effect)
{
  PleatFlap *flap = NULL;
  const PleatStatus status = pleat_flap_new (paper, fold, &flap);

  if (status == PLEAT_OK)
    *effect = pleat_flap_get_effect (flap);
  pleat_flap_free (flap);
  return status;
}

static PleatStatus
try_on_copy (const PleatPaper *paper, const PleatMove *move, size_t *hole_count)
{
  PleatPaper *trial = NULL;
  PleatStatus status = pleat_paper_copy (paper, &trial);

  if (status == PLEAT_OK)
    status = pleat_paper_make_move (trial, move);
  if (status == PLEAT_OK)
    *hole_count = pleat_paper_count_holes (trial);
  pleat_paper_free (trial);
  return status;
}

PleatStatus
pleat_paper_try_move (const PleatPaper *paper, const PleatMove *move, PleatEffect *effect)
{
  PleatEffect found = PLEAT_EFFECT_REMOVES;
  size_t hole_count = 0;

  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    return try_fold (paper, move, effect);
  case PLEAT_MOVE_TURN:
    found = PLEAT_EFFECT_TURNS;
    break;
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_CUT:
    break;
  }

  const PleatStatus status = try_on_copy (paper, move, &hole_count);
  /* Holes are counted, because a punch through an old one may still pierce a new layer. */
  const bool is_idle =
      move->kind == PLEAT_MOVE_PUNCH && hole_count == pleat_paper_count_holes (paper);

  if (status == PLEAT_OK)
    *effect = is_idle ? PLEAT_EFFECT_NONE : found;
  return status;
}

static PleatStatus
copy_holes_to_mesh (PleatPaper *paper, const PleatPaper *from)
{
  Holes holes = { .count = pleat_paper_count_holes (from) };
  const PleatStatus status = pleat_paper_list_holes (from, &holes.centres);

  if (status == PLEAT_OK) {
    free (paper->holes.centres);
    paper->holes = holes;
  }
  return status;
}

PleatStatus
pleat_paper_copy_holes (PleatPaper *paper, const PleatPaper *from)
{
  PleatPaper *as_mesh = NULL;

  if (paper->flat_size.x != from->flat_size.x || paper->flat_size.y != from->flat_size.y)
    return PLEAT_ERROR_ARGUMENT;
  if (paper->mesh)
    return copy_holes_to_mesh (paper, from);
  if (from->sheet)
    return pleat_sheet_copy_holes (paper->sheet, from->sheet);

  const PleatStatus status = paper_copy_as_mesh (paper, &as_mesh);

  return status == PLEAT_OK ? paper_adopt (paper, as_mesh, copy_holes_to_mesh (as_mesh, from))
                            : status;
}
