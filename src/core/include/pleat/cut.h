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

/* Makes the move that cuts along an outline, whose corners are given on the desk. A move must start
 * on the paper, so it may have one corner more than the outline. Fails as pleat_move_new_cut does,
 * and with PLEAT_ERROR_CUTS_NOTHING or _CUTS_EVERYTHING if the outline never passes over paper. */
PLEAT_API PleatStatus pleat_paper_express_cut (const PleatPaper *paper, const PleatSpot *desk,
                                               size_t count, PleatMove **cut);

/* Makes the move that cuts along a line that was drawn by hand, with any number of points. Points
 * are left out as long as the line strays by no more than about `roughness`. A line that starts
 * beside the paper, crosses it and ends beside it again parts the paper as scissors would. Any
 * other line is closed into an outline, and if it crosses itself only its largest loop counts. */
PLEAT_API PleatStatus pleat_paper_express_stroke (const PleatPaper *paper, const PleatSpot *desk,
                                                  size_t count, double roughness, PleatMove **cut);

/* Writes where each of a cut's corners lies on the desk. `desk` has room for pleat_move_count_spots
 * of them. Fails with PLEAT_ERROR_CUT_STARTS_OFF_PAPER. */
PLEAT_API PleatStatus pleat_paper_place_cut (const PleatPaper *paper, const PleatMove *cut,
                                             PleatSpot *desk);

typedef enum {
  PLEAT_OFFCUT_ALL,   /* all the paper that a cut takes away */
  PLEAT_OFFCUT_LOOSE, /* the pieces outside its outline, any of which could be kept instead */
} PleatOffcut;

/* The paper that a cut would take away, lying where it does now, or NULL if there is none. It may
 * be in several pieces, so it can be drawn and measured but must not be given moves. Fails just as
 * making the cut would. */
PLEAT_API PleatStatus pleat_paper_new_offcut (const PleatPaper *paper, const PleatMove *cut,
                                              PleatOffcut which, PleatPaper **offcut);

/* Makes the cut once, for both the paper after it and all that it takes away. */
PLEAT_API PleatStatus pleat_paper_cut_apart (const PleatPaper *paper, const PleatMove *cut,
                                             PleatPaper **kept, PleatPaper **offcut);

PLEAT_API bool pleat_paper_is_cut (const PleatPaper *paper);

/* Gives the paper the cuts of `later`, which must be this same paper after more moves. The result
 * is what one would see on opening `later` as far as this paper's state. */
PLEAT_API PleatStatus pleat_paper_copy_cuts (PleatPaper *paper, const PleatPaper *later);

PLEAT_END_DECLS

#endif
