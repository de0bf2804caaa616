/* A facet's polygon, which knows what each of its sides is. */
#pragma once

#include "geometry.h"

typedef enum {
  SIDE_EDGE,   /* the paper ends or folds back there */
  SIDE_CREASE, /* it goes on flat */
  SIDE_SEAM,   /* the same, and nothing marks the place */
} SideKind;

/* Each side starts at the corner with its index. */
typedef struct {
  Polygon polygon;
  guint8 sides[POLYGON_MAX_CORNERS]; /* SideKind */
} Outline;

/* As polygon_clip. The new side is an edge. */
Outline outline_clip (const Outline *outline, Line line);

/* Whether the covers hide all of it between them. If that is too much work to tell, it says no. */
gboolean outline_is_hidden (const Outline *outline, const Outline *covers, guint count);
