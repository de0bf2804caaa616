/* Paper that takes moves of every kind, and lies flat after each. It is a stack of facets, which
 * are the convex parts between its creases.
 *
 * Lengths are in cells, with x to the right and y down. A spot has two sets of coordinates: "flat"
 * on the sheet as it first lay, and "desk" where it lies now. At first they are the same, and paper
 * that a move leaves alone keeps its place on the desk. If the right half of a 4 × 4 sheet is
 * folded over, the flat spot 4, 0 lies at 0, 0 on the desk. */
#ifndef PLEAT_PAPER_H
#define PLEAT_PAPER_H

#include <pleat/move.h>
#include <pleat/survey.h>

PLEAT_BEGIN_DECLS

/* These two hold once the paper has taken a free move. */
#define PLEAT_MAX_FACETS 20000
#define PLEAT_MAX_HOLES 50000

#define PLEAT_HOLE_RADIUS 0.3

typedef struct PleatPaper PleatPaper;

/* A box on the desk. */
typedef struct {
  double left, top, right, bottom;
} PleatFrame;

/* The line of a fold: the desk points p with normal.x * p.x + normal.y * p.y = offset. The normal
 * has length 1, and points to the side that moves. */
typedef struct {
  PleatSpot normal;
  double offset;
} PleatHinge;

/* How a facet lies: its flat spot p is at origin + p.x * across + p.y * down on the desk. */
typedef struct {
  PleatSpot origin, across, down;
} PleatPose;

/* One spot in both sets of coordinates. */
typedef struct {
  PleatSpot flat, desk;
} PleatPlace;

#define PLEAT_NO_FACET ((size_t) -1)

/* Sizes are those of pleat_sheet_new. */
PLEAT_API PleatStatus pleat_paper_new (int rows, int columns, PleatPaper **paper);
PLEAT_API PleatStatus pleat_paper_copy (const PleatPaper *paper, PleatPaper **copy);
PLEAT_API void pleat_paper_free (PleatPaper *paper);

/* Grid steps fail as in sheet.h. A free fold can fail with PLEAT_ERROR_NO_PAPER_THERE,
 * _POINTS_TOGETHER, _POINT_ON_LINE, _PASSES_THROUGH or _CANNOT_REVERSE, a cut with
 * PLEAT_ERROR_CUT_STARTS_OFF_PAPER, _CUTS_NOTHING, _CUTS_EVERYTHING or _NOTHING_TO_KEEP, and any
 * move with PLEAT_ERROR_FACET_LIMIT or _HOLE_LIMIT. No move tears: a flap takes along all that is
 * joined to it. */
PLEAT_API PleatStatus pleat_paper_make_move (PleatPaper *paper, const PleatMove *move);

/* The same as making the move on a copy, but quicker. */
PLEAT_API PleatStatus pleat_paper_new_after (const PleatPaper *paper, const PleatMove *move,
                                             PleatPaper **after);

/* Gives the paper the round holes of another of the same size, in place of its own. If that is the
 * same paper after more moves, the result shows it partly opened again. */
PLEAT_API PleatStatus pleat_paper_copy_holes (PleatPaper *paper, const PleatPaper *from);

/* The smallest box on half-cell lines that holds the paper. Grid steps are measured from it. */
PLEAT_API PleatFrame pleat_paper_get_frame (const PleatPaper *paper);

/* The smallest box that holds the paper, without rounding. */
PLEAT_API PleatFrame pleat_paper_get_bounds (const PleatPaper *paper);

/* The width and the height of the sheet as it first lay. */
PLEAT_API PleatSpot pleat_paper_get_flat_size (const PleatPaper *paper);

/* The greatest distance that a grid fold from this side can have. Like that distance, it is in
 * quarters of a cell. */
PLEAT_API int pleat_paper_get_extent (const PleatPaper *paper, PleatSide side);

/* Where on the desk a grid fold and a grid punch would be. */
PLEAT_API PleatHinge pleat_paper_get_grid_hinge (const PleatPaper *paper, PleatFold fold);
PLEAT_API PleatSpot pleat_paper_get_grid_point (const PleatPaper *paper, PleatPoint point);

/* Facets are numbered from the bottom of the stack. */
PLEAT_API size_t pleat_paper_count_facets (const PleatPaper *paper);
PLEAT_API PleatPose pleat_paper_get_pose (const PleatPaper *paper, size_t facet);

/* Each of these two returns how many there are, and writes no more than `room` of them. */

/* A facet's corners on the desk, clockwise. */
PLEAT_API size_t pleat_paper_get_corners (const PleatPaper *paper, size_t facet, PleatSpot *corners,
                                          size_t room);

/* The desk centres of the holes that cut into a facet's patch (patch.h). */
PLEAT_API size_t pleat_paper_get_holes (const PleatPaper *paper, size_t facet, PleatSpot *centres,
                                        size_t room);

/* The holes of the whole sheet, and the flat centre of each, by row and then by column. */
PLEAT_API size_t pleat_paper_count_holes (const PleatPaper *paper);
PLEAT_API PleatStatus pleat_paper_list_holes (const PleatPaper *paper, PleatSpot **centres);

/* Whether the facet holds a desk point, borders included. */
PLEAT_API bool pleat_paper_facet_holds (const PleatPaper *paper, size_t facet, PleatSpot desk);

/* Where a flat spot now lies. It is false if there is no paper there. */
PLEAT_API bool pleat_paper_locate (const PleatPaper *paper, PleatSpot flat, PleatSpot *desk);

/* The patches (patch.h) to paint from one side, farthest first, each named by its first facet.
 * Those left out are hidden. After a free move some hidden ones may stay in the list, and `hidden`
 * and `height` are only estimates. If `among` is not NULL, it has a flag for each facet, and the
 * facets whose flag is false are taken not to be there. */
PLEAT_API PleatStatus pleat_paper_survey (const PleatPaper *paper, PleatVantage vantage,
                                          const bool *among, PleatShownFacet **shown,
                                          size_t *count);

/* As pleat_sheet_print. Holes are rounded to three decimals. */
PLEAT_API PleatStatus pleat_paper_print (const PleatPaper *paper, PleatView view, char **text);

/* From flat coordinates to the desk's, and back. */
PLEAT_API PleatSpot pleat_pose_apply (PleatPose pose, PleatSpot flat);
PLEAT_API PleatSpot pleat_pose_undo (PleatPose pose, PleatSpot desk);
PLEAT_API PleatFace pleat_pose_get_face_up (PleatPose pose);

PLEAT_END_DECLS

#endif
