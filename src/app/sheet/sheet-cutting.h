/* The Sheet page's main canvas while the scissors or a shaped punch are in hand. It takes the
 * canvas over from the view, and gives it back for the other tools and for unfolded paper. */
#pragma once

#include "cut-preview.h"
#include "loose-pieces.h"
#include "scissors.h"
#include "sheet-view.h"

typedef struct {
  SheetView *view;
  /* These are called with the view's page. The first is for the step that was taken last, which was
   * made on `before`. */
  void (*replace_cut) (gpointer page, SheetScene *before, const PleatMove *cut);
  void (*refuse) (gpointer page, PleatStatus cause);

  Cutter cutter; /* the one in hand */
  CutPreview preview;
  Scissors scissors;
  LoosePieces loose;
  PleatJobQueue *loose_search;
  Landmarks landmarks; /* for the punch, found when they are first needed */
  Point drag_end;

  /* A cut is tried once a frame, however often the pointer moves. These say how that went. */
  guint trial_tick;
  Point tried_aim;
  gboolean aims_at_loose_piece;
  PleatStatus line_fault; /* why the line is no cut at all, whatever the paper */
  gboolean hides_result;
} SheetCutting;

/* The fields down to `refuse` are the caller's to set. */
void sheet_cutting_attach (SheetCutting *cutting, PleatCanvas *preview);
void sheet_cutting_clear (SheetCutting *cutting);

/* To be called for each new state of the paper. A line that was begun is forgotten. */
void sheet_cutting_show_state (SheetCutting *cutting);

/* To be called once the paper after a new cut is on show, so that loose pieces can be offered. */
void sheet_cutting_follow_cut (SheetCutting *cutting, SheetScene *before, const PleatMove *cut);

/* Why the cut that is being aimed cannot be made, or PLEAT_OK. */
PleatStatus sheet_cutting_get_refusal (const SheetCutting *cutting);

/* Takes back the last corner, and says if a line had been begun. */
gboolean sheet_cutting_take_back (SheetCutting *cutting);

/* For a class of pupils that is to guess the opened result. */
void sheet_cutting_hide_result (SheetCutting *cutting, gboolean hides);
