/* Makes paper, and hands each move to the engine that can make it. */
#include "paper-private.h"

#include "../sheet/sheet-private.h"
#include "move-private.h"

#include <pleat/flap.h>

#include <stdlib.h>

/* Takes the sheet over, and frees it on failure. */
static PleatStatus
new_with_sheet (PleatSheet *sheet, PleatPaper **made)
{
  PleatPaper *self = malloc (sizeof *self);

  if (!self) {
    pleat_sheet_free (sheet);
    return PLEAT_ERROR_NO_MEMORY;
  }
  *self = (PleatPaper){ .flat_size = spot_of_point (sheet->flat_size), .sheet = sheet };
  *made = self;
  return PLEAT_OK;
}

PleatStatus
pleat_paper_new (int rows, int columns, PleatPaper **paper)
{
  PleatSheet *sheet = NULL;
  const PleatStatus status = pleat_sheet_new (rows, columns, &sheet);

  return status == PLEAT_OK ? new_with_sheet (sheet, paper) : status;
}

static PleatStatus
copy_as_mesh (const PleatPaper *paper, PleatPaper **copy)
{
  PleatMesh *mesh = NULL;
  const PleatStatus status = pleat_mesh_new (paper, &mesh);

  return status == PLEAT_OK ? paper_new_with_mesh (paper, mesh, false, copy) : status;
}

PleatStatus
pleat_paper_copy (const PleatPaper *paper, PleatPaper **copy)
{
  PleatSheet *sheet = NULL;

  if (paper->mesh)
    return copy_as_mesh (paper, copy);

  const PleatStatus status = pleat_sheet_copy (paper->sheet, &sheet);

  return status == PLEAT_OK ? new_with_sheet (sheet, copy) : status;
}

PleatStatus
paper_copy_as_mesh (const PleatPaper *paper, PleatPaper **copy)
{
  if (pleat_paper_count_facets (paper) > PLEAT_MAX_FACETS)
    return PLEAT_ERROR_FACET_LIMIT;
  return copy_as_mesh (paper, copy);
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

PleatStatus
paper_new_with_mesh (const PleatPaper *paper, PleatMesh *mesh, bool was_cut, PleatPaper **made)
{
  PleatPaper *self = calloc (1, sizeof *self);

  if (!self) {
    pleat_mesh_free (mesh);
    return PLEAT_ERROR_NO_MEMORY;
  }
  self->flat_size = paper->flat_size;
  self->holes.count = pleat_paper_count_holes (paper);
  paper_set_mesh (self, mesh);

  PleatStatus status = pleat_paper_list_holes (paper, &self->holes.centres);

  if (status == PLEAT_OK && was_cut)
    status = holes_drop_those_off (&self->holes, mesh);
  if (status == PLEAT_OK)
    *made = self;
  else
    pleat_paper_free (self);
  return status;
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

/* For the moves that leave the facets as they are. */
static PleatStatus
punch_or_turn (PleatPaper *paper, const PleatMove *move)
{
  PleatStep step;

  if (paper->sheet && pleat_move_get_step (move, &step))
    return pleat_sheet_take_step (paper->sheet, step);
  if (move->kind == PLEAT_MOVE_PUNCH)
    return holes_punch (&paper->holes, paper->mesh,
                        pleat_paper_get_grid_point (paper, move->punch));
  turn (paper, move->degrees);
  return PLEAT_OK;
}

static PleatStatus
fold_anew (const PleatPaper *paper, const PleatMove *fold, PleatPaper **after)
{
  PleatSheet *sheet = NULL;
  PleatMesh *mesh = NULL;
  const PleatStatus status = paper->sheet ? sheet_new_folded (paper->sheet, fold->grid_fold, &sheet)
                                          : paper_fold (paper, fold, &mesh);

  if (status != PLEAT_OK)
    return status;
  return sheet ? new_with_sheet (sheet, after) : paper_new_with_mesh (paper, mesh, false, after);
}

static PleatStatus
change_copy (const PleatPaper *paper, const PleatMove *move, PleatPaper **after)
{
  PleatPaper *copy = NULL;
  PleatStatus status = pleat_paper_copy (paper, &copy);

  if (status == PLEAT_OK)
    status = punch_or_turn (copy, move);
  if (status == PLEAT_OK)
    *after = copy;
  else
    pleat_paper_free (copy);
  return status;
}

static bool
needs_other_engine (const PleatPaper *paper, const PleatMove *move)
{
  return paper->sheet && !pleat_move_get_step (move, NULL);
}

/* The paper's own engine must be able to make the move. */
static PleatStatus
make_anew (const PleatPaper *paper, const PleatMove *move, PleatPaper **after)
{
  switch (move->kind) {
  case PLEAT_MOVE_GRID_FOLD:
  case PLEAT_MOVE_FREE_FOLD:
    return fold_anew (paper, move, after);
  case PLEAT_MOVE_PUNCH:
  case PLEAT_MOVE_TURN:
    return change_copy (paper, move, after);
  case PLEAT_MOVE_CUT:
    return paper_cut (paper, move, after, PLEAT_OFFCUT_ALL, NULL);
  }
  return PLEAT_ERROR_ARGUMENT;
}

PleatStatus
pleat_paper_new_after (const PleatPaper *paper, const PleatMove *move, PleatPaper **after)
{
  PleatPaper *as_mesh = NULL;
  PleatStatus status =
      needs_other_engine (paper, move) ? paper_copy_as_mesh (paper, &as_mesh) : PLEAT_OK;

  if (status == PLEAT_OK)
    status = make_anew (as_mesh ? as_mesh : paper, move, after);
  pleat_paper_free (as_mesh);
  return status;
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
  PleatPaper *after = NULL;

  if ((move->kind == PLEAT_MOVE_PUNCH || move->kind == PLEAT_MOVE_TURN) &&
      !needs_other_engine (paper, move))
    return punch_or_turn (paper, move);

  const PleatStatus status = pleat_paper_new_after (paper, move, &after);

  return paper_adopt (paper, after, status);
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
  const PleatStatus status = pleat_paper_new_after (paper, move, &trial);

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
