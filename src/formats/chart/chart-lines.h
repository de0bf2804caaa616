/* The lines of a chart that may be rows, and the marks that it is written in. */
#pragma once

#include "../remarks.h"

#define CHART_HOLE_MARKS "x1#*@"
#define CHART_BLANK_MARKS "-.0o_"
#define CHART_DELIMITERS "\t,;"

typedef struct {
  size_t number;
  char *text; /* without its ending; no-break spaces have become spaces */
} ChartLine;

typedef struct {
  GArray *lines;    /* a ChartLine for each line that is not a comment */
  GArray *comments; /* and for each that is, in case one was meant as a row */
  char hole;        /* the mark for a hole, or NUL */
  char blank;       /* the first mark for no hole, or NUL if there are only spaces or empty cells */
} ChartLines;

/* Refuses a character that is no mark, and marks that leave it unclear which is the hole. */
gboolean chart_lines_read (ChartLines *chart, const char *text, gsize length, Remarks *remarks,
                           GError **error);
void chart_lines_clear (ChartLines *chart);

/* Each takes either case. */
gboolean is_hole_mark (char character);
gboolean is_blank_mark (char character);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChartLines, chart_lines_clear)
