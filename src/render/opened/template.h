/* What someone needs to know to make one run of cuts and punches in real folded paper. Everything
 * is in cells, on the desk as the paper lies when the run starts. */
#pragma once

#include "sheet/sheet-scene.h"

/* The moves from `first` to before `end`: cuts and punches, and any turns between them. */
typedef struct {
  size_t first, end;
} CutRun;

typedef struct {
  SheetScene *before, *after;
  GArray *cuts;    /* the Segments to cut along */
  GArray *punches; /* Points */
  GArray *folds;   /* the Segments of the shape's rim that are folds, with paper on their right */
} Template;

/* The first run that starts at a move or after it, if there is one. */
gboolean find_cut_run (const PleatModel *model, size_t from, CutRun *run);

/* `paper` is the model's just before the run. */
Template template_of_run (const PleatModel *model, CutRun run, const PleatPaper *paper);
void template_clear (Template *template);

/* Whether there is paper at a point before the run. */
gboolean template_covers (const Template *template, Point point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Template, template_clear)
