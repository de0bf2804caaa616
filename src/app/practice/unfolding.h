/* Opens a question's sheet one fold at a time, at the learner's pace. */
#pragma once

#include <adwaita.h>
#include <pleat/question.h>

#define PLEAT_TYPE_UNFOLDING (pleat_unfolding_get_type ())
G_DECLARE_FINAL_TYPE (PleatUnfolding, pleat_unfolding, PLEAT, UNFOLDING, AdwBin)

/* Starts with the paper folded and punched. */
void pleat_unfolding_show (PleatUnfolding *self, const PleatQuestion *question);

/* Opens all the folds without being asked. */
void pleat_unfolding_play (PleatUnfolding *self);
