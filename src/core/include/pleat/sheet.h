/* A sheet that is folded flat along the lines of a grid. It is a stack of facets, which are the
 * convex parts between its creases. paper.h adds folds along any line, and cuts.
 *
 * Lengths are in quarters of a cell, which makes every coordinate an integer. x runs right and y
 * down, from the top left of the frame: the smallest box on half-cell lines that holds the paper as
 * it now lies. "Flat" coordinates are those of the sheet as it first lay. */
#ifndef PLEAT_SHEET_H
#define PLEAT_SHEET_H

#include <pleat/common.h>

PLEAT_BEGIN_DECLS

#define PLEAT_UNIT 4        /* the side of a cell */
#define PLEAT_HALF_UNIT 2   /* folds and punches lie on multiples of this */
#define PLEAT_MAX_CORNERS 8 /* of a facet */

typedef struct PleatSheet PleatSheet;

typedef struct {
  int x, y;
} PleatPoint;

/* The frame's edges and corners, clockwise. Corners are the odd ones. */
typedef enum {
  PLEAT_RIGHT,
  PLEAT_BOTTOM_RIGHT,
  PLEAT_BOTTOM,
  PLEAT_BOTTOM_LEFT,
  PLEAT_LEFT,
  PLEAT_TOP_LEFT,
  PLEAT_TOP,
  PLEAT_TOP_RIGHT,
} PleatSide;

typedef enum {
  PLEAT_OVER,
  PLEAT_UNDER,
} PleatDirection;

typedef enum {
  PLEAT_FRONT, /* written `*` */
  PLEAT_BACK,  /* written `#` */
} PleatFace;

/* Folds an edge or a corner of the frame. `RO 1` is PLEAT_RIGHT, PLEAT_OVER and PLEAT_UNIT. */
typedef struct {
  PleatSide side;
  PleatDirection direction;
  int distance; /* from the edge; for a corner, from the corner along either edge */
} PleatFold;

/* The points p with normal.x * p.x + normal.y * p.y = offset. The normal points to the side that
 * moves. */
typedef struct {
  PleatPoint normal;
  int offset;
} PleatLine;

/* How a facet lies: its flat point p is at origin + p.x * across + p.y * down in the frame. */
typedef struct {
  PleatPoint origin, across, down;
} PleatPlacement;

typedef struct {
  size_t corner_count;
  PleatPoint corners[PLEAT_MAX_CORNERS]; /* where it lies, clockwise */
  PleatPlacement placement;
  PleatFace face_up;
} PleatFacet;

typedef enum {
  PLEAT_VIEW_TOP,    /* a character a cell: `*`, `#`, `.` for no paper, `+` for a mixture */
  PLEAT_VIEW_BACK,   /* the same, turned over left to right */
  PLEAT_VIEW_LAYERS, /* each cell's greatest thickness */
  PLEAT_VIEW_HOLES,  /* `ROW COLUMN` of each hole on the flat sheet */
} PleatView;

/* A flat sheet, front up. Fails with PLEAT_ERROR_SHEET_SIZE outside 1 to PLEAT_MAX_SHEET_SIZE. */
PLEAT_API PleatStatus pleat_sheet_new (int rows, int columns, PleatSheet **sheet);
PLEAT_API PleatStatus pleat_sheet_copy (const PleatSheet *sheet, PleatSheet **copy);
PLEAT_API void pleat_sheet_free (PleatSheet *sheet);

/* Folds every layer along the fold's line. The distance is a multiple of PLEAT_HALF_UNIT, from 0 up
 * to pleat_sheet_get_extent. That greatest distance turns the whole sheet over, and more is
 * PLEAT_ERROR_FOLD_TOO_FAR. */
PLEAT_API PleatStatus pleat_sheet_fold (PleatSheet *sheet, PleatFold fold);

/* Punches every layer that holds the point, borders included. Its coordinates are multiples of
 * PLEAT_HALF_UNIT. Fails with PLEAT_ERROR_PUNCH_MISSES where there is no paper. */
PLEAT_API PleatStatus pleat_sheet_punch (PleatSheet *sheet, PleatPoint point);

/* Gives the sheet the holes of another of the same size, in place of its own. If `from` is the same
 * sheet after more steps, the result shows it partly opened again. */
PLEAT_API PleatStatus pleat_sheet_copy_holes (PleatSheet *sheet, const PleatSheet *from);

/* The bottom right corner of the frame, and of the flat sheet. */
PLEAT_API PleatPoint pleat_sheet_get_frame (const PleatSheet *sheet);
PLEAT_API PleatPoint pleat_sheet_get_flat_size (const PleatSheet *sheet);

/* The greatest distance that a fold from this side can have. */
PLEAT_API int pleat_sheet_get_extent (const PleatSheet *sheet, PleatSide side);

/* The line that the fold would take on the paper as it now lies. */
PLEAT_API PleatLine pleat_sheet_get_fold_line (const PleatSheet *sheet, PleatFold fold);

/* How far the frame's top left is from where the flat sheet's top left lay. Folding the left column
 * over moves it PLEAT_UNIT to the right. Adding the drift to a point of the frame gives coordinates
 * in which paper that a fold does not move keeps its place. */
PLEAT_API PleatPoint pleat_sheet_get_drift (const PleatSheet *sheet);

/* Facets are numbered from the bottom of the stack. */
PLEAT_API size_t pleat_sheet_count_facets (const PleatSheet *sheet);
PLEAT_API PleatFacet pleat_sheet_get_facet (const PleatSheet *sheet, size_t index);

/* Whether the facet holds a point of the frame, borders included. */
PLEAT_API bool pleat_sheet_facet_holds (const PleatSheet *sheet, size_t index, PleatPoint point);

/* Whether a hole is centred on the flat point, which may be any point at all. */
PLEAT_API bool pleat_sheet_has_hole (const PleatSheet *sheet, PleatPoint flat);
PLEAT_API size_t pleat_sheet_count_holes (const PleatSheet *sheet);

/* From flat coordinates to the frame's, and back. */
PLEAT_API PleatPoint pleat_placement_apply (PleatPlacement placement, PleatPoint flat);
PLEAT_API PleatPoint pleat_placement_undo (PleatPlacement placement, PleatPoint point);

/* Every line of the text ends in a newline. */
PLEAT_API PleatStatus pleat_sheet_print (const PleatSheet *sheet, PleatView view, char **text);

PLEAT_END_DECLS

#endif
