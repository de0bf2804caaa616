#pragma once

#include "practice/quiz-kind.h"
#include "worksheet-dialog.h"

/* A worksheet's questions. `sheets` are the items of the user's document, which can come first. */
WorksheetSource *question_source_new (QuizKind kind, const GPtrArray *sheets);
