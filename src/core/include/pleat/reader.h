/* Reads the text formats, one item at a time. A reader serves one text of one format. */
#ifndef PLEAT_READER_H
#define PLEAT_READER_H

#include <pleat/card.h>
#include <pleat/keypunch.h>
#include <pleat/model.h>
#include <pleat/motif.h>
#include <pleat/plan.h>
#include <pleat/strip.h>
#include <pleat/target.h>

PLEAT_BEGIN_DECLS

#define PLEAT_EXCERPT_SIZE 48

typedef struct PleatReader PleatReader;

/* An error or a warning, with what is needed to explain it. Later releases add fields at the end.
 */
typedef struct {
  PleatStatus status;
  size_t line, column;            /* from 1; columns count characters */
  char found[PLEAT_EXCERPT_SIZE]; /* the start of the text at fault; empty at the end of the text */
  size_t expected, actual;        /* of a count or width that disagrees with its lines */
  PleatStep step;                 /* a grid step that does not fit the paper */
  PleatPoint frame;               /* the size of the paper's frame before that step */
} PleatProblem;

typedef void (*PleatWarningFunc) (const PleatProblem *warning, void *data);

/* The text needs no NUL, and must outlive the reader. */
PLEAT_API PleatStatus pleat_reader_new (const char *text, size_t length, PleatReader **reader);
PLEAT_API void pleat_reader_free (PleatReader *reader);

PLEAT_API void pleat_reader_on_warning (PleatReader *reader, PleatWarningFunc warn, void *data);

/* Sets the keypunch code in which a deck is read, and which its cards then keep. The default is
 * PLEAT_CODE_029. After PLEAT_ERROR_NOT_ON_KEYPUNCH, the problem's `expected` holds this code. */
PLEAT_API PleatStatus pleat_reader_set_code (PleatReader *reader, PleatCode code);

/* Each gives the next item, or PLEAT_OK and NULL after the last. A text without items is an error.
 * A plan is only handed out if all its steps fit its sheet. After an error, every further call
 * returns that error. */
PLEAT_API PleatStatus pleat_reader_next_plan (PleatReader *reader, PleatPlan **plan);
PLEAT_API PleatStatus pleat_reader_next_strip (PleatReader *reader, PleatStrip **strip);
PLEAT_API PleatStatus pleat_reader_next_card (PleatReader *reader, PleatStock stock,
                                              PleatCard **card);

/* As pleat_reader_next_plan, with free moves too. A model that has one is put on plain paper. */
PLEAT_API PleatStatus pleat_reader_next_model (PleatReader *reader, PleatModel **model);

/* The whole text as one motif, of at most `widest` columns. */
PLEAT_API PleatStatus pleat_reader_next_motif (PleatReader *reader, int widest, PleatMotif **motif);

/* Gives the next target, or PLEAT_OK and a target of 0 rows after the last. */
PLEAT_API PleatStatus pleat_reader_next_target (PleatReader *reader, PleatTarget *target);

/* The number of the last line that was read. */
PLEAT_API size_t pleat_reader_get_line (const PleatReader *reader);

/* Reads a text that is a single step, and takes that step on the sheet. */
PLEAT_API PleatStatus pleat_reader_take_step (PleatReader *reader, PleatSheet *sheet,
                                              PleatStep *step);

/* Reads a text that is a single move, which must fit the paper. It does not make the move. */
PLEAT_API PleatStatus pleat_reader_read_move (PleatReader *reader, const PleatPaper *paper,
                                              PleatMove **move);

/* Reads rows and columns in any form that a file may give them, such as `3 5`, `3,5` or `3x5`. It
 * checks no limit. */
PLEAT_API bool pleat_size_parse (const char *text, int *rows, int *columns);

/* The error, which has the status PLEAT_OK while there is none. It belongs to the reader. */
PLEAT_API const PleatProblem *pleat_reader_get_problem (const PleatReader *reader);

PLEAT_END_DECLS

#endif
