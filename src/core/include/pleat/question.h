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

/* A mistake in opening one fold. */
typedef enum {
  PLEAT_SLIP_NONE,
  PLEAT_SLIP_LEFT_OUT,     /* the fold is not opened */
  PLEAT_SLIP_MOVED,        /* the holes go across the fold, and none stays behind */
  PLEAT_SLIP_OVER_NOTHING, /* a hole is copied from where there was no paper */
  PLEAT_SLIP_WRONG_LINE,   /* the holes are mirrored in another line than the fold's */
  PLEAT_SLIP_NOT_MIRRORED, /* a shape's copy faces the same way */
  PLEAT_SLIP_TURNED,       /* a shape's copy is turned half round, and not mirrored */
} PleatSlip;

/* A gap is the outline of a hole or a notch. With only one corner, it is a round hole of
 * PLEAT_HOLE_RADIUS with that centre. */
typedef struct {
  const PleatSpot *corners;
  size_t count;
} PleatGap;

/* A maker gives questions on a 4 × 4 sheet, without end. It repeats a question's folds only once it
 * finds no new ones. Levels are as in quiz.h, and level 0 has a single fold. PLEAT_STYLE_EXAM
 * ignores the level. The same arguments give the same questions on every machine, though not in
 * every release. */
PLEAT_API PleatStatus pleat_quiz_maker_new (uint64_t seed, PleatQuizStyle style, int level,
                                            PleatQuizMaker **maker);
PLEAT_API void pleat_quiz_maker_free (PleatQuizMaker *maker);

/* After a failure the maker can go on, though perhaps with other questions than it would have. */
PLEAT_API PleatStatus pleat_quiz_maker_next (PleatQuizMaker *maker, PleatQuestion **question);

/* Makes a question of a model that has folds through all layers and then punches or cuts, within
 * the limits above. Any other model fails with PLEAT_ERROR_NOT_A_QUESTION. If slips do not give
 * four wrong answers that can be told apart, it fails with PLEAT_ERROR_TOO_FEW_CHOICES. */
PLEAT_API PleatStatus pleat_question_new (const PleatModel *model, uint64_t seed,
                                          PleatQuestion **question);
PLEAT_API PleatStatus pleat_question_copy (const PleatQuestion *question, PleatQuestion **copy);
PLEAT_API void pleat_question_free (PleatQuestion *question);

/* The model and the gaps belong to the question. */
PLEAT_API const PleatModel *pleat_question_get_model (const PleatQuestion *question);
PLEAT_API size_t pleat_question_count_folds (const PleatQuestion *question);

/* The one right choice, from 0 to PLEAT_QUIZ_CHOICES - 1. */
PLEAT_API int pleat_question_get_answer (const PleatQuestion *question);

/* As the `choice` of the next two functions, this gives the punches in the folded paper, as it lies
 * on the desk. The gaps of a real choice are on the opened sheet. */
#define PLEAT_AS_PUNCHED PLEAT_QUIZ_CHOICES

PLEAT_API size_t pleat_question_count_gaps (const PleatQuestion *question, int choice);
PLEAT_API PleatGap pleat_question_get_gap (const PleatQuestion *question, int choice, size_t index);

/* The slip that a choice makes at one fold. Folds count from 0, in the order in which they were
 * made. */
PLEAT_API PleatSlip pleat_question_get_slip (const PleatQuestion *question, int choice,
                                             size_t fold);

PLEAT_END_DECLS

#endif
