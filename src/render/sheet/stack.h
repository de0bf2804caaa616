/* The facets that show from one side of the paper, laid out for painting. Content units are cells
 * on the desk. */
#pragma once

#include "creases.h"
#include "outline.h"
#include "stage.h"

/* One of the library's patches, which is a single facet until the paper is cut. */
typedef struct {
  Outline outline;
  PleatPose pose;
  PleatFace face; /* the one that shows */
  size_t index;   /* of its first in the paper */
  gboolean stays; /* in a fold, even its part beyond the line */
  guint hidden, height;
  guint first_hole, hole_count;
  guint first_crease, crease_count;
} Facet;

/* Holes that overlap are in different batches, because one clip would fill them in again.
 * A facet's holes are sorted by batch. */
typedef struct {
  Point centre;
  guint batch;
} Hole;

/* Grid paper takes its colours from the palette. */
typedef struct {
  gboolean is_plain;
  Colour colours[2]; /* by PleatFace */
} PaperLook;

typedef struct {
  GArray *facets;  /* farthest first */
  GArray *holes;   /* where they now lie */
  GArray *creases; /* those that have been opened again, where they now lie and as they now look */
  PaperLook look;
  gboolean is_cut;
  gboolean is_intricate; /* it has flat creases, or facets of many corners */
} Stack;

/* What a stack is made from. */
typedef struct {
  const PleatPaper *paper;
  PaperLook look;
  const GArray *creases; /* to show on the paper, as list_creases gives them; it may be NULL */
} StackSource;

Stack stack_new (StackSource source);

/* Lays out a patch on top, and returns it. `among` is as for stack_survey. */
Facet *stack_add (Stack *stack, StackSource source, PleatVantage vantage, PleatShownFacet shown,
                  const bool *among);

/* Lays out those that no single other one hides. If `among` is not NULL, it flags the only facets
 * that are there. */
Stack stack_survey (StackSource source, PleatVantage vantage, const bool *among);
void stack_clear (Stack *stack);

/* The part that a fold leaves on the line's normal side. Without a line, that is all of it. */
Outline facet_clip (const Facet *facet, const Line *keep);

/* Whether its facets are the broad and simple ones that grid folds make. */
static inline gboolean
stack_has_grid_facets (const Stack *stack)
{
  return !stack->look.is_plain && !stack->is_cut && !stack->is_intricate;
}

static inline const Facet *
stack_get_facet (const Stack *stack, guint index)
{
  return &g_array_index (stack->facets, Facet, index);
}

static inline Point
point_of_spot (PleatSpot spot)
{
  return (Point){ spot.x, spot.y };
}

static inline PleatSpot
spot_of_point (Point point)
{
  return (PleatSpot){ point.x, point.y };
}

static inline Line
line_of_hinge (PleatHinge hinge)
{
  return (Line){ point_of_spot (hinge.normal), hinge.offset };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stack, stack_clear)
