/* The Sheet page's main canvas: the paper at the playhead, and the step that a hand means. */
#pragma once

#include "sheet-reel.h"
#include "sheet/sheet-pick.h"
#include "widgets/canvas.h"
#include "widgets/playhead.h"

typedef struct {
  PleatCanvas *canvas;
  PleatPlayhead *playhead;
  SheetReel *reel;
  Tool tool;
  void (*take_step) (gpointer page, PleatStep step);
  void (*aim_changed) (gpointer page);
  void (*touched_unfolded) (gpointer page); /* by a click or a drag, which takes no step there */
  gpointer page;

  gboolean shows_back; /* of the unfolded paper, until the playhead moves */
  Point drag_start, drag_end;
  gboolean is_carrying;
  Carry carry;
  double first_angle; /* of the fold that is in the air */
} SheetView;

/* The fields down to `page` are the caller's to set. */
void sheet_view_attach (SheetView *view);

/* The state that the playhead is at or heading for. */
SheetScene *sheet_view_get_scene (SheetView *view);

/* The step that a click or Enter would take now. */
gboolean sheet_view_get_aimed_step (SheetView *view, PleatStep *step);
