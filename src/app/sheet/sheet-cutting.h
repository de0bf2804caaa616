/* The Sheet page's main canvas while the scissors or a shaped punch are in hand. It takes the
 * canvas over from the view, and gives it back for the other tools and for unfolded paper. */
#pragma once

#include "cut-preview.h"
#include "loose-pieces.h"
#include "scissors.h"
#include "sheet-view.h"

typedef struct {
  SheetView *view;
  /* These are called with the view's page. */
  void (*replace_cut) (gpointer page, const PleatMove *cut); /* the step that was taken last */
  void (*refuse) (gpointer page, PleatStatus cause);

  Cutter cutter; /* the one in hand */
  CutPreview preview;
  Scissors scissors;
  LoosePieces loose;
  Landmarks landmarks; /* for the punch, found when they are first needed */
  Point drag_end;

  /* A cut is tried once a frame, however often the pointer moves. These say how that went. */
  guint trial_tick;
  Point tried_aim;
  gboolean aims_at_loose_piece;
  PleatStatus refusal;
  gboolean hides_result;
} SheetCutting;

/* The fields down to `refuse` are the caller's to set. */
void sheet_cutting_attach (SheetCutting *cutting, PleatCanvas *preview);
void sheet_cutting_clear (SheetCutting *cutting);

/* To be called for each new state of the paper. A line that was begun is forgotten. */
void sheet_cutting_show_state (SheetCutting *cutting);

/* Takes back the last corner, and says if a line had been begun. */
gboolean sheet_cutting_take_back (SheetCutting *cutting);

/* For a class that is to guess it. */
void sheet_cutting_hide_result (SheetCutting *cutting, gboolean hides);
