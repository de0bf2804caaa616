/* One numbered picture of the instructions. Points are on the desk. */
#pragma once

#include "fold-reading.h"
#include "signs.h"

#define PANEL_ASPECT 1.35 /* a view's width for each unit of its height */

typedef enum {
  PANEL_FOLD,
  PANEL_TURN_OVER,
  PANEL_TURN,
  PANEL_REMOVE, /* all the punches and cuts in a row */
  PANEL_IDLE,   /* a fold that moves no paper */
  PANEL_OPEN,   /* a model with holes is unfolded at its end */
  PANEL_DONE,
} PanelKind;

typedef struct {
  PanelKind kind;
  size_t first_move, end_move;
  Box view;           /* the part of the desk that holds the paper and where it goes */
  Box detail;         /* a smaller square to show in its place, if `has_detail` */
  gboolean is_closer; /* the view is smaller than the one before */
  gboolean has_detail;

  FoldReading fold; /* of a fold or a turn over */
  double degrees;   /* of a turn: clockwise, from -180 to 180 */
  GArray *punches;  /* of a removal: the Point of each punch, */
  GPtrArray *cuts;  /* and an array of PleatSpot for each cut */
} Panel;

/* Fits the view to the paper's bounds. The view before it had `last_height`, or that is 0. */
void panel_choose_view (Panel *panel, Box paper, double last_height);

/* The signs that it is drawn with, and that the legend must explain. */
SignSet panel_get_signs (const Panel *panel);
