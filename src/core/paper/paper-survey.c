/* Leaves out the facets that a painter need not paint. */
#include "paper-private.h"

#include <stdlib.h>
#include <string.h>

/* Looking at every facet on show would take quadratic time. In a pile the same few keep hiding
 * others, so only those that did so last are tried. */
enum {
  MOST_COVERS = 48
};

typedef struct {
  const PleatPaper *paper;
  const Shape *shapes;
  PleatShownFacet *shown; /* nearest first, until the end */
  size_t count;
  size_t covers[MOST_COVERS]; /* indices into `shown` */
  size_t cover_count;
  PleatSpot *holes; /* those of `holes_of` */
  size_t hole_count, holes_of;
} Surveying;

/* A facet shows through any hole in its cover that it does not have itself. */
static bool
has_holes_of (Surveying *self, size_t facet, size_t cover)
{
  const PleatPaper *paper = self->paper;

  if (self->holes_of != cover)
    self->hole_count = pleat_paper_get_holes (paper, cover, self->holes, paper->holes.count);
  self->holes_of = cover;
  for (size_t i = 0; i < self->hole_count; i++)
    if (!holes_contain (&paper->holes,
                        pleat_pose_undo (paper->mesh->faces[facet].pose, self->holes[i])))
      return false;
  return true;
}

static void
try_first (Surveying *self, size_t slot, size_t cover)
{
  memmove (self->covers + 1, self->covers, slot * sizeof cover);
  self->covers[0] = cover;
}

static void
lay_behind (Surveying *self, size_t facet)
{
  for (size_t slot = 0; slot < self->cover_count; slot++) {
    PleatShownFacet *cover = &self->shown[self->covers[slot]];

    if (shape_contains (&self->shapes[cover->facet], &self->shapes[facet]) &&
        has_holes_of (self, facet, cover->facet)) {
      cover->hidden += shape_contains (&self->shapes[facet], &self->shapes[cover->facet]);
      cover->height++;
      try_first (self, slot, self->covers[slot]);
      return;
    }
  }
  self->cover_count += self->cover_count < MOST_COVERS;
  try_first (self, self->cover_count - 1, self->count);
  self->shown[self->count++] = (PleatShownFacet){ .facet = facet, .height = 1 };
}

static PleatStatus
survey_mesh (const PleatPaper *paper, PleatVantage vantage, const bool *among,
             PleatShownFacet *shown, size_t *count)
{
  const size_t total = paper->mesh->face_count;
  FaceShapes faces;
  const bool has_shapes = face_shapes_init (&faces, paper->mesh, NULL);
  Surveying self = { .paper = paper,
                     .shapes = faces.shapes,
                     .shown = shown,
                     .holes = malloc ((paper->holes.count + 1) * sizeof (PleatSpot)),
                     .holes_of = PLEAT_NO_FACET };
  const bool allocated = has_shapes && self.holes;

  for (size_t depth = 0; allocated && depth < total; depth++) {
    const size_t facet = vantage == PLEAT_FROM_ABOVE ? total - 1 - depth : depth;

    if (!among || among[facet])
      lay_behind (&self, facet);
  }
  for (size_t i = 0; i < self.count / 2; i++) {
    const PleatShownFacet nearer = shown[i];

    shown[i] = shown[self.count - 1 - i];
    shown[self.count - 1 - i] = nearer;
  }
  *count = self.count;
  face_shapes_clear (&faces);
  free (self.holes);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

static PleatStatus
survey_sheet (const PleatSheet *sheet, PleatVantage vantage, PleatShownFacet *shown, size_t *count)
{
  PleatSurvey *survey = NULL;
  const PleatStatus status = pleat_survey_new (sheet, vantage, &survey);

  *count = survey ? pleat_survey_count_shown (survey) : 0;
  for (size_t i = 0; i < *count; i++)
    shown[i] = pleat_survey_get_shown (survey, i);
  pleat_survey_free (survey);
  return status;
}

PleatStatus
pleat_paper_survey (const PleatPaper *paper, PleatVantage vantage, const bool *among,
                    PleatShownFacet **shown, size_t *count)
{
  PleatShownFacet *list = malloc (pleat_paper_count_facets (paper) * sizeof *list);
  PleatPaper *as_mesh = NULL;
  PleatStatus status = list ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
  size_t listed = 0;

  /* The grid's survey cannot leave facets out. */
  if (status == PLEAT_OK && paper->sheet && among)
    status = paper_copy_as (paper, true, &as_mesh);
  if (status == PLEAT_OK)
    status = paper->sheet && !among
                 ? survey_sheet (paper->sheet, vantage, list, &listed)
                 : survey_mesh (as_mesh ? as_mesh : paper, vantage, among, list, &listed);
  pleat_paper_free (as_mesh);
  if (status != PLEAT_OK) {
    free (list);
    return status;
  }
  *shown = list;
  *count = listed;
  return PLEAT_OK;
}
