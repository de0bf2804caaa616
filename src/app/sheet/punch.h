/* A shaped punch, held over the paper. */
#pragma once

#include "sheet/landmarks.h"

typedef struct {
  PleatPunchShape shape;
  double size; /* as a part of the flat sheet's, so that it suits paper of any number of cells */
  double degrees;
  Point centre;
} Punch;

/* A punch that is nearly on a corner or an edge goes exactly there. It also leans as an edge does,
 * so that a hole across a fold opens as one whole shape. `pixel` is the length of one. */
Punch punch_snap (Punch punch, const Landmarks *landmarks, double pixel);

PleatStatus punch_express (Punch punch, const PleatPaper *paper, PleatMove **cut);

/* Adds its outline to the path. */
void punch_trace (Punch punch, const Stage *stage, const PleatPaper *paper);

/* Adds a polygon on the desk to the path. */
void trace_spots (cairo_t *cr, Camera camera, const PleatSpot *spots, size_t count);
