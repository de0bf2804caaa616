/* What the two benchmarks of frames share. */
#pragma once

#include "sheet/snap.h"

enum {
  FRAMES = 31 /* that are timed in one step */
};

/* A canvas as large as a window's, and what a frame on it may cost. */
typedef struct {
  Stage stage;
  double budget_at_limits;
} Screen;

/* In milliseconds. A step's first frame costs its layout too, so it is the sum that is judged. */
typedef struct {
  double frame, layout;
} Cost;

/* A spot of the paper in the hand, and where the pointer has carried it. */
typedef struct {
  Screen *screen;
  SheetScene *scene;
  PleatVerb verb;
  Grip grip;
  Snapper *snapper;
  Point pointer;
  gboolean is_fold; /* the paper allows it */
} Drag;

/* Prints a heading, and the time of the rectangles that the budget is measured by. */
Screen screen_open (const char *heading);

/* Clears the screen. The bounds fill that share of it, at no more than the `largest` scale. */
const Stage *screen_begin_frame (Screen *screen, Box bounds, Size fill, double largest);

/* As the sheet page shows its paper. */
const Stage *screen_begin_sheet (Screen *screen, Box bounds);

/* How far a step has come in one of its FRAMES. */
double get_progress (int frame);

void print_cost (const char *name, Cost cost, double limit);

/* For time_median: all that the window does when the pointer moves to a new fold. */
void drag_paint (gpointer data, int run);
