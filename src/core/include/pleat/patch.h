/* A patch is what a folder sees as one facet: the convex facets that a cut has made of it. They lie
 * side by side in one pose, and follow each other in the stack. Until the paper is cut, each facet
 * is a patch by itself. */
#ifndef PLEAT_PATCH_H
#define PLEAT_PATCH_H

#include <pleat/paper.h>

PLEAT_BEGIN_DECLS

typedef enum {
  PLEAT_RIM_EDGE,   /* the paper ends or folds back there */
  PLEAT_RIM_CREASE, /* it goes on flat */
  PLEAT_RIM_SEAM,   /* the same, and nothing marks the place */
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
 * facets, and the others are left out. Only then can a side be a seam. */
PLEAT_API PleatStatus pleat_paper_trace_patch (const PleatPaper *paper, PleatPatch patch,
                                               const bool *among, PleatRimCorner **corners,
                                               size_t *count);

PLEAT_END_DECLS

#endif
