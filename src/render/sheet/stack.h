/* The layers that show from one side of the paper, laid out for painting. Content units are cells
 * on the desk. */
#pragma once

#include "crease-index.h"
#include "flat-creases.h"
#include "lens.h"
#include "outline.h"
#include "stage.h"

/* One layer of paper between its folds. Until the paper is cut, that is one of the library's convex
 * facets. A cut divides a facet into several, and together they are still one patch. Where the
 * source joins panels, it is a whole panel. */
typedef struct {
  Outline outline;
  PleatPose pose;
  PleatFace face;                /* the one that shows */
  size_t first_facet, end_facet; /* in the paper */
  gboolean stays;       /* a fold moves none of it, not even the part beyond the fold's line */
  guint hidden, height; /* as in PleatShownFacet */
  guint first_hole, hole_count; /* in the stack's arrays */
  guint first_crease, crease_count;
} Patch;

/* Holes are clipped out a batch at a time. Two that overlap are in different batches, because in
 * one path they would cancel where they overlap. A patch's holes are sorted by batch. */
typedef struct {
  Point centre;
  guint batch;
} Hole;

/* Plain paper has colours of its own and no grid. Grid paper takes its colours from the palette. */
typedef struct {
  gboolean is_plain;
  Colour colours[2]; /* by PleatFace */
} PaperLook;

typedef struct {
  GArray *patches;        /* Patch, farthest first */
  GArray *holes;          /* Hole, where they now lie */
  GPtrArray *creases;     /* Crease, on the flat sheet; most belong to the source */
  GPtrArray *own_creases; /* those of them that do not */
  PaperLook look;
  gboolean is_cut;
  gboolean is_opened;    /* it has the creases of the folded sheet, and not just its own */
  gboolean is_intricate; /* it has flat creases, or patches that are slanted or have many corners */
  gboolean is_one_shape; /* it is cut paper without holes, all of whose layers have one outline */
} Stack;

/* What a stack is made from. The stack points into `creases`, which must outlast it. */
typedef struct {
  const PleatPaper *paper;
  PaperLook look;
  const CreaseIndex *creases; /* to show on the paper; it may be NULL */

  /* If this is set, each of the stack's patches is a whole panel, with these ruled across it. */
  const FlatCreases *flat_creases;
} StackSource;

/* The patch or panel that a facet belongs to. */
PleatPatch stack_source_find (StackSource source, size_t facet);

/* The patches or panels that show, as pleat_paper_survey lists them. The caller frees the list. */
PleatShownFacet *stack_source_survey (StackSource source, PleatVantage vantage, const bool *among,
                                      size_t *count);

Stack stack_new (StackSource source);

/* Lays out a patch on top, and returns it. `among` is as for stack_survey. */
Patch *stack_add (Stack *stack, StackSource source, PleatVantage vantage, PleatShownFacet shown,
                  const bool *among);

/* Lays out the patches that show. If `among` is not NULL, it flags the only
 * facets that are there. */
Stack stack_survey (StackSource source, PleatVantage vantage, const bool *among);

/* The view from below of paper that is one shape from above. Tracing every layer of lace again
 * would take long, and find only that the lowest hides the others. */
Stack stack_turn_one_shape (StackSource source, const Stack *from_above);
void stack_clear (Stack *stack);

guint stack_count_corners (const Stack *stack);

/* Whether any of the paper lies at a point, borders included. */
gboolean stack_holds (const Stack *stack, Point point);

/* The box around a patch on the flat sheet. */
Box patch_get_flat_bounds (const Patch *patch);

/* The part of a patch on the side that the line's normal points to. It is the whole patch if there
 * is no line, or if the patch stays. */
Outline patch_clip (const Patch *patch, const Line *keep);

/* Moves the outline of one of its patches from the desk to the view. */
void stack_project (const Stack *stack, const Lens *lens, Outline *outline);

/* Whether its patches are the broad and simple ones that grid folds make. */
static inline gboolean
stack_has_grid_patches (const Stack *stack)
{
  return !stack->look.is_plain && !stack->is_cut && !stack->is_intricate;
}

static inline guint
stack_count_patches (const Stack *stack)
{
  return stack->patches->len;
}

static inline const Patch *
stack_get_patch (const Stack *stack, guint index)
{
  return &g_array_index (stack->patches, Patch, index);
}

static inline Point
point_of_spot (PleatSpot spot)
{
  return (Point){ spot.x, spot.y };
}

static inline PleatSpot
spot_of_point (Point point)
{
  return (PleatSpot){ point.x, point.y };
}

/* From the flat sheet to the desk. It is pleat_pose_apply inline, since an opened sheet may have a
 * hundred thousand creases to place. */
static inline Point
patch_place (const Patch *patch, Point flat)
{
  const PleatPose pose = patch->pose;

  return (Point){ pose.origin.x + pose.across.x * flat.x + pose.down.x * flat.y,
                  pose.origin.y + pose.across.y * flat.x + pose.down.y * flat.y };
}

static inline Line
line_of_hinge (PleatHinge hinge)
{
  return (Line){ .normal = point_of_spot (hinge.normal), .offset = hinge.offset };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stack, stack_clear)
