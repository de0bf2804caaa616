#include <pleat/common.h>

/* It is one long switch, so that the compiler reports a status without words. */
const char *
pleat_status_describe (PleatStatus status) // NOLINT(readability-function-size)
{
  switch (status) {
  case PLEAT_OK:
    return "success";
  case PLEAT_ERROR_NO_MEMORY:
    return "out of memory";
  case PLEAT_ERROR_ARGUMENT:
    return "invalid argument";
  case PLEAT_ERROR_STOPPED:
    return "stopped";
  case PLEAT_ERROR_SHEET_SIZE:
    return "sheet size out of range";
  case PLEAT_ERROR_CARD_SIZE:
    return "card size out of range";
  case PLEAT_ERROR_STEP_LIMIT:
    return "too many steps";
  case PLEAT_ERROR_CREASE_LIMIT:
    return "number of creases out of range";
  case PLEAT_ERROR_ITEM_LIMIT:
    return "too many items";
  case PLEAT_ERROR_TEXT_LIMIT:
    return "text too long";
  case PLEAT_ERROR_FOLD_TOO_FAR:
    return "fold beyond the paper";
  case PLEAT_ERROR_PUNCH_MISSES:
    return "punch misses the paper";
  case PLEAT_ERROR_CREASES_CLASH:
    return "fold lays equal creases on each other";
  case PLEAT_ERROR_NO_SUCH_PLACE:
    return "no such place";
  case PLEAT_ERROR_NOT_UTF8:
    return "text is not UTF-8";
  case PLEAT_ERROR_NO_ITEMS:
    return "text holds no item";
  case PLEAT_ERROR_EXPECTED_SIZE:
    return "expected rows and columns";
  case PLEAT_ERROR_EXPECTED_STEP_COUNT:
    return "expected the number of steps";
  case PLEAT_ERROR_EXPECTED_CARD_COUNT:
    return "expected the number of cards";
  case PLEAT_ERROR_EXPECTED_STEP:
    return "expected a step";
  case PLEAT_ERROR_EXPECTED_HALVES:
    return "expected a multiple of 0.5, not below 0";
  case PLEAT_ERROR_EXPECTED_CREASE:
    return "expected U or D";
  case PLEAT_ERROR_STEP_COUNT:
    return "number of steps disagrees with the lines after it";
  case PLEAT_ERROR_CARD_COUNT:
    return "number of cards disagrees with the lines after it";
  case PLEAT_ERROR_NOT_ON_KEYPUNCH:
    return "character is not in the keypunch's code";
  case PLEAT_ERROR_EXPECTED_STITCH:
    return "expected x, - or .";
  case PLEAT_ERROR_MOTIF_TOO_WIDE:
    return "motif is wider than the card";
  case PLEAT_ERROR_MOTIF_UNEVEN:
    return "motif's rows differ in width";
  case PLEAT_ERROR_MOTIF_TOO_LONG:
    return "motif has too many rows";
  case PLEAT_WARNING_LINE_CUT:
    return "text past the last column left off";
  case PLEAT_WARNING_MOTIF_NOT_REPEATED:
    return "motif's width does not divide the card's";
  case PLEAT_WARNING_TITLE:
    return "title skipped";
  case PLEAT_ERROR_NO_PAPER_THERE:
    return "point is not on the paper";
  case PLEAT_ERROR_POINTS_TOGETHER:
    return "two points lie together";
  case PLEAT_ERROR_POINT_ON_LINE:
    return "first point lies on the line";
  case PLEAT_ERROR_PASSES_THROUGH:
    return "paper would pass through itself";
  case PLEAT_ERROR_CANNOT_REVERSE:
    return "flap cannot be reversed";
  case PLEAT_ERROR_FACET_LIMIT:
    return "too many facets";
  case PLEAT_ERROR_HOLE_LIMIT:
    return "too many holes";
  case PLEAT_ERROR_EXPECTED_FREE_FOLD:
    return "expected a fold to a point or along a line";
  case PLEAT_ERROR_EXPECTED_TURN:
    return "expected an angle";
  case PLEAT_ERROR_EXPECTED_CUT:
    return "expected three or more corners";
  case PLEAT_ERROR_UNCLEAR_COMMAS:
    return "commas could be read in two ways";
  case PLEAT_ERROR_CORNERS_TOGETHER:
    return "two corners lie together";
  case PLEAT_ERROR_CUT_STARTS_OFF_PAPER:
    return "first corner is not on the paper";
  case PLEAT_ERROR_CORNER_LIMIT:
    return "too many corners";
  case PLEAT_ERROR_OUTLINE_CROSSES:
    return "outline crosses itself";
  case PLEAT_ERROR_CUTS_NOTHING:
    return "outline cuts nothing";
  case PLEAT_ERROR_CUTS_EVERYTHING:
    return "outline cuts everything";
  case PLEAT_ERROR_NOTHING_TO_KEEP:
    return "no paper is left at the point to keep";
  case PLEAT_ERROR_EXPECTED_OCTAL:
    return "expected four octal digits a column";
  case PLEAT_ERROR_CARD_FULL:
    return "no room on the card";
  case PLEAT_ERROR_NOT_A_QUESTION:
    return "not a few folds and then a few punches";
  case PLEAT_ERROR_TOO_FEW_CHOICES:
    return "too few wrong answers";
  case PLEAT_ERROR_TARGET_SIZE:
    return "target size out of range";
  case PLEAT_ERROR_TARGET_UNEVEN:
    return "target's rows differ in width";
  case PLEAT_ERROR_EXPECTED_CELL:
    return "expected x or -";
  case PLEAT_ERROR_UNWRITTEN_CELLS:
    return "gaps in place of -";
  case PLEAT_ERROR_NO_HOLE:
    return "target has no hole";
  }
  return "unknown status";
}
