/* The outline of one layer of paper. That of cut paper may be concave and have holes. */
#pragma once

#include "stage.h"

/* A corner, and the side that starts there. */
typedef struct {
  Point at;
  PleatRim rim; /* what kind of side it is */
  guint next;   /* the index of the corner where the side ends */
} Corner;

typedef struct {
  Corner *corners; /* loop after loop */
  guint count;
} Outline;

/* These two are on the desk. `among` is as for pleat_paper_trace_patch. */
Outline outline_of_patch (const PleatPaper *paper, PleatPatch patch, const bool *among);
Outline outline_of_panel (const PleatPaper *paper, PleatPatch panel, const bool *among);
Outline outline_copy (const Outline *outline);
void outline_clear (Outline *outline);

/* An empty array of Outline, which clears those that it is given. */
GArray *outlines_new (void);

/* The colour of a side of that kind. */
Colour rim_get_colour (PleatRim rim, FaceColours colours);

/* The part on the side that the normal points to. Its new sides are edges. */
Outline outline_clip (const Outline *outline, Line line);

/* Where the side that starts at a corner ends. */
static inline Point
outline_get_end (const Outline *outline, guint corner)
{
  return outline->corners[outline->corners[corner].next].at;
}

Box outline_get_bounds (const Outline *outline);

/* The average of its corners. */
Point outline_get_centre (const Outline *outline);

/* Positive if the loops round paper run clockwise. */
double outline_measure_area (const Outline *outline);

double outline_measure_length (const Outline *outline);

/* How far inside a point is. Outside that is negative. */
double outline_measure_depth (const Outline *outline, Point point);

/* Whether the point is inside by more than `margin`. That is quicker to tell than how far. */
gboolean outline_surrounds (const Outline *outline, Point point, double margin);

/* Borders included. */
gboolean outline_holds (const Outline *outline, Point point);

/* Fails unless the outline is one convex loop with few enough corners for a Polygon. */
gboolean outline_get_polygon (const Outline *outline, Polygon *polygon);

/* These add an outline to the path: one that is in the view, and one that is on the desk. */
void outline_trace (cairo_t *cr, const Outline *outline);
void outline_trace_on (const Stage *stage, const Outline *outline);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outline, outline_clear)
