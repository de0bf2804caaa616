/* A target is a picture of holes, to be made by folding a sheet and punching it once. */
#ifndef PLEAT_TARGET_H
#define PLEAT_TARGET_H

#include <pleat/card.h>
#include <pleat/plan.h>

#include <stdint.h>

PLEAT_BEGIN_DECLS

#define PLEAT_MAX_TARGET_SIZE 8 /* rows, and columns */

/* The bit of `holes` for the cell in a row and column, both counted from 0. */
#define PLEAT_TARGET_HOLE(row, column) (UINT64_C (1) << (PLEAT_MAX_TARGET_SIZE * (row) + (column)))

typedef struct {
  int rows, columns;
  uint64_t holes;
} PleatTarget;

/* The lines that a puzzle allows folds on. */
typedef enum {
  PLEAT_LINES_ALL,   /* those of every grid fold */
  PLEAT_LINES_WHOLE, /* only those through the corners of cells */
} PleatFoldLines;

/* How a sheet's holes differ from a target's. */
typedef struct {
  size_t missing, extra;
} PleatFaults;

/* Called now and then during a search. So far the search has shown that the target needs at least
 * `least_folds`, and has looked at `positions` ways for the paper to lie. Returning true stops it,
 * with PLEAT_ERROR_STOPPED. */
typedef bool (*PleatTargetWatchFunc) (int least_folds, uint64_t positions, void *data);

/* Fails with PLEAT_ERROR_TARGET_SIZE, with PLEAT_ERROR_NO_HOLE, and with PLEAT_ERROR_ARGUMENT for a
 * hole off the sheet. The searches below begin with this check. */
PLEAT_API PleatStatus pleat_target_check (PleatTarget target);

/* Makes a target of the card's size and holes. Fails as pleat_target_check does. */
PLEAT_API PleatStatus pleat_target_from_card (const PleatCard *card, PleatTarget *target);

/* The target at another size, without the holes that fall off. The size must be within the
 * limit. */
PLEAT_API PleatTarget pleat_target_resize (PleatTarget target, int rows, int columns);

/* Whether a hole is centred on a point of the flat sheet, which may be any point at all. */
PLEAT_API bool pleat_target_has_hole (PleatTarget target, PleatPoint flat);
PLEAT_API PleatFaults pleat_target_compare (PleatTarget target, const PleatSheet *sheet);

/* Rows of `x` and `-`, as pleat_reader_next_target reads them. */
PLEAT_API PleatStatus pleat_target_print (PleatTarget target, char **text);

/* Whether a fold of the sheet as it now lies is on one of these lines. */
PLEAT_API bool pleat_fold_lines_allow (PleatFoldLines lines, const PleatSheet *sheet,
                                       PleatFold fold);

/* Makes a plan of the fewest grid folds and one punch that leaves exactly the target's holes. It
 * gives PLEAT_OK and NULL if there is no such plan. Which of several shortest answers it takes is
 * the same on every run, but may change between releases. It uses under 600 MiB. `watch` may be
 * NULL. */
PLEAT_API PleatStatus pleat_target_solve (PleatTarget target, PleatFoldLines lines,
                                          PleatTargetWatchFunc watch, void *watch_data,
                                          PleatPlan **plan);

/* As pleat_target_solve, among the plans that begin with the steps of `start`. Fails with
 * PLEAT_ERROR_ARGUMENT unless `start` has the target's size, and only folds that `lines` allows. */
PLEAT_API PleatStatus pleat_target_solve_from (PleatTarget target, PleatFoldLines lines,
                                               const PleatPlan *start, PleatTargetWatchFunc watch,
                                               void *watch_data, PleatPlan **plan);

/* Finds the cells where adding or removing that one hole gives a target that can be solved, and
 * sets their bits in `cells`. Each such target is searched in turn, so the `least_folds` that
 * `watch` gets can fall again. */
PLEAT_API PleatStatus pleat_target_find_repairs (PleatTarget target, PleatFoldLines lines,
                                                 PleatTargetWatchFunc watch, void *watch_data,
                                                 uint64_t *cells);

PLEAT_END_DECLS

#endif
