/* Finds where each panel of a folded strip lies, in linear time however many folds there are.
 *
 * Every panel starts alone in its column. A fold turns each column of the flap over and joins it to
 * the column that it lands on. That gives the order of the panels in each column, but not yet their
 * levels, because panels joined by flat creases form a "run" that has to stay level. So each run is
 * put one level above the highest run beneath it. With UUD folded at its first crease, panels 1, 2
 * and 3 are a run at level 0, and panel 0 lies on panel 1 at level 1.
 */
#include "strip-private.h"

#include "../numbers.h"

#include <stdlib.h>

enum {
  NONE = -1
};

/* A panel in its column. While the folds are made it knows its two neighbours but not which is
 * above, so turning a column over costs nothing. */
typedef struct {
  int neighbours[2];
  int above;   /* set once all folds are made */
  int run;     /* the first of the panels that lie flat in line with this one */
  int waiting; /* of a run's first panel: how many panels right beneath the run have no level yet */
} Layer;

typedef struct {
  int bottom, top; /* panels */
} Column;

typedef struct {
  int count;
  Layer *layers; /* by panel */
  Column *columns;
  int *ready; /* runs whose level is settled */
  PleatPanel *panels;
} Stacking;

static void
add_neighbour (Layer *layer, int panel)
{
  layer->neighbours[layer->neighbours[0] == NONE ? 0 : 1] = panel;
}

static void
join (Layer *layers, int lower, int upper)
{
  add_neighbour (&layers[lower], upper);
  add_neighbour (&layers[upper], lower);
}

static void
fold_columns (Stacking *stacking, PleatStripFold fold, size_t flap_width, PleatCrease crease)
{
  for (size_t distance = 0; distance < flap_width; distance++) {
    Column *left = &stacking->columns[fold.index - distance];
    Column *right = &stacking->columns[fold.index + 1 + distance];
    const Column flap = fold.left_moves ? *left : *right;
    Column *still = fold.left_moves ? right : left;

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
make_all_folds (Stacking *stacking, const PleatStrip *strip)
{
  size_t width = strip->crease_count + 1;

  for (int i = 0; i < stacking->count; i++) {
    stacking->layers[i] = (Layer){ .neighbours = { NONE, NONE } };
    stacking->columns[i] = (Column){ .bottom = i, .top = i };
  }
  for (size_t number = 0; number < strip->fold_count; number++) {
    const PleatStripFold fold = pleat_strip_get_fold (strip, number);
    const size_t flap_width = fold.left_moves ? fold.position + 1 : width - fold.position - 1;

    fold_columns (stacking, fold, flap_width, strip->creases[fold.index]);
    width -= flap_width;
  }
}

static void
read_column (Stacking *stacking, size_t column)
{
  for (int below = NONE, panel = stacking->columns[column].bottom; panel != NONE;) {
    Layer *layer = &stacking->layers[panel];

    layer->above = layer->neighbours[layer->neighbours[0] == below ? 1 : 0];
    stacking->panels[panel] = (PleatPanel){ .column = column };
    below = panel;
    panel = layer->above;
  }
}

/* A run ends where the paper turns back, which leaves two neighbouring panels in one column. */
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
  Stacking stacking = {
    .count = (int) count,
    .layers = calloc (count, sizeof (Layer)),
    .columns = calloc (count, sizeof (Column)),
    .ready = calloc (count, sizeof (int)),
    .panels = panels,
  };
  const bool allocated = stacking.layers && stacking.columns && stacking.ready;

  if (allocated) {
    make_all_folds (&stacking, strip);
    for (size_t i = 0; i <= strip->span.count; i++)
      read_column (&stacking, strip->span.first + i);
    find_runs (&stacking);
    settle_levels (&stacking);
  }
  free (stacking.layers);
  free (stacking.columns);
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
