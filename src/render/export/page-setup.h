/* The user's choices about paper. */
#pragma once

#include "geometry.h"

#define MM_PER_INCH 25.4
#define PAGE_MARGIN 6.35 /* narrow enough for three IBM cards and a ruler on Letter */
#define LEAST_SCALE_PERCENT 90
#define MOST_SCALE_PERCENT 110
#define MOST_OFFSET 5 /* in millimetres; within the margin, so that nothing leaves the page */
#define PLACES_ON_A_SHEET 10 /* of business cards */
#define MOST_COPIES 100
#define LEAST_SHEET_SIDE 10
#define MOST_SHEET_SIDE 2000
#define DEFAULT_SHEET_SIDE 150 /* the usual origami paper */

typedef enum {
  PAPER_A4,
  PAPER_LETTER,
  PAPER_CARD, /* each page is the size of its picture */
} Paper;

typedef struct {
  Paper paper;
  double scale;           /* 1, or the correction for a printer that shrinks */
  guint copies;           /* of each picture */
  gboolean outlines;      /* holes are not filled, to save ink */
  double sheet_side;      /* the longer one of a sheet before it is folded or cut, in millimetres */
  gboolean pattern_only;  /* a cutter leaves out all that a bought blank card has already */
  gboolean pilot_holes;   /* a cutter only marks each hole, for a hand punch to finish */
  Point offset;           /* moves all that is on a page, for a printer that is off-centre */
  gboolean is_perforated; /* business cards tear apart, and need no lines to cut along */
  guint places_used;      /* on the first perforated sheet, by cards that have been torn off */
} PageSetup;

/* By Paper, ending in NULL. */
extern const char *const paper_names[];

/* The locale's paper at true size. */
PageSetup page_setup_default (void);

/* The paper, or the locale's for PAPER_CARD: for what cannot do without a real sheet. */
Paper paper_in_use (Paper paper);
Size paper_get_size (Paper paper);

/* "50 × 40 mm (1.97 × 1.57 in)" */
char *describe_size (Size size);
