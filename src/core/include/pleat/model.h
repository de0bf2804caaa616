/* A model is a sheet's size and its moves, with a name and a choice of paper. It is to PleatPaper
 * what a plan is to PleatSheet. */
#ifndef PLEAT_MODEL_H
#define PLEAT_MODEL_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

typedef struct PleatModel PleatModel;

/* A model without moves or a name, on grid paper. Sizes are those of pleat_sheet_new. */
PLEAT_API PleatStatus pleat_model_new (int rows, int columns, PleatModel **model);
PLEAT_API PleatStatus pleat_model_new_from_plan (const PleatPlan *plan, PleatModel **model);

/* Copies everything but the moves after the first `move_count`. */
PLEAT_API PleatStatus pleat_model_copy (const PleatModel *model, size_t move_count,
                                        PleatModel **copy);
PLEAT_API void pleat_model_free (PleatModel *model);

/* Adds a copy of the move, up to PLEAT_MAX_STEPS. Whether it fits the paper shows when the model is
 * followed. */
PLEAT_API PleatStatus pleat_model_append (PleatModel *model, const PleatMove *move);

/* After either change, later moves may no longer fit the paper. The first that does not is removed
 * too, with all that follow it. */
PLEAT_API PleatStatus pleat_model_remove_move (PleatModel *model, size_t index);
PLEAT_API PleatStatus pleat_model_resize (PleatModel *model, int rows, int columns);

PLEAT_API int pleat_model_get_rows (const PleatModel *model);
PLEAT_API int pleat_model_get_columns (const PleatModel *model);
PLEAT_API size_t pleat_model_count_moves (const PleatModel *model);

/* The move belongs to the model, and is valid until the model changes. */
PLEAT_API const PleatMove *pleat_model_get_move (const PleatModel *model, size_t index);
PLEAT_API bool pleat_model_has_free_moves (const PleatModel *model);

/* Makes the paper as it is after the first `move_count` moves. */
PLEAT_API PleatStatus pleat_model_follow (const PleatModel *model, size_t move_count,
                                          PleatPaper **paper);

/* Prints the size and the moves, as pleat_reader_next_model reads them. The name and the choice of
 * paper are left out. */
PLEAT_API PleatStatus pleat_model_print (const PleatModel *model, char **text);

/* The name is UTF-8 of at most PLEAT_MAX_LABEL_LENGTH characters, and is empty at first. */
PLEAT_API PleatStatus pleat_model_set_name (PleatModel *model, const char *name);
PLEAT_API const char *pleat_model_get_name (const PleatModel *model);

/* Plain paper has a colour on each face in place of the grid. It folds just the same. */
PLEAT_API void pleat_model_set_plain (PleatModel *model, bool is_plain);
PLEAT_API bool pleat_model_is_plain (const PleatModel *model);

/* As 0xRRGGBB. Higher bits are ignored. */
PLEAT_API void pleat_model_set_colour (PleatModel *model, PleatFace face, unsigned long colour);
PLEAT_API unsigned long pleat_model_get_colour (const PleatModel *model, PleatFace face);

PLEAT_END_DECLS

#endif
