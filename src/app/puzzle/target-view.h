/* A canvas on which the pointer and the keys draw a target's holes. */
#pragma once

#include "widgets/canvas.h"

typedef struct {
  PleatCanvas *canvas;
  void (*changed) (gpointer page); /* by the user's hand */
  gpointer page;
  PleatTarget target;
  guint64 repairs; /* the cells to mark, where one change would make the target possible */

  gboolean is_dragging;
  guint64 holes_before; /* when the drag began */
} TargetView;

/* The fields down to `repairs` are the caller's to set. */
void target_view_attach (TargetView *view);

/* After the caller has changed the target or its repairs. */
void target_view_refresh (TargetView *view);
