/* What a learner has done. */
#pragma once

#include "quiz-kind.h"

enum {
  MOST_MISSED = 1000 /* past that, the oldest give way */
};

typedef struct {
  char date[sizeof "2026-01-31"];
  QuizKind kind; /* the last that was practised */
  guint answered, right;
  guint seconds;
} Day;

typedef struct {
  PleatQuizStyle style;
  PleatModel *model;
} Miss;

typedef struct {
  QuizKind kind;  /* the last that was chosen */
  GArray *days;   /* Day, oldest first */
  GArray *missed; /* Miss, likewise */
} Progress;

/* One answer. The model stays the caller's. */
typedef struct {
  QuizKind kind;
  const PleatModel *model;
  gboolean is_right;
  guint seconds;
} Attempt;

/* Of somebody who has not practised yet. */
Progress *progress_new (void);
void progress_free (Progress *progress);

/* The date is as in a Day. A question that is answered rightly is no longer missed. */
void progress_add (Progress *progress, const char *date, const Attempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Progress, progress_free)
