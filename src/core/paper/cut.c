/* Makes a cut: finds where its outline lies, and leads the paper through the stages of carving.h.
 */
#include "carving.h"

#include "move-private.h"
#include "paper-private.h"

#include <pleat/cut.h>

/* A spot on a fold belongs to two facets, and then the upper one counts. */
static bool
find_pose (const PleatPaper *paper, PleatSpot flat, PleatPose *pose)
{
  for (size_t facet = pleat_paper_count_facets (paper); facet-- > 0;) {
    *pose = pleat_paper_get_pose (paper, facet);
    if (pleat_paper_facet_holds (paper, facet, pleat_pose_apply (*pose, flat)))
      return true;
  }
  return false;
}

PleatStatus
pleat_paper_place_cut (const PleatPaper *paper, const PleatMove *cut, PleatSpot *desk)
{
  PleatPose pose;

  if (cut->kind != PLEAT_MOVE_CUT)
    return PLEAT_ERROR_ARGUMENT;
  if (!find_pose (paper, cut->cut->corners[0], &pose))
    return PLEAT_ERROR_CUT_STARTS_OFF_PAPER;
  for (size_t i = 0; i < cut->cut->count; i++)
    desk[i] = pleat_pose_apply (pose, cut->cut->corners[i]);
  return PLEAT_OK;
}

static bool
is_within_limit (const Carving *self)
{
  uint32_t count = 0;

  for (uint32_t part = 0; part < self->part_count; part++)
    count += self->parts[part].fate == FATE_STAYS;
  return count <= PLEAT_MAX_FACETS;
}

/* Divides the paper's facets, and gives each part its fate. */
static PleatStatus
carve (Carving *carving, const PleatPaper *paper, const PleatMove *cut)
{
  PleatSpot corners[PLEAT_MAX_CUT_CORNERS];
  PleatStatus status = pleat_paper_place_cut (paper, cut, corners);

  if (status == PLEAT_OK)
    status = carving_init (carving, paper->mesh);
  if (status == PLEAT_OK)
    status =
        carving_divide_along (carving, (Contour){ .corners = corners, .count = cut->cut->count });
  if (status == PLEAT_OK)
    status = carving_choose_piece (carving, cut->cut->has_kept_spot ? &cut->cut->kept : NULL);
  return status == PLEAT_OK && !is_within_limit (carving) ? PLEAT_ERROR_FACET_LIMIT : status;
}

/* Paper of the parts with these fates. If there are none, `made` is left alone. */
static PleatStatus
collect_parts (const Carving *carving, const PleatPaper *paper, unsigned fates, PleatPaper **made)
{
  PleatMesh *mesh = NULL;
  const PleatStatus status = carving_finish (carving, fates, &mesh);

  return mesh ? paper_new_with_mesh (paper, mesh, true, made) : status;
}

PleatStatus
paper_cut (const PleatPaper *paper, const PleatMove *cut, PleatPaper **kept, PleatOffcut which,
           PleatPaper **offcut)
{
  Carving carving = { 0 };
  PleatPaper *taken = NULL;
  PleatStatus status = carve (&carving, paper, cut);

  if (status == PLEAT_OK && offcut)
    status = collect_parts (&carving, paper,
                            FATE_LOOSE | (which == PLEAT_OFFCUT_ALL ? FATE_WASTE : 0), &taken);
  if (status == PLEAT_OK && kept)
    status = collect_parts (&carving, paper, FATE_STAYS, kept);
  if (status == PLEAT_OK && offcut)
    *offcut = taken;
  else
    pleat_paper_free (taken);
  carving_clear (&carving);
  return status;
}

static PleatStatus
cut_any_paper (const PleatPaper *paper, const PleatMove *cut, PleatPaper **kept, PleatOffcut which,
               PleatPaper **offcut)
{
  PleatPaper *as_mesh = NULL;
  PleatStatus status = paper->mesh ? PLEAT_OK : paper_copy_as_mesh (paper, &as_mesh);

  if (status == PLEAT_OK)
    status = paper_cut (as_mesh ? as_mesh : paper, cut, kept, which, offcut);
  pleat_paper_free (as_mesh);
  return status;
}

PleatStatus
pleat_paper_new_offcut (const PleatPaper *paper, const PleatMove *cut, PleatOffcut which,
                        PleatPaper **offcut)
{
  return cut_any_paper (paper, cut, NULL, which, offcut);
}

PleatStatus
pleat_paper_cut_apart (const PleatPaper *paper, const PleatMove *cut, PleatPaper **kept,
                       PleatPaper **offcut)
{
  return cut_any_paper (paper, cut, kept, PLEAT_OFFCUT_ALL, offcut);
}

bool
pleat_paper_is_cut (const PleatPaper *paper)
{
  return paper->mesh && paper->mesh->is_cut;
}
