/* The Sheet page's choice of what the pointer does.
 *
 * Signal: "changed". */
#pragma once

#include "punch.h"
#include "sheet/sheet-pick.h"

#include <adwaita.h>

#define PLEAT_TYPE_SHEET_TOOLS (pleat_sheet_tools_get_type ())
G_DECLARE_FINAL_TYPE (PleatSheetTools, pleat_sheet_tools, PLEAT, SHEET_TOOLS, AdwBin)

typedef enum {
  CUTTER_NONE,
  CUTTER_SCISSORS,
  CUTTER_PUNCH, /* a shaped one; the grid's own is an aim of the grid */
} Cutter;

/* It cuts, or it folds along any line, or else `grid` says what it does. */
typedef struct {
  Cutter cutter;
  Punch punch;
  gboolean is_free;
  Tool grid;
  PleatVerb verb;
  PleatReach reach;
  guint layer; /* from 0, on the side that the flap goes to */
} SheetTool;

SheetTool pleat_sheet_tools_get (PleatSheetTools *self);

/* Scissors that are put down give their place to Over. */
void pleat_sheet_tools_hold_scissors (PleatSheetTools *self, gboolean holds);

/* Plain paper has no grid to fold on. */
void pleat_sheet_tools_set_plain (PleatSheetTools *self, gboolean is_plain);
gboolean pleat_sheet_tools_offer_any_line (PleatSheetTools *self);
void pleat_sheet_tools_set_layer (PleatSheetTools *self, guint layer);

/* For a puzzle: puts away all but grid folds on these lines and the grid's punch, and takes Over.
 */
void pleat_sheet_tools_keep_to_grid (PleatSheetTools *self, PleatFoldLines lines);

/* Chooses the grid's tool that takes this step. */
void pleat_sheet_tools_take_for_step (PleatSheetTools *self, PleatStep step);
