/* A learner's days side by side. It fills the stage's view, whatever its camera. */
#pragma once

#include "stage.h"

#define DAYS_IN_THE_CHART 14

typedef struct {
  const char *date, *level;
  double accuracy; /* from 0 to 1 */
  double seconds;  /* for a question */
} ChartDay;

/* Bars for the accuracy, above a line for the time. */
void progress_chart_paint (const Stage *stage, const ChartDay *days, guint count);
