/* A picture for a screen that is painted from front to back: everything goes underneath what is
 * there already. A pixel that has become opaque is finished, so filling a thousand shapes that lie
 * on each other costs little more than filling the top one. Points are in the view. */
#pragma once

#include "outline.h"
#include "stage.h"

typedef struct Underlay Underlay;

/* What lies outside the box is left out. */
Underlay *underlay_new (const Stage *stage, Box box);

/* A pattern that varies from pixel to pixel. */
typedef struct {
  Colour colour;
  gconstpointer data;

  /* Sets the ink, from 0 to 255, of a few pixels in a row. `first` is the centre of the first, and
   * all of `inks` start as 0. */
  void (*measure_ink) (gconstpointer data, Point first, double spacing, int count, guint8 *inks);
} InkPattern;

/* The colour must be opaque, and `pattern` may be NULL. A pixel is filled whole if its centre is
 * inside, so only a stroke along the outline makes the border smooth. */
void underlay_fill (Underlay *self, const Outline *outline, Colour colour,
                    const InkPattern *pattern);

/* For lines a few pixels wide at most. */
void underlay_stroke (Underlay *self, Segment segment, Colour colour, double width);

/* The same in whole pixels, which is several times quicker. The colour must be opaque. */
void underlay_stroke_roughly (Underlay *self, Segment segment, Colour colour, double width);

/* What is painted between these two has the holes, an array of Disc. Fills get a rim around each,
 * out to `rim_size` times its radius. */
void underlay_begin_holes (Underlay *self, GArray *holes, Colour rim, double rim_size);
void underlay_end_holes (Underlay *self);

/* Paints the shape of all that is opaque so far on the stage, in one colour and moved aside. */
void underlay_cast_shadow (const Underlay *self, Point offset, Colour colour);

/* These free the underlay. The first paints it on its stage, and the second paints the stage's
 * source wherever the underlay has something. */
void underlay_finish (Underlay *self);
void underlay_finish_as_mask (Underlay *self);
