/* Limits and statuses. */
#ifndef PLEAT_COMMON_H
#define PLEAT_COMMON_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PLEAT_API __attribute__ ((visibility ("default")))
#else
#define PLEAT_API
#endif

#ifdef __cplusplus
#define PLEAT_BEGIN_DECLS extern "C" {
#define PLEAT_END_DECLS }
#else
#define PLEAT_BEGIN_DECLS
#define PLEAT_END_DECLS
#endif

PLEAT_BEGIN_DECLS

#define PLEAT_MAX_SHEET_SIZE 100 /* rows, and columns */
#define PLEAT_MAX_STEPS 1000     /* of one plan */
#define PLEAT_MAX_CREASES 65535  /* of one strip */
#define PLEAT_MAX_CARD_SIZE 100  /* rows, and columns, of a grid card */
#define PLEAT_MAX_KNITTING_ROWS 1000
#define PLEAT_MAX_REWARD_SPOTS 30     /* that can be drawn; as text a reward card is like a grid */
#define PLEAT_MAX_LABEL_LENGTH 200    /* characters of a card's title or text */
#define PLEAT_MAX_QUESTIONS 100       /* of one quiz */
#define PLEAT_MAX_ITEMS 100000        /* sheets, strips or cards in one text */
#define PLEAT_MAX_TEXT_BYTES 67108864 /* 64 MiB */

/* Later releases add statuses at the end, and never renumber one. */
typedef enum {
  PLEAT_OK,
  PLEAT_ERROR_NO_MEMORY,
  PLEAT_ERROR_ARGUMENT, /* a value that the function's comment rules out */
  PLEAT_ERROR_STOPPED,  /* the caller asked to stop */

  PLEAT_ERROR_SHEET_SIZE,
  PLEAT_ERROR_CARD_SIZE,
  PLEAT_ERROR_STEP_LIMIT,
  PLEAT_ERROR_CREASE_LIMIT,
  PLEAT_ERROR_ITEM_LIMIT,
  PLEAT_ERROR_TEXT_LIMIT,

  PLEAT_ERROR_FOLD_TOO_FAR,
  PLEAT_ERROR_PUNCH_MISSES,
  PLEAT_ERROR_CREASES_CLASH,
  PLEAT_ERROR_NO_SUCH_PLACE,

  PLEAT_ERROR_NOT_UTF8,
  PLEAT_ERROR_NO_ITEMS,
  PLEAT_ERROR_EXPECTED_SIZE,
  PLEAT_ERROR_EXPECTED_STEP_COUNT,
  PLEAT_ERROR_EXPECTED_CARD_COUNT,
  PLEAT_ERROR_EXPECTED_STEP,
  PLEAT_ERROR_EXPECTED_HALVES,
  PLEAT_ERROR_EXPECTED_CREASE,
  PLEAT_ERROR_STEP_COUNT, /* the count disagrees with the lines after it */
  PLEAT_ERROR_CARD_COUNT,
  PLEAT_ERROR_NOT_ON_KEYPUNCH,
  PLEAT_ERROR_EXPECTED_STITCH,
  PLEAT_ERROR_MOTIF_TOO_WIDE,
  PLEAT_ERROR_MOTIF_UNEVEN,
  PLEAT_ERROR_MOTIF_TOO_LONG,

  /* Warnings are never returned: they go to a reader's PleatWarningFunc. */
  PLEAT_WARNING_TITLE,
  PLEAT_WARNING_LINE_CUT,
  PLEAT_WARNING_MOTIF_NOT_REPEATED,

  /* Errors of free moves. */
  PLEAT_ERROR_NO_PAPER_THERE,
  PLEAT_ERROR_POINTS_TOGETHER,
  PLEAT_ERROR_POINT_ON_LINE,
  PLEAT_ERROR_PASSES_THROUGH, /* a reverse fold, wherever it splits the flap */
  PLEAT_ERROR_CANNOT_REVERSE, /* the flap is a single layer */
  PLEAT_ERROR_FACET_LIMIT,
  PLEAT_ERROR_HOLE_LIMIT,
  PLEAT_ERROR_EXPECTED_FREE_FOLD,
  PLEAT_ERROR_EXPECTED_TURN,
  PLEAT_ERROR_EXPECTED_CUT,
  PLEAT_ERROR_UNCLEAR_COMMAS, /* they could be decimal marks, or stand between X and Y */
  PLEAT_ERROR_CORNER_LIMIT,
  PLEAT_ERROR_CORNERS_TOGETHER,
  PLEAT_ERROR_CUT_STARTS_OFF_PAPER,
  PLEAT_ERROR_OUTLINE_CROSSES, /* or touches itself */
  PLEAT_ERROR_CUTS_NOTHING,
  PLEAT_ERROR_CUTS_EVERYTHING,
  PLEAT_ERROR_NOTHING_TO_KEEP, /* the cut leaves no paper at the spot to keep */

  /* Errors of decks. */
  PLEAT_ERROR_EXPECTED_OCTAL, /* after `~raw`: four digits for each column */
  PLEAT_ERROR_CARD_FULL,

  /* Errors of questions. */
  PLEAT_ERROR_NOT_A_QUESTION,
  PLEAT_ERROR_TOO_FEW_CHOICES,

  /* Errors of targets. */
  PLEAT_ERROR_TARGET_SIZE,
  PLEAT_ERROR_TARGET_UNEVEN,
  PLEAT_ERROR_EXPECTED_CELL,
  PLEAT_ERROR_UNWRITTEN_CELLS,
  PLEAT_ERROR_NO_HOLE,
} PleatStatus;

/* A short English phrase, in static storage. */
PLEAT_API const char *pleat_status_describe (PleatStatus status);

PLEAT_END_DECLS

#endif
