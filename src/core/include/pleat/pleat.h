/* libpleat folds sheets, solves strips of creases and punches cards. Start with paper.h, strip.h or
 * card.h.
 *
 * These rules hold for every function:
 *
 * - One that can fail returns a PleatStatus. After a failure its objects are unchanged and it has
 *   handed out nothing. Any that allocates can fail with PLEAT_ERROR_NO_MEMORY.
 * - What comes back through a `**` parameter is the caller's: an object goes to its _free
 *   function, which accepts NULL, and text or an array goes to free().
 * - Pointers are not NULL and indices are in range, unless the function says otherwise.
 * - There is no global state, an object that is passed as const is only read, and a copy shares
 *   nothing with its original. So threads may share an object as long as none changes it.
 * - Nothing prints, exits or depends on the locale.
 */
#ifndef PLEAT_PLEAT_H
#define PLEAT_PLEAT_H

#include <pleat/card.h>
#include <pleat/common.h>
#include <pleat/cut.h>
#include <pleat/flap.h>
#include <pleat/keypunch.h>
#include <pleat/ladder.h>
#include <pleat/mesh.h>
#include <pleat/model.h>
#include <pleat/motif.h>
#include <pleat/move.h>
#include <pleat/paper.h>
#include <pleat/patch.h>
#include <pleat/pattern.h>
#include <pleat/plan.h>
#include <pleat/question.h>
#include <pleat/quiz.h>
#include <pleat/reader.h>
#include <pleat/sheet.h>
#include <pleat/stock.h>
#include <pleat/strip.h>
#include <pleat/survey.h>
#include <pleat/target.h>

#endif
