/* Leaves out the patches that a painter need not paint. Patches are taken from the nearest to the
 * farthest. One is hidden if a single nearer patch, its cover, contains it and has no hole through
 * which it would show. A patch that only several others hide together stays in the list. All of
 * this holds for panels too. */
#include "layer.h"

#include "../sheet/sheet-private.h"

#include <stdlib.h>
#include <string.h>

/* Trying every patch that shows as a cover would take quadratic time. In a pile the same few keep
 * hiding others, so only this many are tried: those that most lately hid one or came into view. */
enum {
  MOST_COVERS = 48
};

typedef struct {
  const PleatPaper *paper;
  bool joins_panels;
  const bool *among;
  PleatShownFacet *shown; /* nearest first, until the end */
  Layer *layers;          /* one for each of `shown` */
  size_t count;
  PleatSpot *corners; /* of those layers, and then of the one that is being laid */
  size_t corner_count;
  size_t covers[MOST_COVERS]; /* indices into `shown` */
  size_t cover_count;
  PleatSpot *holes; /* of the cover that starts at `holes_of`, kept from the last comparison */
  size_t hole_count, holes_of;
} Surveying;

/* A facet shows through any hole in its cover that it does not have itself. */
static bool
has_holes_of (Surveying *self, size_t facet, PleatPatch cover)
{
  const PleatPaper *paper = self->paper;

  if (self->holes_of != cover.first && paper->holes.count > 0)
    self->hole_count =
        self->joins_panels
            ? pleat_paper_get_panel_holes (paper, cover, self->holes, paper->holes.count)
            : pleat_paper_get_holes (paper, cover.first, self->holes, paper->holes.count);
  self->holes_of = cover.first;
  for (size_t i = 0; i < self->hole_count; i++)
    if (!holes_contain (&paper->holes,
                        pleat_pose_undo (paper->mesh->faces[facet].pose, self->holes[i])))
      return false;
  return true;
}

static void
move_cover_to_front (Surveying *self, size_t slot, size_t cover)
{
  memmove (self->covers + 1, self->covers, slot * sizeof cover);
  self->covers[0] = cover;
}

/* Lays a layer behind all those before it, and tells whether it shows. If so it is kept. */
static bool
lay_behind (Surveying *self, const Layer *layer)
{
  for (size_t slot = 0; slot < self->cover_count; slot++) {
    PleatShownFacet *shown = &self->shown[self->covers[slot]];
    const Layer *cover = &self->layers[self->covers[slot]];

    if (layer_contains (cover, layer) && has_holes_of (self, layer->facets.first, cover->facets)) {
      shown->hidden += layer_contains (layer, cover);
      shown->height++;
      move_cover_to_front (self, slot, self->covers[slot]);
      return false;
    }
  }
  self->cover_count += self->cover_count < MOST_COVERS;
  move_cover_to_front (self, self->cover_count - 1, self->count);
  self->corner_count += layer->shape.count;
  self->layers[self->count] = *layer;
  self->shown[self->count++] = (PleatShownFacet){ .facet = layer->facets.first, .height = 1 };
  return true;
}

static PleatPatch
find_facets (const Surveying *self, size_t facet)
{
  return self->joins_panels ? pleat_paper_find_panel (self->paper, facet)
                            : pleat_paper_find_patch (self->paper, facet);
}

static PleatStatus
lay_all (Surveying *self, PleatVantage vantage)
{
  const size_t total = self->paper->mesh->face_count;
  PleatStatus status = PLEAT_OK;

  for (size_t depth = 0; status == PLEAT_OK && depth < total;) {
    const PleatPatch facets =
        find_facets (self, vantage == PLEAT_FROM_ABOVE ? total - 1 - depth : depth);
    Layer layer;

    depth += facets.end - facets.first;
    status = layer_init (&layer, self->paper, facets, self->joins_panels, self->among,
                         self->corners + self->corner_count);
    if (status == PLEAT_OK && layer.shape.count > 0 && lay_behind (self, &layer))
      status = layer_make_cover (&self->layers[self->count - 1]);
    else
      layer_clear (&layer);
  }
  return status;
}

static PleatStatus
survey_mesh (Surveying *self, PleatVantage vantage)
{
  const PleatPaper *paper = self->paper;
  PleatShownFacet *shown = self->shown;

  self->layers = malloc (paper->mesh->face_count * sizeof (Layer));
  self->corners = malloc (paper->mesh->corner_count * sizeof (PleatSpot));
  self->holes = malloc ((paper->holes.count + 1) * sizeof (PleatSpot));
  self->holes_of = PLEAT_NO_FACET;

  const PleatStatus status = self->layers && self->corners && self->holes ? lay_all (self, vantage)
                                                                          : PLEAT_ERROR_NO_MEMORY;

  for (size_t i = 0; i < self->count / 2; i++) {
    const PleatShownFacet nearer = shown[i];

    shown[i] = shown[self->count - 1 - i];
    shown[self->count - 1 - i] = nearer;
  }
  for (size_t i = 0; i < self->count; i++)
    layer_clear (&self->layers[i]);
  free (self->layers);
  free (self->corners);
  free (self->holes);
  return status;
}

static PleatStatus
survey_sheet (Surveying *self, PleatVantage vantage)
{
  PleatSurvey *survey = NULL;
  const PleatStatus status = survey_new_among (self->paper->sheet, vantage, self->among, &survey);

  self->count = survey ? pleat_survey_count_shown (survey) : 0;
  for (size_t i = 0; i < self->count; i++)
    self->shown[i] = pleat_survey_get_shown (survey, i);
  pleat_survey_free (survey);
  return status;
}

static PleatStatus
survey (Surveying self, PleatVantage vantage, PleatShownFacet **shown, size_t *count)
{
  const size_t total = pleat_paper_count_facets (self.paper);
  PleatStatus status = PLEAT_OK;

  self.shown = malloc (total * sizeof (PleatShownFacet));
  if (!self.shown)
    return PLEAT_ERROR_NO_MEMORY;
  /* An opened sheet is one patch, which nothing can hide. */
  if (!self.among && find_facets (&self, 0).end == total)
    self.shown[self.count++] = (PleatShownFacet){ .facet = 0, .height = 1 };
  else
    status = self.paper->sheet ? survey_sheet (&self, vantage) : survey_mesh (&self, vantage);
  if (status != PLEAT_OK) {
    free (self.shown);
    return status;
  }
  *shown = self.shown;
  *count = self.count;
  return PLEAT_OK;
}

PleatStatus
pleat_paper_survey (const PleatPaper *paper, PleatVantage vantage, const bool *among,
                    PleatShownFacet **shown, size_t *count)
{
  return survey ((Surveying){ .paper = paper, .among = among }, vantage, shown, count);
}

PleatStatus
pleat_paper_survey_panels (const PleatPaper *paper, PleatVantage vantage, const bool *among,
                           PleatShownFacet **shown, size_t *count)
{
  return survey ((Surveying){ .paper = paper, .joins_panels = true, .among = among }, vantage,
                 shown, count);
}
