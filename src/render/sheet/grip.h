/* Which spot of which layer a pointer takes hold of. */
#pragma once

#include "landmarks.h"

/* A spot of one layer, in the hand or about to be. */
typedef struct {
  Point at;                 /* on the desk */
  PleatSpot flat;           /* the same spot on the flat sheet */
  guint layer, layer_count; /* which of the layers there it is, from 0, and their number */
  gboolean is_landmark;
} Grip;

/* Takes the landmark or edge within `reach` of the point, or else the paper right under it. Layers
 * count from the vantage, and a number past the last means the last. */
gboolean grip_find (SheetScene *scene, const Landmarks *landmarks, Point point, double reach,
                    PleatVantage vantage, guint layer, Grip *grip);

/* Tips that lie side by side, like a crane's neck and tail, meet at one place and are all on top.
 * Of those, this takes the one that lies towards the point. Returns whether the grip changed. */
gboolean grip_choose_side (const SheetScene *scene, PleatVantage vantage, Point towards,
                           Grip *grip);

/* The sides of every facet that holds the spot, as an array of Segment. */
GArray *grip_list_sides (const SheetScene *scene, const Grip *grip);

/* Over the painted paper: a ring at the spot, and the outline of its layer. */
void grip_paint (const Stage *stage, const SheetScene *scene, const Grip *grip);
