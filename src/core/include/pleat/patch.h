/* A patch is what a person sees as one facet. Facets must be convex, so a square with a notch cut
 * in it is stored as several, and together they are a patch. They lie side by side in one pose, and
 * follow each other in the stack. Until the paper is cut, each facet is a patch by itself. */
#ifndef PLEAT_PATCH_H
#define PLEAT_PATCH_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

/* A patch's rim is its outline. This tells what one side of the rim is. */
typedef enum {
  PLEAT_RIM_EDGE,   /* the paper ends or folds back there */
  PLEAT_RIM_CREASE, /* the paper goes on flat, over a crease */
  PLEAT_RIM_SEAM,   /* the paper goes on flat, and nothing marks the place */
} PleatRim;

typedef struct {
  PleatSpot desk;
  PleatRim rim; /* what the side that starts here is */
  size_t next;  /* the following corner, which after a loop's last is its first */
} PleatRimCorner;

/* The facets from `first` to before `end`. */
typedef struct {
  size_t first, end;
} PleatPatch;

PLEAT_API PleatPatch pleat_paper_find_patch (const PleatPaper *paper, size_t facet);

/* The patch's outline, as one loop after another. Loops run clockwise round paper, and the other
 * way round holes that were cut. If `among` is not NULL, it has a flag for each of the paper's
 * facets, and those whose flag is false are left out. Only then can a side be a seam. */
PLEAT_API PleatStatus pleat_paper_trace_patch (const PleatPaper *paper, PleatPatch patch,
                                               const bool *among, PleatRimCorner **corners,
                                               size_t *count);

/* Flat creases divide a layer into many patches: a sheet that is creased into 32 squares each way
 * has 1,024. A panel is all the patches that follow each other in the stack in one pose, so that
 * sheet is one panel. A painter can paint panels in place of patches, and rule the flat creases
 * across them. */
PLEAT_API PleatPatch pleat_paper_find_panel (const PleatPaper *paper, size_t facet);

/* These two are for panels what pleat_paper_survey and pleat_paper_trace_patch are for patches. */
PLEAT_API PleatStatus pleat_paper_survey_panels (const PleatPaper *paper, PleatVantage vantage,
                                                 const bool *among, PleatShownFacet **shown,
                                                 size_t *count);
PLEAT_API PleatStatus pleat_paper_trace_panel (const PleatPaper *paper, PleatPatch panel,
                                               const bool *among, PleatRimCorner **corners,
                                               size_t *count);

/* Like pleat_paper_get_holes, but it may also give holes that lie beside the panel on the flat
 * sheet, and do not cut into it. */
PLEAT_API size_t pleat_paper_get_panel_holes (const PleatPaper *paper, PleatPatch panel,
                                              PleatSpot *centres, size_t room);

/* The creases that lie flat, as `count` straight lines on the flat sheet, with two ends each. A
 * line goes on across other creases and folds, so it may run over several panels. */
PLEAT_API PleatStatus pleat_paper_list_flat_creases (const PleatPaper *paper, PleatSpot **ends,
                                                     size_t *count);

PLEAT_END_DECLS

#endif
