/* A hand that folds along any line: it takes hold of a spot, carries it, and lets go. The pointer
 * and the keys both move it. The library says whether the fold is possible. */
#pragma once

#include "job.h"
#include "sheet-tools.h"
#include "sheet/motion.h"
#include "sheet/snap.h"

typedef struct {
  void (*changed) (gpointer data); /* a fold that took a while to try has been tried */
  gpointer data;
  PleatJobQueue *trials;

  SheetScene *scene;
  Landmarks landmarks;
  gboolean has_grip; /* there is paper to take hold of, or it is held */
  Grip grip;
  PleatVantage vantage; /* from which its layer was counted */
  Snapper *snapper;     /* while it is held */
  Point openings[8];    /* where the held spot goes if an earlier fold is opened */
  guint opening_count;

  /* What letting go would do. There is no fold until the spot has moved, and no motion if the paper
   * refuses the fold. On thick paper the motion lags a little behind the fold. */
  Snap snap;
  PleatMove *fold;
  Motion *motion;
  PleatStatus refusal;
  char *label;
} SheetHand;

void sheet_hand_init (SheetHand *hand, void (*changed) (gpointer data), gpointer data);
void sheet_hand_clear (SheetHand *hand);

/* Lets go if the scene is another than before. */
void sheet_hand_set_scene (SheetHand *hand, SheetScene *scene);

/* These take the length of a pixel, in cells. With `is_exact` nothing snaps. */
void sheet_hand_hover (SheetHand *hand, SheetTool tool, Point point, double pixel,
                       gboolean is_exact);
void sheet_hand_carry (SheetHand *hand, SheetTool tool, Point point, double pixel,
                       gboolean is_exact);

/* Takes hold of what it hovers over, if anything. */
void sheet_hand_take_hold (SheetHand *hand);
void sheet_hand_let_go (SheetHand *hand);

static inline gboolean
sheet_hand_is_holding (const SheetHand *hand)
{
  return hand->snapper != NULL;
}

/* Where an arrow key leads: the next spot to hold, or the next place to lay it. */
Point sheet_hand_find_next (const SheetHand *hand, Point from, Point direction);

/* Paints the paper too, with a carried flap at this angle. */
void sheet_hand_paint (const SheetHand *hand, const Stage *stage, double angle);
