/* The large opened sheet beside the paper, with the cut that is being aimed. */
#pragma once

#include "sheet/sheet-scene.h"
#include "widgets/canvas.h"

typedef struct {
  PleatCanvas *canvas;
  SheetScene *folded;
  SheetScene *result; /* of `folded`, made when it is first painted */
  PleatMove *cut;     /* the one on trial, or NULL */
  SheetScene *trial;  /* the result with that cut, unless it is refused */
  PleatStatus refusal;
} CutPreview;

void cut_preview_attach (CutPreview *preview, PleatCanvas *canvas);
void cut_preview_clear (CutPreview *preview);

/* It must have a scene before it is shown. Any trial ends. */
void cut_preview_set_scene (CutPreview *preview, SheetScene *folded);

/* Shows what a cut would make of `before`, and takes the cut over. NULL ends the trial. */
void cut_preview_try (CutPreview *preview, const SheetScene *before, PleatMove *cut);
