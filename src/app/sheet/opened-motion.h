/* A step on paper that is being unfolded, and so has the cuts of later steps already. Those may
 * have taken the very spots that a fold names, or changed the frame that it is measured from. */
#pragma once

#include "sheet/motion.h"

/* `original` is the paper that the fold or turn was made on. This returns NULL if the cuts have
 * left nothing of the fold to show. */
Motion *opened_motion_new (SheetScene *opened, const PleatPaper *original, const PleatMove *move);
