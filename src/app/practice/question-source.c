#include "question-source.h"

#include "kind-chooser.h"
#include "labels.h"
#include "practice/question-set.h"

#include <glib/gi18n.h>

typedef struct {
  WorksheetSource source;
  GPtrArray *sheets;
  QuizKind kind;
  QuestionSet *set;
} QuestionSource;

/* Says how many there are, and why the first of the others makes no question. */
static char *
add_own_sheets (const QuestionSource *self)
{
  g_autoptr (GError) refusal = NULL;

  for (guint i = 0; i < self->sheets->len; i++)
    question_set_add_sheet (self->set, pleat_item_get_model (self->sheets->pdata[i]), i + 1,
                            refusal ? NULL : &refusal);

  g_autofree char *count =
      g_strdup_printf (_ ("%u of %u used."), self->set->questions->len, self->sheets->len);
  g_autofree char *cause = refusal ? label_capitalise (refusal->message) : NULL;

  return g_strjoin (" ", count, cause, NULL);
}

static void
read_chooser (WorksheetSource *source)
{
  ((QuestionSource *) source)->kind = pleat_kind_chooser_get (PLEAT_KIND_CHOOSER (source->chooser));
}

static guint
deal (WorksheetSource *source, WorksheetWishes wishes, char **note)
{
  QuestionSource *self = (QuestionSource *) source;

  g_clear_pointer (&self->set, question_set_free);
  self->set = question_set_new (self->kind, wishes.seed);
  *note = wishes.starts_with_own ? add_own_sheets (self) : g_strdup (_ ("Those of the Sheet page"));
  question_set_fill (self->set, wishes.count);
  return self->set->questions->len;
}

static void
swap (WorksheetSource *source, guint place)
{
  QuestionSet *set = ((QuestionSource *) source)->set;

  if (place < set->questions->len)
    question_set_swap (set, place);
}

static Album *
make_album (const WorksheetSource *source, Worksheet form, Paper paper)
{
  const QuestionSet *set = ((const QuestionSource *) source)->set;
  g_autofree char *origin = question_set_describe (set);

  form.questions = set->questions;
  form.style = set->kind.style;
  form.origin = origin;
  return album_of_worksheet (&form, paper);
}

static void
free_source (WorksheetSource *source)
{
  QuestionSource *self = (QuestionSource *) source;

  g_ptr_array_unref (self->sheets);
  g_clear_pointer (&self->set, question_set_free);
  g_free (self);
}

WorksheetSource *
question_source_new (QuizKind kind, const GPtrArray *sheets)
{
  QuestionSource *self = g_new (QuestionSource, 1);

  *self = (QuestionSource){ .source = { .chooser = g_object_new (PLEAT_TYPE_KIND_CHOOSER, NULL),
                                        .chooser_signal = "chosen",
                                        .own_title = _ ("Start with my sheets"),
                                        .on_a_page = QUESTIONS_ON_A_PAGE,
                                        .usual_count = USUAL_QUESTION_COUNT,
                                        .most = PLEAT_MAX_QUESTIONS,
                                        .has_choices = TRUE,
                                        .read_chooser = read_chooser,
                                        .deal = deal,
                                        .swap = swap,
                                        .make_album = make_album,
                                        .free = free_source },
                            .sheets = item_array_copy (sheets) };
  pleat_kind_chooser_set (PLEAT_KIND_CHOOSER (self->source.chooser), kind);
  return &self->source;
}
