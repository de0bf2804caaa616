/* The large opened sheet beside the paper, with the cut that is being aimed. */
#pragma once

#include "job.h"
#include "sheet/sheet-scene.h"
#include "widgets/canvas.h"

typedef struct {
  PleatCanvas *canvas;
  void (*tried) (gpointer data); /* `trial` and `refusal` are new */
  gpointer data;

  PleatJobQueue *results, *trials;
  SheetScene *folded;
  SheetScene *result; /* of `folded`; NULL until it has been made */
  SheetScene *shown;  /* what was painted last, which stays until a newer picture is ready */
  PleatMove *cut;     /* the one on trial, or NULL */

  /* On paper with many facets these lag a little behind the cut. */
  SheetScene *trial; /* the result with that cut, unless it is refused */
  PleatStatus refusal;
} CutPreview;

/* The fields down to `data` are the caller's to set. */
void cut_preview_attach (CutPreview *preview);
void cut_preview_clear (CutPreview *preview);

/* It must have a scene before it is shown. Any trial ends. */
void cut_preview_set_scene (CutPreview *preview, SheetScene *folded);

/* Shows what a cut would make of `before`, and takes the cut over. NULL ends the trial. */
void cut_preview_try (CutPreview *preview, SheetScene *before, PleatMove *cut);
