/* A motif is rows of holes on no card: a chart, or a part of a card that has been picked up. Here
 * too is what knitters ask of a card: whether its motif repeats cleanly, and where its yarn floats.
 */
#ifndef PLEAT_MOTIF_H
#define PLEAT_MOTIF_H

#include <pleat/card.h>

PLEAT_BEGIN_DECLS

typedef struct PleatMotif PleatMotif;

/* A motif without holes. Fails with PLEAT_ERROR_CARD_SIZE unless it has 1 to
 * PLEAT_MAX_KNITTING_ROWS rows and 1 to PLEAT_MAX_CARD_SIZE columns. */
PLEAT_API PleatStatus pleat_motif_new (int rows, int columns, PleatMotif **motif);
PLEAT_API void pleat_motif_free (PleatMotif *motif);

PLEAT_API int pleat_motif_get_rows (const PleatMotif *motif);
PLEAT_API int pleat_motif_get_columns (const PleatMotif *motif);

/* Off the motif there are no holes, and none can be made. */
PLEAT_API bool pleat_motif_has_hole (const PleatMotif *motif, int row, int column);
PLEAT_API void pleat_motif_set_hole (PleatMotif *motif, int row, int column, bool punched);

/* Mirror swaps left and right, and Flip top and bottom. */
PLEAT_API void pleat_motif_invert (PleatMotif *motif);
PLEAT_API void pleat_motif_mirror (PleatMotif *motif);
PLEAT_API void pleat_motif_flip (PleatMotif *motif);

/* A line of `x` and `-` for each row. */
PLEAT_API PleatStatus pleat_motif_print (const PleatMotif *motif, char **text);

/* The holes in an area, which may reach past the card's edge. */
PLEAT_API PleatStatus pleat_card_get_part (const PleatCard *card, PleatCardArea area,
                                           PleatMotif **part);

/* Replaces the holes under the part, whose top left lies at the row and column. What lands where
 * the card has no place is dropped. */
PLEAT_API PleatStatus pleat_card_put_part (PleatCard *card, const PleatMotif *part, int row,
                                           int column);
PLEAT_API void pleat_card_clear_part (PleatCard *card, PleatCardArea area);

/* Gives the card the motif's rows and holes. The motif is repeated across if its width divides the
 * card's, and otherwise stands once at the left. Fails with PLEAT_ERROR_MOTIF_TOO_WIDE or
 * PLEAT_ERROR_CARD_SIZE. */
PLEAT_API PleatStatus pleat_card_set_motif (PleatCard *card, const PleatMotif *motif);

/* The smallest area that holds every hole and whose width divides the card's. For a card without
 * holes it is the whole card. */
PLEAT_API PleatCardArea pleat_card_find_motif (const PleatCard *card);

/* A length for a card that repeats a motif of `motif_rows`: the least multiple of it that is no
 * shorter than the card and long enough to close into a loop. If the stock allows none so long, it
 * is the longest multiple that it does allow. */
PLEAT_API int pleat_card_suggest_rows (const PleatCard *card, int motif_rows);

/* A card is closed into a loop and knitted again and again, so its top meets its bottom at the
 * join. The fabric also repeats it across, so its sides meet. A motif breaks at those places unless
 * the card holds a whole number of it: one of 5 rows breaks on a card of 36, and not on one of
 * 40. */
typedef struct {
  int motif_rows;     /* of a motif that breaks at the join, or 0 */
  int better_rows;    /* the nearest length of card that closes and would not break it */
  int motif_columns;  /* of a motif that breaks at the side, or 0 */
  int better_columns; /* the nearest width of motif that would not break */
} PleatBreaks;

/* The breaks that pleat_card_repeat would leave. */
PLEAT_API PleatBreaks pleat_card_foresee_breaks (const PleatCard *card, PleatCardArea motif,
                                                 int rows);

/* The breaks in the card as it is. Its motif is guessed from the holes, so it must be there twice
 * in full, or three times on a symmetric card. A card that is too short to close has no join
 * yet. */
PLEAT_API PleatBreaks pleat_card_find_breaks (const PleatCard *card);

/* The width nearest to `width` that divides `columns`, and the larger of two that are as near. */
PLEAT_API int pleat_motif_suggest_width (int width, int columns);

/* A float is a run of stitches in one colour, behind which the other yarn hangs loose. It may go on
 * from the last column to the first. */
typedef struct {
  int column, length;
} PleatFloat;

/* Writes the row's floats that are longer than `longest`, from the left, and returns how many there
 * are. `floats` has room for one at each column. A row of one colour has none, since one yarn knits
 * it. */
PLEAT_API int pleat_card_find_floats (const PleatCard *card, int row, int longest,
                                      PleatFloat *floats);

PLEAT_END_DECLS

#endif
