/* The strip from the side, with every crease opened to the same angle. Content units are panels. */
#pragma once

#include "stage.h"

#define FLAT_DEGREES 180.0

typedef struct {
  guint count;
  Point *corners;
  Box bounds;
} Curve;

/* At 0 degrees the creases are shut, and at FLAT_DEGREES the strip is straight. */
Curve *curve_new (const PleatStrip *strip, double degrees);
void curve_free (Curve *curve);
void curve_paint (const Stage *stage, const Curve *curve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Curve, curve_free)
