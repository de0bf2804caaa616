/* The Strip page's two canvases: the open strip, and the strip from the side at the playhead. */
#pragma once

#include "strip/profile-paint.h"
#include "widgets/canvas.h"
#include "widgets/playhead.h"

typedef struct {
  PleatCanvas *ribbon, *side;
  PleatPlayhead *playhead;
  void (*choose_crease) (gpointer page, size_t index, gboolean alternate);
  void (*aim_changed) (gpointer page);
  gpointer page;

  PleatStrip *strip; /* with the folds that the playhead runs through */
  Profile *profiles[2];
} StripView;

/* The fields down to `page` are the caller's to set. */
void strip_view_attach (StripView *view);
void strip_view_clear (StripView *view);

/* Takes the strip over. The caller then resets the playhead. */
void strip_view_load (StripView *view, PleatStrip *strip);

/* The index of the crease that is aimed at on the open strip, or NO_CREASE. */
size_t strip_view_get_aimed_crease (StripView *view);
