/* The Strip page's two canvases: the open strip, and the strip from the side at the playhead. */
#pragma once

#include "strip/curve.h"
#include "strip/profile-paint.h"
#include "widgets/canvas.h"
#include "widgets/playhead.h"

typedef enum {
  MODE_SOLUTION,
  MODE_PUZZLE, /* the user folds it */
  MODE_BLANK,  /* the user's folds make the letters */
  MODE_ANGLE,
  MODE_COUNT,
} StripMode;

/* Creases to point out, by index. Each may be NO_CREASE. */
typedef struct {
  size_t hint;
  size_t clash[2];
} StripMarks;

typedef struct {
  PleatCanvas *ribbon, *side;
  PleatPlayhead *playhead;
  void (*choose_crease) (gpointer page, size_t index, gboolean alternate);
  void (*aim_changed) (gpointer page);
  gpointer page;

  StripMode mode;
  StripMarks marks;
  double degrees;
  PleatStrip *strip; /* with the folds that the playhead runs through */
  Profile *profiles[2];
  Profile *folded; /* after all of them */
  Curve *curve;
  gboolean *is_blank;
} StripView;

/* The fields down to `page` are the caller's to set. */
void strip_view_attach (StripView *view);
void strip_view_clear (StripView *view);

/* Takes the strip over. The caller then resets the playhead. */
void strip_view_load (StripView *view, PleatStrip *strip, StripMode mode);
void strip_view_set_degrees (StripView *view, double degrees);
void strip_view_set_marks (StripView *view, StripMarks marks);

/* The creases still to fold at the step that the playhead is at or heading for. */
PleatSpan strip_view_get_span (StripView *view);

/* The index of the crease that is aimed at on either canvas, or NO_CREASE. */
size_t strip_view_get_aimed_crease (StripView *view);

/* Whether the crease's letter is hidden at present. */
gboolean strip_view_hides_letter (StripView *view, size_t index);
