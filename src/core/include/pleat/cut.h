/* Scissors and shaped punches. A cut takes away all the paper inside its outline, through every
 * layer. Where the rest falls into pieces, only one of them stays.
 *
 * Facets are convex, so one that is cut becomes several, which meet at seams. See patch.h for the
 * shapes that they make together. */
#ifndef PLEAT_CUT_H
#define PLEAT_CUT_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

/* Later releases add shapes at the end. */
typedef enum {
  PLEAT_PUNCH_ROUND,
  PLEAT_PUNCH_SQUARE,
  PLEAT_PUNCH_TRIANGLE,
  PLEAT_PUNCH_HEART,
  PLEAT_PUNCH_STAR,
  PLEAT_PUNCH_MOON,
} PleatPunchShape;

/* Writes the outline of a punch that is `size` across and turned clockwise, and returns how many
 * corners it has. There must be room for PLEAT_MAX_CUT_CORNERS. */
PLEAT_API size_t pleat_punch_trace (PleatPunchShape shape, PleatSpot centre, double size,
                                    double degrees, PleatSpot *corners);

/* Writes an outline on the desk as a move, wherever it starts. That may take one more corner. It
 * fails as pleat_move_new_cut does, and with PLEAT_ERROR_CUTS_NOTHING or _CUTS_EVERYTHING if the
 * outline never passes over paper. */
PLEAT_API PleatStatus pleat_paper_express_cut (const PleatPaper *paper, const PleatSpot *desk,
                                               size_t count, PleatMove **cut);

/* The same for a line that was drawn by hand, with any number of points. It is simplified, so that
 * it strays by about `roughness`. A line from the desk, across the paper and off it again parts the
 * paper as scissors would. Any other is closed, and only its largest loop counts. */
PLEAT_API PleatStatus pleat_paper_express_stroke (const PleatPaper *paper, const PleatSpot *desk,
                                                  size_t count, double roughness, PleatMove **cut);

/* Where each of a cut's spots lies on the desk. Fails with PLEAT_ERROR_CUT_STARTS_OFF_PAPER. */
PLEAT_API PleatStatus pleat_paper_place_cut (const PleatPaper *paper, const PleatMove *cut,
                                             PleatSpot *desk);

typedef enum {
  PLEAT_OFFCUT_ALL,   /* all the paper that a cut takes away */
  PLEAT_OFFCUT_LOOSE, /* the pieces outside its outline, any of which could be kept instead */
} PleatOffcut;

/* What falls away, as it lay. It may be in pieces, so it is only to be looked at. It is NULL if
 * there is none. Fails just as making the cut would. */
PLEAT_API PleatStatus pleat_paper_new_offcut (const PleatPaper *paper, const PleatMove *cut,
                                              PleatOffcut which, PleatPaper **offcut);

PLEAT_API bool pleat_paper_is_cut (const PleatPaper *paper);

/* Takes from the paper what has been cut from `later`, as unfolding that would show. `later` must
 * be this same paper after more moves. */
PLEAT_API PleatStatus pleat_paper_copy_cuts (PleatPaper *paper, const PleatPaper *later);

PLEAT_END_DECLS

#endif
