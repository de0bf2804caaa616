/* The Yoshizawa–Randlett signs, which steps and the legend share. Points are in the view. */
#pragma once

#include "stage.h"

/* In the legend's order. */
typedef enum {
  SIGN_OVER,
  SIGN_UNDER,
  SIGN_CREASE,
  SIGN_OLD_CREASE,
  SIGN_PUSH,
  SIGN_OPEN,
  SIGN_SPOTS,
  SIGN_X_RAY,
  SIGN_TURN_OVER,
  SIGN_TURN,
  SIGN_CUT,
  SIGN_PUNCH,
  SIGN_CLOSER,
  SIGN_COUNT,
} Sign;

typedef guint SignSet;

#define SIGN_BIT(sign) ((SignSet) 1 << (sign))

typedef enum {
  ARROW_OVER,           /* a full head */
  ARROW_BEHIND,         /* a hollow half head */
  ARROW_THERE_AND_BACK, /* it returns to its tail */
  ARROW_OPEN,           /* hollow from end to end */
} ArrowKind;

/* It arches to its left by `arch` times its length, or to its right if that is negative. */
void sign_draw_arrow (cairo_t *cr, ArrowKind kind, Point from, Point to, double arch);
void sign_draw_fold_line (const Stage *stage, PleatCrease crease, Point from, Point to);

/* The spot that moves, and where it lands. */
void sign_draw_dot (cairo_t *cr, Point centre);
void sign_draw_ring (cairo_t *cr, Point centre);

/* Each points along `way`, whose length is its size. */
void sign_draw_push (cairo_t *cr, Point tip, Point way);
void sign_draw_scissors (cairo_t *cr, Point tip, Point way);
void sign_draw_turn_over (cairo_t *cr, Point centre, Point way);
void sign_draw_closer (cairo_t *cr, Point centre, Point way);

/* Clockwise. The angle is written in it, if there is room. */
void sign_draw_turn (cairo_t *cr, Point centre, double radius, double degrees);

/* These use up the path. */
void sign_stroke_x_ray (cairo_t *cr);
void sign_stroke_old_crease (cairo_t *cr);
void sign_stroke_cut (cairo_t *cr);
void sign_fill_waste (cairo_t *cr);
