/* Leaves out the patches that a painter need not paint. Patches are taken from the nearest to the
 * farthest. One is hidden if a single nearer patch, its cover, contains it and has no hole through
 * which it would show. A patch that only several others hide together stays in the list. */
#include "paper-private.h"

#include "../sheet/sheet-private.h"

#include <pleat/patch.h>

#include <stdlib.h>
#include <string.h>

/* Trying every patch that shows as a cover would take quadratic time. In a pile the same few keep
 * hiding others, so only this many are tried: those that most lately hid one or came into view. */
enum {
  MOST_COVERS = 48
};

/* A patch, without any facets that `among` leaves out. `rim` is NULL for a patch of a single
 * facet. */
typedef struct {
  PleatPatch facets;
  PleatRimCorner *rim;
  size_t rim_count;
} TracedPatch;

typedef struct {
  const PleatPaper *paper;
  const bool *among;
  const Shape *shapes;
  PleatShownFacet *shown; /* nearest first, until the end */
  TracedPatch *layers;    /* one for each of `shown` */
  size_t count;
  size_t covers[MOST_COVERS]; /* indices into `shown` */
  size_t cover_count;
  PleatSpot *holes; /* of the facet `holes_of`, kept from the last comparison */
  size_t hole_count, holes_of;
} Surveying;

static bool
is_wanted (const Surveying *self, size_t facet)
{
  return !self->among || self->among[facet];
}

static bool
is_same_corner (const PleatRimCorner *a, const PleatRimCorner *b)
{
  return fabs (a->desk.x - b->desk.x) + fabs (a->desk.y - b->desk.y) <= 10 * PLEAT_TOLERANCE;
}

static size_t
measure_loop (const TracedPatch *layer, size_t first)
{
  size_t last = first;

  while (layer->rim[last].next != first)
    last++;
  return last + 1 - first;
}

/* Loops of the same shape start at the same corner, but may come in any order. */
static bool
has_loop (const TracedPatch *layer, const PleatRimCorner *loop, size_t length)
{
  for (size_t first = 0; first + length <= layer->rim_count; first += measure_loop (layer, first)) {
    size_t same = 0;

    while (same < length && is_same_corner (&layer->rim[first + same], &loop[same]))
      same++;
    if (same == length && layer->rim[first + length - 1].next == first)
      return true;
  }
  return false;
}

static bool
have_same_rim (const TracedPatch *a, const TracedPatch *b)
{
  if (a->rim_count != b->rim_count)
    return false;
  for (size_t first = 0; first < a->rim_count; first += measure_loop (a, first))
    if (!has_loop (b, &a->rim[first], measure_loop (a, first)))
      return false;
  return true;
}

/* A patch that has been cut only counts as containing one of the very same shape. That finds most
 * of what it hides, because a cut goes through every layer. Looking for more would cost as much as
 * painting it. */
static bool
contains (const Surveying *self, const TracedPatch *outer, const TracedPatch *inner)
{
  if (outer->rim)
    return have_same_rim (outer, inner);
  for (size_t facet = inner->facets.first; facet < inner->facets.end; facet++)
    if (is_wanted (self, facet) &&
        !shape_contains (&self->shapes[outer->facets.first], &self->shapes[facet]))
      return false;
  return true;
}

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
move_cover_to_front (Surveying *self, size_t slot, size_t cover)
{
  memmove (self->covers + 1, self->covers, slot * sizeof cover);
  self->covers[0] = cover;
}

/* Lays a patch behind all those before it. This keeps its rim, or frees it. */
static void
lay_behind (Surveying *self, TracedPatch layer)
{
  for (size_t slot = 0; slot < self->cover_count; slot++) {
    PleatShownFacet *cover = &self->shown[self->covers[slot]];
    const TracedPatch *cover_layer = &self->layers[self->covers[slot]];

    if (contains (self, cover_layer, &layer) &&
        has_holes_of (self, layer.facets.first, cover->facet)) {
      cover->hidden += contains (self, &layer, cover_layer);
      cover->height++;
      move_cover_to_front (self, slot, self->covers[slot]);
      free (layer.rim);
      return;
    }
  }
  self->cover_count += self->cover_count < MOST_COVERS;
  move_cover_to_front (self, self->cover_count - 1, self->count);
  self->layers[self->count] = layer;
  self->shown[self->count++] = (PleatShownFacet){ .facet = layer.facets.first, .height = 1 };
}

static PleatStatus
survey_patches (Surveying *self, PleatVantage vantage)
{
  const size_t total = self->paper->mesh->face_count;
  PleatStatus status = PLEAT_OK;

  for (size_t depth = 0; status == PLEAT_OK && depth < total;) {
    const size_t facet = vantage == PLEAT_FROM_ABOVE ? total - 1 - depth : depth;
    TracedPatch layer = { .facets = pleat_paper_find_patch (self->paper, facet) };
    const size_t size = layer.facets.end - layer.facets.first;

    depth += size;
    if (size > 1)
      status = pleat_paper_trace_patch (self->paper, layer.facets, self->among, &layer.rim,
                                        &layer.rim_count);
    if (size > 1 ? layer.rim_count > 0 : is_wanted (self, layer.facets.first))
      lay_behind (self, layer);
    else
      free (layer.rim);
  }
  return status;
}

static PleatStatus
survey_mesh (const PleatPaper *paper, PleatVantage vantage, const bool *among,
             PleatShownFacet *shown, size_t *count)
{
  FaceShapes faces;
  const bool has_shapes = face_shapes_init (&faces, paper->mesh, NULL);
  Surveying self = { .paper = paper,
                     .among = among,
                     .shapes = faces.shapes,
                     .shown = shown,
                     .layers = malloc (paper->mesh->face_count * sizeof (TracedPatch)),
                     .holes = malloc ((paper->holes.count + 1) * sizeof (PleatSpot)),
                     .holes_of = PLEAT_NO_FACET };
  const PleatStatus status = has_shapes && self.layers && self.holes
                                 ? survey_patches (&self, vantage)
                                 : PLEAT_ERROR_NO_MEMORY;

  for (size_t i = 0; i < self.count / 2; i++) {
    const PleatShownFacet nearer = shown[i];

    shown[i] = shown[self.count - 1 - i];
    shown[self.count - 1 - i] = nearer;
  }
  *count = self.count;
  for (size_t i = 0; i < self.count; i++)
    free (self.layers[i].rim);
  face_shapes_clear (&faces);
  free (self.layers);
  free (self.holes);
  return status;
}

static PleatStatus
survey_sheet (const PleatSheet *sheet, PleatVantage vantage, const bool *among,
              PleatShownFacet *shown, size_t *count)
{
  PleatSurvey *survey = NULL;
  const PleatStatus status = survey_new_among (sheet, vantage, among, &survey);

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
  PleatStatus status = list ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
  size_t listed = 0;

  /* An opened sheet is one patch, which nothing can hide. */
  if (list && !among && pleat_paper_find_patch (paper, 0).end == pleat_paper_count_facets (paper)) {
    list[0] = (PleatShownFacet){ .facet = 0, .height = 1 };
    *shown = list;
    *count = 1;
    return PLEAT_OK;
  }

  if (status == PLEAT_OK)
    status = paper->sheet ? survey_sheet (paper->sheet, vantage, among, list, &listed)
                          : survey_mesh (paper, vantage, among, list, &listed);
  if (status != PLEAT_OK) {
    free (list);
    return status;
  }
  *shown = list;
  *count = listed;
  return PLEAT_OK;
}
