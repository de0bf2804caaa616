/* Paper as a plain list of polygons, and the rules of a valid stack, tried on every pair and
 * triple. Nothing here knows which facets the library takes for neighbours. */
#pragma once

#include "polygon.h"

/* Facets that are narrower, and contacts that are shorter or shallower, are not judged. */
#define STACK_MARGIN 1e-4

typedef struct {
  Polygon flat, desk;
  PleatFrame flat_bounds;
  PleatPose pose;
} Facet;

typedef struct {
  guint facets[2];
  Segment desk;
  gboolean is_flat;
} Join;

/* The `Facet`s, bottom first. */
GArray *list_facets (const PleatPaper *paper);
Facet make_facet (const Polygon *flat, PleatPose pose);
gboolean facet_shows_front (const Facet *facet);

static inline const Facet *
facet_at (const GArray *facets, gsize index)
{
  return &g_array_index (facets, Facet, index);
}

/* A `Join` wherever two facets share a side on the flat sheet. */
GArray *list_joins (const GArray *facets);

/* The rules depend only on where the facets lie, so one list serves for any order of them. */
GArray *list_rules (const GArray *facets);
gboolean rules_hold (const GArray *rules, const guint *heights);

gboolean stack_is_valid (const GArray *facets);
