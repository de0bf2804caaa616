/* A second model of the sheet, which shares no code with the library. It follows sample points,
 * sixteen to a cell, through every fold, and knows nothing of facets. */
#pragma once

#include <glib.h>

typedef struct SheetModel SheetModel;

typedef enum {
  MODEL_WHOLE_EDGE_FOLDS,
  MODEL_ALL_STEPS, /* with corners, half units and punches */
} ModelSteps;

SheetModel *sheet_model_new (int rows, int columns);
void sheet_model_free (SheetModel *model);

/* Takes a step that fits, and returns it as it is written in a file. */
char *sheet_model_take_random_step (SheetModel *model, GRand *random, ModelSteps steps);
void sheet_model_turn_over (SheetModel *model);

char *sheet_model_print_top (const SheetModel *model);
char *sheet_model_print_layers (const SheetModel *model);
char *sheet_model_print_holes (const SheetModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SheetModel, sheet_model_free)
