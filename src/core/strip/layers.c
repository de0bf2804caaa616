/* Stacks the panels of a folded strip, in time linear in their number however many folds it has. */
#include "strip-private.h"

#include "../numbers.h"

#include <stdlib.h>

enum {
  NONE = -1
};

/* Within a pile a panel knows its two neighbours but not which is above, so turning a pile over
 * costs nothing. */
typedef struct {
  int neighbours[2];
  int above;
  int run;     /* the first of the panels that lie flat in line with this one */
  int waiting; /* of a run's first panel: how many panels right beneath the run have no level yet */
} Layer;

typedef struct {
  int bottom, top;
} Pile;

typedef struct {
  int count;
  Layer *layers;
  Pile *piles; /* by column */
  int *ready;  /* runs whose level is settled */
  PleatPanel *panels;
} Stacking;

static void
join (Layer *layers, int lower, int upper)
{
  layers[lower].neighbours[layers[lower].neighbours[0] != NONE] = upper;
  layers[upper].neighbours[layers[upper].neighbours[0] != NONE] = lower;
}

static void
fold_piles (Stacking *stacking, PleatStripFold fold, size_t moving, PleatCrease crease)
{
  for (size_t distance = 0; distance < moving; distance++) {
    Pile *left = &stacking->piles[fold.index - distance];
    Pile *right = &stacking->piles[fold.index + 1 + distance];
    const Pile flap = fold.left_moves ? *left : *right;
    Pile *still = fold.left_moves ? right : left;

    if (crease == PLEAT_VALLEY) {
      join (stacking->layers, still->top, flap.top);
      still->top = flap.bottom;
    } else {
      join (stacking->layers, flap.bottom, still->bottom);
      still->bottom = flap.top;
    }
  }
}

static void
pile_up (Stacking *stacking, const PleatStrip *strip)
{
  size_t width = strip->crease_count + 1;

  for (int i = 0; i < stacking->count; i++) {
    stacking->layers[i] = (Layer){ .neighbours = { NONE, NONE } };
    stacking->piles[i] = (Pile){ i, i };
  }
  for (size_t number = 0; number < strip->fold_count; number++) {
    const PleatStripFold fold = pleat_strip_get_fold (strip, number);
    const size_t moving = fold.left_moves ? fold.position + 1 : width - fold.position - 1;

    fold_piles (stacking, fold, moving, strip->creases[fold.index]);
    width -= moving;
  }
}

static void
read_pile (Stacking *stacking, size_t column)
{
  for (int below = NONE, panel = stacking->piles[column].bottom; panel != NONE;) {
    Layer *layer = &stacking->layers[panel];

    layer->above = layer->neighbours[layer->neighbours[0] == below];
    stacking->panels[panel] = (PleatPanel){ .column = column };
    below = panel;
    panel = layer->above;
  }
}

static void
find_runs (Stacking *stacking)
{
  Layer *layers = stacking->layers;

  for (int i = 1; i < stacking->count; i++)
    layers[i].run =
        stacking->panels[i].column == stacking->panels[i - 1].column ? i : layers[i - 1].run;
  for (int i = 0; i < stacking->count; i++)
    if (layers[i].above != NONE)
      layers[layers[layers[i].above].run].waiting++;
}

/* Each run rests one level above the highest run beneath it. */
static void
settle_levels (Stacking *stacking)
{
  Layer *layers = stacking->layers;
  PleatPanel *panels = stacking->panels;
  int ready_count = 0;

  for (int i = 0; i < stacking->count; i++)
    if (layers[i].run == i && layers[i].waiting == 0)
      stacking->ready[ready_count++] = i;

  while (ready_count > 0) {
    const int run = stacking->ready[--ready_count];

    for (int i = run; i < stacking->count && layers[i].run == run; i++) {
      panels[i].level = panels[run].level;
      if (layers[i].above == NONE)
        continue;

      const int upper = layers[layers[i].above].run;

      panels[upper].level = max_size (panels[upper].level, panels[run].level + 1);
      if (--layers[upper].waiting == 0)
        stacking->ready[ready_count++] = upper;
    }
  }
}

PleatStatus
pleat_strip_place_panels (const PleatStrip *strip, PleatPanel *panels)
{
  const size_t count = strip->crease_count + 1;
  Stacking stacking = { (int) count, calloc (count, sizeof (Layer)), calloc (count, sizeof (Pile)),
                        calloc (count, sizeof (int)), panels };
  const bool allocated = stacking.layers && stacking.piles && stacking.ready;

  if (allocated) {
    pile_up (&stacking, strip);
    for (size_t i = 0; i <= strip->span.count; i++)
      read_pile (&stacking, strip->span.first + i);
    find_runs (&stacking);
    settle_levels (&stacking);
  }
  free (stacking.layers);
  free (stacking.piles);
  free (stacking.ready);
  return allocated ? PLEAT_OK : PLEAT_ERROR_NO_MEMORY;
}

/* Two neighbouring panels lie in one column only if the paper turns back between them. */
PleatStatus
pleat_strip_copy_bent_creases (const PleatStrip *strip, PleatStrip **copy)
{
  const size_t total = pleat_strip_count_creases (strip);
  PleatPanel *panels = calloc (total + 1, sizeof *panels);
  PleatCrease *creases = calloc (total + 1, sizeof *creases);
  PleatStatus status =
      panels && creases ? pleat_strip_place_panels (strip, panels) : PLEAT_ERROR_NO_MEMORY;
  size_t count = 0;

  for (size_t i = 0; status == PLEAT_OK && i < total; i++)
    if (panels[i].column == panels[i + 1].column)
      creases[count++] = pleat_strip_get_crease (strip, i);
  if (status == PLEAT_OK)
    status = pleat_strip_new (creases, count, copy);
  free (panels);
  free (creases);
  return status;
}
