/* The Sheet page's main canvas: the paper at the playhead, and the moves that pointer and keys make
 * on it. */
#pragma once

#include "item.h"
#include "scene-cache.h"
#include "sheet-hand.h"
#include "widgets/canvas.h"
#include "widgets/playhead.h"

typedef struct {
  PleatCanvas *canvas;
  PleatPlayhead *playhead;
  SceneCache *scenes;
  PleatSheetTools *tools;
  void (*make_move) (gpointer page, const PleatMove *move); /* which the paper may refuse */
  void (*aim_changed) (gpointer page);
  void (*touched_unfolded) (gpointer page); /* by a click or a drag, which makes no move there */
  void (*paint_over) (gpointer page, const Stage *stage); /* under the previews; may be NULL */
  gboolean hides_marks; /* of the faces, which would only clutter what `paint_over` adds */
  gpointer page;

  PleatJobQueue *checks; /* for the page, of moves that take a while to try */
  gboolean shows_back;   /* of the unfolded paper, until the playhead moves */
  gboolean is_dragging;
  Point drag_start, drag_end;
  gboolean is_carrying; /* a grid fold */
  Carry carry;
  SheetHand hand;
  double first_angle;   /* of the fold that is in the air */
  double dropped_angle; /* the same for a fold that the page has yet to make */
} SheetView;

/* The fields down to `page` are the caller's to set. */
void sheet_view_attach (SheetView *view);
void sheet_view_clear (SheetView *view);

/* Takes the canvas back from the scissors or the shaped punch. */
void sheet_view_take_canvas (SheetView *view);

/* Paper that is still moving comes to rest at once, where it was going. Says if it was moving. */
gboolean sheet_view_cut_motion_short (const SheetView *view);

/* The keyboard's cursor. */
void sheet_view_paint_cursor (const Stage *stage, Point point);

/* The state that the playhead is at or heading for. */
SheetScene *sheet_view_get_scene (SheetView *view);

/* The same, unless the paper is being unfolded. That only looks inside: moves are made on the
 * folded paper, and it is what is exported. */
SheetScene *sheet_view_get_folded_scene (SheetView *view);

/* Whether the paper on show is about to give way to another, so that no move can be made on it. */
gboolean sheet_view_is_busy (const SheetView *view);

gboolean sheet_view_holds_paper (const SheetView *view);

/* The grid step that a click or Enter would take now. */
gboolean sheet_view_get_aimed_step (SheetView *view, PleatStep *step);
