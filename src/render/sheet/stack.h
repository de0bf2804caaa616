/* The facets that show from one side of the paper, laid out for painting. Content units are cells
 * on the desk. */
#pragma once

#include "outline.h"
#include "stage.h"

typedef struct {
  Outline outline;
  PleatPose pose;
  PleatFace face; /* the one that shows */
  size_t index;   /* in the paper */
  gboolean stays; /* in a fold, even its part beyond the line */
  guint hidden, height;
  guint first_hole, hole_count;
  guint first_crease, crease_count;
} Facet;

/* Holes that overlap are in different batches, because one even-odd path would fill them in again.
 * A facet's holes are sorted by batch. */
typedef struct {
  Point centre;
  guint batch;
} Hole;

typedef struct {
  Point from, to;
  PleatEdgeKind kind;
} Crease;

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
  gboolean has_flat_creases;
} Stack;

/* What a stack is made from. */
typedef struct {
  const PleatPaper *paper;
  PaperLook look;
  const GArray *creases; /* to show on the paper, as list_creases gives them; it may be NULL */
} StackSource;

/* Lays out the facets that are listed. */
Stack stack_lay_out (StackSource source, PleatVantage vantage, const PleatShownFacet *shown,
                     size_t count);

/* Lays out those that show. If `among` is not NULL, it flags the only facets that are there. */
Stack stack_survey (StackSource source, PleatVantage vantage, const bool *among);
void stack_clear (Stack *stack);

/* The part that a fold leaves on the line's normal side. Without a line, that is all of it. */
Outline facet_clip (const Facet *facet, const Line *keep);

/* Removes facets of which nothing would show, once they are clipped like that. */
void stack_drop_hidden (const Stack *stack, const Line *keep);

/* On the flat sheet, as seen from the front. */
GArray *list_creases (const PleatPaper *paper);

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
