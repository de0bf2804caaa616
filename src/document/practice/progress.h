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

typedef enum {
  LADDER_OF_STRIPS,
  LADDER_OF_TARGETS,
  LADDER_COUNT,
} LadderKind;

/* The most that were won on each level, from level 1. */
typedef struct {
  guint8 by_level[PLEAT_LADDER_LEVELS];
} Stars;

typedef struct {
  QuizKind kind;  /* the last that was chosen */
  GArray *days;   /* Day, oldest first */
  GArray *missed; /* Miss, likewise */
  Stars stars[LADDER_COUNT];
} Progress;

/* One answer. The model stays the caller's. */
typedef struct {
  QuizKind kind;
  const PleatModel *model;
  gboolean is_right;
  guint seconds;
} Attempt;

/* The progress of somebody who has not practised yet. */
Progress *progress_new (void);
void progress_free (Progress *progress);

/* The date is as in a Day. A question that is answered rightly is no longer missed. */
void progress_add (Progress *progress, const char *date, const Attempt *attempt);

/* A level keeps its best. */
void stars_add (Stars *stars, int level, int count);
guint stars_count (const Stars *stars);

/* The first level that is not won yet, or else the first that lacks a star, or else the last. */
int stars_suggest_level (const Stars *stars);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Progress, progress_free)
