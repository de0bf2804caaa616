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

PLEAT_END_DECLS

#endif
