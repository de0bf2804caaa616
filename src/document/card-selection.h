/* A selected part of a card, and the edits that it takes.
 *
 * A part that is moved hovers over the card. The holes beneath it are remembered, and come back
 * when it moves on. They are lost for good only when the selection changes, or the card is edited
 * in another way. */
#pragma once

#include "item.h"

/* All zeros is an empty selection. */
typedef struct {
  PleatCardArea area;
  /* These are set only while the part hovers. */
  PleatMotif *part;
  PleatMotif *ground; /* the whole card's holes, without the part */
} CardSelection;

gboolean card_selection_is_empty (const CardSelection *selection);
gboolean card_selection_holds (const CardSelection *selection, int row, int column);

/* Selects as much of the area as is on the card. */
void card_selection_set (CardSelection *selection, const PleatCard *card, PleatCardArea area);
void card_selection_clear (CardSelection *selection);

/* The edits below need a selection that is not empty. */

/* The part stops at the card's edge. */
void card_selection_move (CardSelection *selection, PleatCard *card, int down, int right);

/* Leaves the part where it is, and makes a copy of it hover. */
void card_selection_duplicate (CardSelection *selection, PleatCard *card);

/* Applies a change, such as pleat_motif_invert, to the part. */
void card_selection_change (CardSelection *selection, PleatCard *card,
                            void (*change) (PleatMotif *part));

/* Closes every hole in the part. */
void card_selection_mend (CardSelection *selection, PleatCard *card);

/* Takes the part over, and makes it hover as near to the selection's top left as it fits. It fails
 * for a part that is larger than the card. */
gboolean card_selection_paste (CardSelection *selection, PleatCard *card, PleatMotif *part,
                               GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CardSelection, card_selection_clear)
