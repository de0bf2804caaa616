/* A question shows a sheet being folded and punched, and five ways that it might look when opened.
 * One is right. Each of the others comes from opening it with a slip at one or two of the folds. */
#ifndef PLEAT_QUESTION_H
#define PLEAT_QUESTION_H

#include <pleat/model.h>
#include <pleat/quiz.h>

PLEAT_BEGIN_DECLS

#define PLEAT_QUESTION_MAX_SIZE 10 /* rows, and columns */
#define PLEAT_QUESTION_MAX_FOLDS 4
#define PLEAT_QUESTION_MAX_PUNCHES 4
#define PLEAT_QUESTION_MAX_CORNERS 40 /* of a cut */

typedef struct PleatQuestion PleatQuestion;
typedef struct PleatQuizMaker PleatQuizMaker;

/* Later releases add to these two at their ends. */
typedef enum {
  PLEAT_STYLE_HOLES,  /* round holes, by level */
  PLEAT_STYLE_EXAM,   /* round holes in one mix of difficulty, as in admission tests */
  PLEAT_STYLE_SHAPES, /* shaped holes and notches, by level */
} PleatQuizStyle;

typedef enum {
  PLEAT_SLIP_NONE,
  PLEAT_SLIP_LEFT_OUT,     /* the fold is not opened */
  PLEAT_SLIP_MOVED,        /* the holes go across the fold, and none stays behind */
  PLEAT_SLIP_OVER_NOTHING, /* a hole is copied from where there was no paper */
  PLEAT_SLIP_WRONG_LINE,
  PLEAT_SLIP_NOT_MIRRORED, /* a shape's copy faces the same way */
  PLEAT_SLIP_TURNED,       /* it is upside down instead */
} PleatSlip;

/* What is gone from the paper. With one corner it is a round hole of PLEAT_HOLE_RADIUS there. */
typedef struct {
  const PleatSpot *corners;
  size_t count;
} PleatGap;

/* Makes questions on a 4 × 4 sheet, without end. None has the folds of an earlier one while others
 * are left. Levels are as in quiz.h, and level 0 has a single fold; an exam takes no notice of it.
 * The same arguments give the same questions on every machine, though not in every release. */
PLEAT_API PleatStatus pleat_quiz_maker_new (uint64_t seed, PleatQuizStyle style, int level,
                                            PleatQuizMaker **maker);
PLEAT_API void pleat_quiz_maker_free (PleatQuizMaker *maker);

/* After a failure the maker can go on, though perhaps with other questions than it would have. */
PLEAT_API PleatStatus pleat_quiz_maker_next (PleatQuizMaker *maker, PleatQuestion **question);

/* Makes a question of any model that is folds through all layers and then punches or cuts, within
 * the limits above. Otherwise it fails with PLEAT_ERROR_NOT_A_QUESTION, and with
 * PLEAT_ERROR_TOO_FEW_CHOICES if slips give no four wrong answers that can be told apart. */
PLEAT_API PleatStatus pleat_question_new (const PleatModel *model, uint64_t seed,
                                          PleatQuestion **question);
PLEAT_API PleatStatus pleat_question_copy (const PleatQuestion *question, PleatQuestion **copy);
PLEAT_API void pleat_question_free (PleatQuestion *question);

/* The model and the gaps belong to the question. */
PLEAT_API const PleatModel *pleat_question_get_model (const PleatQuestion *question);
PLEAT_API size_t pleat_question_count_folds (const PleatQuestion *question);
PLEAT_API int pleat_question_get_answer (const PleatQuestion *question);

/* In place of a choice, this gives the punches on the folded paper, as it lies on the desk. */
#define PLEAT_AS_PUNCHED PLEAT_QUIZ_CHOICES

PLEAT_API size_t pleat_question_count_gaps (const PleatQuestion *question, int choice);
PLEAT_API PleatGap pleat_question_get_gap (const PleatQuestion *question, int choice, size_t index);

/* Folds count from 0, in the order in which they were made. */
PLEAT_API PleatSlip pleat_question_get_slip (const PleatQuestion *question, int choice,
                                             size_t fold);

PLEAT_END_DECLS

#endif
