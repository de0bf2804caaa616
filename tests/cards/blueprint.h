/* Where a card's holes belong, in millimetres, worked out from the figures in docs/cards.md with no
 * help from the layout. */
#pragma once

#include "geometry.h"

typedef struct {
  Size size;
  GArray *holes; /* of Box */
} Blueprint;

/* A line of holes down each side. */
typedef struct {
  double size, from_side, from_end;
} SideHoles;

typedef struct {
  const char *stock;
  int stitches, joining_rows;
  double width, hole, ends_narrower;
  Size pitch;
  Point first;
  SideHoles drive, clip;
} Knitting;

enum {
  KNIT24,
  KNIT12,
  KNIT30,
  KNIT40,
  KNITTING_COUNT
};

extern const Knitting knittings[KNITTING_COUNT];

/* Rows of the stock's full width. Their motif is three rows long, and has no symmetry. */
char *make_knitting_pattern (const Knitting *knitting, int rows);

/* A pattern is lines of `x` and `-`. */
Blueprint blueprint_of_ibm (const char *pattern);
Blueprint blueprint_of_knitting (const Knitting *knitting, const char *pattern, double hole_size);

/* Without side holes or joining rows. */
Blueprint blueprint_of_pattern (const Knitting *knitting, const char *pattern, double hole_size);

/* These have every place punched. The reward card has two rows of five. */
Blueprint blueprint_of_grid (int rows, int columns, double pitch);
Blueprint blueprint_of_reward (Size size);

/* A quarter turn clockwise. */
void blueprint_turn (Blueprint *blueprint);

void blueprint_clear (Blueprint *blueprint);

/* Adds the card's holes to those expected on a page, where its top left is at `origin`. */
void blueprint_place (const Blueprint *blueprint, Point origin, double scale, GArray *holes);

/* Adds a test for each knitting stock, which gets its Knitting. */
void add_knitting_tests (const char *path, GTestDataFunc test);

GArray *boxes_new (void);

/* Each hole must be found once, with its centre and every side within the tolerance, and no other
 * hole may be. */
void assert_holes (const GArray *found, const GArray *expected, double tolerance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Blueprint, blueprint_clear)
