/* A model's states as a film: the scenes around a position, kept while they are wanted. */
#pragma once

#include "item.h"
#include "sheet/sheet-scene.h"

typedef struct SheetReel SheetReel;

SheetReel *sheet_reel_new (void);
void sheet_reel_free (SheetReel *reel);

/* Keeps the scenes that the new model has in common with the old. */
void sheet_reel_load (SheetReel *reel, PleatItem *item);

/* Until it is closed or loaded again, earlier states keep the holes, cuts and creases that the
 * sheet has after `step_count` steps, as real paper does when it is unfolded. */
void sheet_reel_open (SheetReel *reel, guint step_count);
void sheet_reel_close (SheetReel *reel);
gboolean sheet_reel_is_open (const SheetReel *reel);

/* The sheet that an open reel is opening. */
const PleatPaper *sheet_reel_get_folded (const SheetReel *reel);

/* For a playhead: in an opened reel, a punch or a cut has nothing to show. */
gboolean sheet_reel_skips (gpointer reel, guint step);

/* The flat sheet with the holes and creases of a state. The caller frees it. */
SheetScene *sheet_reel_make_opened (SheetReel *reel, guint step_count);

/* The state after `step_count` steps. It lasts until three other states have been asked for. */
SheetScene *sheet_reel_get_scene (SheetReel *reel, guint step_count);

/* The same, or if it ends in cuts, the state before the first of those. */
SheetScene *sheet_reel_get_uncut_scene (SheetReel *reel, guint step_count);

/* A step, counted from 0, in the user's language. */
const char *sheet_reel_get_words (SheetReel *reel, guint step);

/* What the camera should hold at a position, and the frame there. */
Box sheet_reel_get_bounds (SheetReel *reel, double position);
void sheet_reel_paint (SheetReel *reel, const Stage *stage, double position, double first_angle);

/* Bounds that hold still while the paper is being cut. */
Box sheet_reel_get_uncut_bounds (SheetReel *reel, double position);
