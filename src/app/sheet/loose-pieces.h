/* The pieces that the last cut parted from the paper. Any of them can still be kept instead. */
#pragma once

#include "sheet/sheet-scene.h"

/* All zeros is none. */
typedef struct {
  SheetScene *before; /* the paper that was cut */
  PleatMove *cut;
  SheetScene *pieces;
} LoosePieces;

/* Keeps a reference to the scenes. `pieces` is what the cut leaves loose on `before`. */
LoosePieces loose_pieces_new (SheetScene *before, const PleatMove *cut, SheetScene *pieces);
void loose_pieces_clear (LoosePieces *loose);

/* The same cut, but keeping the piece at a desk point. It is NULL if there is none, or if the paper
 * that stayed is there too. */
PleatMove *loose_pieces_keep (const LoosePieces *loose, const SheetScene *stayed, Point point);

/* As ghosts, to go under the paper that stayed. */
void loose_pieces_paint (const LoosePieces *loose, const Stage *stage, gboolean is_pointed_at);
