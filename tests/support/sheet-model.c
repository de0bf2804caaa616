#include "sheet-model.h"

/* Lengths are in eighths of a cell, so that no sample lies on a line that can be folded. */
enum {
  CELL = 8,
  HALF = 4,
  SAMPLES_PER_CELL = 16,
};

typedef struct {
  int x, y;
} Spot;

typedef struct {
  Spot at;
  Spot ends[2], flat_ends[2]; /* the two half-unit points beside it, which a punch can hit */
  gint64 height;
  gboolean front_up;
} Sample;

struct SheetModel {
  int rows, columns;
  int width, height;
  GArray *samples;
  gboolean *holes;
};

static Sample *
sample_at (const SheetModel *model, guint index)
{
  return &g_array_index (model->samples, Sample, index);
}

static gboolean *
hole_at (const SheetModel *model, Spot flat)
{
  return &model->holes[flat.y / HALF * (2 * model->columns + 1) + flat.x / HALF];
}

SheetModel *
sheet_model_new (int rows, int columns)
{
  SheetModel *model = g_new (SheetModel, 1);

  *model = (SheetModel){ rows,
                         columns,
                         columns * CELL,
                         rows * CELL,
                         g_array_new (FALSE, FALSE, sizeof (Sample)),
                         g_new0 (gboolean, (gsize) (2 * rows + 1) * (2 * columns + 1)) };
  for (int y = 0; y < model->height; y++)
    for (int x = 0; x < model->width; x++) {
      const gboolean beside_level_line = x % HALF == 2 && y % 2 == 1;
      const gboolean beside_upright_line = y % HALF == 2 && x % 2 == 1;
      const Spot first = { (x + 1) / HALF * HALF, (y + 1) / HALF * HALF };
      const Spot second = { (x + 2) / HALF * HALF, (y + 2) / HALF * HALF };
      const Sample sample = { { x, y }, { first, second }, { first, second }, 0, TRUE };

      if (beside_level_line || beside_upright_line)
        g_array_append_val (model->samples, sample);
    }
  return model;
}

void
sheet_model_free (SheetModel *model)
{
  g_array_unref (model->samples);
  g_free (model->holes);
  g_free (model);
}

static void
measure_frame (SheetModel *model)
{
  Spot low = { G_MAXINT, G_MAXINT };

  for (guint i = 0; i < model->samples->len; i++) {
    const Sample *sample = sample_at (model, i);
    const Spot square = { sample->at.x & -HALF, sample->at.y & -HALF };

    low = (Spot){ MIN (low.x, square.x), MIN (low.y, square.y) };
  }
  model->width = model->height = 0;
  for (guint i = 0; i < model->samples->len; i++) {
    Sample *sample = sample_at (model, i);
    Spot *spots[] = { &sample->at, &sample->ends[0], &sample->ends[1] };

    for (gsize j = 0; j < G_N_ELEMENTS (spots); j++)
      *spots[j] = (Spot){ spots[j]->x - low.x, spots[j]->y - low.y };
    model->width = MAX (model->width, (sample->at.x & -HALF) + HALF);
    model->height = MAX (model->height, (sample->at.y & -HALF) + HALF);
  }
}

/* Moves a spot as the named fold would, and tells whether it is on the flap. */
static gboolean
carry (const SheetModel *model, const char *side, int distance, Spot *spot)
{
  const gboolean right = strchr (side, 'R') != NULL;
  const gboolean bottom = strchr (side, 'B') != NULL;
  const Spot in = { right ? model->width - spot->x : spot->x,
                    bottom ? model->height - spot->y : spot->y };
  Spot out = { distance - in.y, distance - in.x };
  int depth = in.x + in.y;

  if (g_str_equal (side, "L") || g_str_equal (side, "R")) {
    out = (Spot){ 2 * distance - in.x, in.y };
    depth = in.x;
  } else if (strlen (side) == 1) {
    out = (Spot){ in.x, 2 * distance - in.y };
    depth = in.y;
  }
  *spot = (Spot){ right ? model->width - out.x : out.x, bottom ? model->height - out.y : out.y };
  return depth < distance;
}

static void
fold (SheetModel *model, const char *side, gboolean over, int distance)
{
  gint64 beyond = 0;

  for (guint i = 0; i < model->samples->len; i++)
    beyond = MAX (beyond, ABS (sample_at (model, i)->height) + 1);
  for (guint i = 0; i < model->samples->len; i++) {
    Sample moved = *sample_at (model, i);

    if (!carry (model, side, distance, &moved.at))
      continue;
    carry (model, side, distance, &moved.ends[0]);
    carry (model, side, distance, &moved.ends[1]);
    moved.height = 2 * (over ? beyond : -beyond) - moved.height;
    moved.front_up = !moved.front_up;
    *sample_at (model, i) = moved;
  }
  measure_frame (model);
}

static char *
punch_at_random (SheetModel *model, GRand *random)
{
  const Spot aim = sample_at (model, g_rand_int_range (random, 0, (int) model->samples->len))
                       ->ends[g_rand_boolean (random)];

  for (guint i = 0; i < model->samples->len; i++)
    for (int end = 0; end < 2; end++) {
      const Sample *sample = sample_at (model, i);

      if (sample->ends[end].x == aim.x && sample->ends[end].y == aim.y)
        *hole_at (model, sample->flat_ends[end]) = TRUE;
    }
  return g_strdup_printf ("P %g %g", (double) aim.y / CELL + 0.5, (double) aim.x / CELL + 0.5);
}

char *
sheet_model_take_random_step (SheetModel *model, GRand *random, ModelSteps steps)
{
  static const char *const sides[] = { "L", "R", "T", "B", "TL", "TR", "BL", "BR" };
  const gboolean all = steps == MODEL_ALL_STEPS;

  if (all && g_rand_int_range (random, 0, 4) == 0)
    return punch_at_random (model, random);

  const int choice = g_rand_int_range (random, 0, all ? 8 : 4);
  const int extent =
      (choice < 2 || choice > 3 ? model->width : 0) + (choice > 1 ? model->height : 0);
  const int grain = all ? HALF : CELL;
  const int distance = g_rand_int_range (random, 0, extent / grain + 1) * grain;
  const gboolean over = g_rand_boolean (random);

  fold (model, sides[choice], over, distance);
  return g_strdup_printf ("%s%c %g", sides[choice], over ? 'O' : 'U', (double) distance / CELL);
}

void
sheet_model_turn_over (SheetModel *model)
{
  fold (model, "L", TRUE, model->width);
}

static char
look_at_cell (const SheetModel *model, int row, int column, int *thickness)
{
  const Sample *top[CELL * CELL] = { NULL };
  int layers[CELL * CELL] = { 0 };
  int showing[2] = { 0 };

  for (guint i = 0; i < model->samples->len; i++) {
    const Sample *sample = sample_at (model, i);
    const int slot = sample->at.y % CELL * CELL + sample->at.x % CELL;

    if (sample->at.y / CELL != row || sample->at.x / CELL != column)
      continue;
    layers[slot]++;
    if (!top[slot] || top[slot]->height < sample->height)
      top[slot] = sample;
  }
  *thickness = 0;
  for (int slot = 0; slot < CELL * CELL; slot++) {
    *thickness = MAX (*thickness, layers[slot]);
    if (top[slot])
      showing[top[slot]->front_up]++;
  }
  if (showing[TRUE] == SAMPLES_PER_CELL)
    return '*';
  if (showing[FALSE] == SAMPLES_PER_CELL)
    return '#';
  return *thickness == 0 ? '.' : '+';
}

static char *
print_cells (const SheetModel *model, gboolean as_layers)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row * CELL < model->height; row++) {
    for (int column = 0; column * CELL < model->width; column++) {
      int thickness = 0;
      const char look = look_at_cell (model, row, column, &thickness);

      if (as_layers)
        g_string_append_printf (text, "%s%d", column > 0 ? " " : "", thickness);
      else
        g_string_append_c (text, look);
    }
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

char *
sheet_model_print_top (const SheetModel *model)
{
  return print_cells (model, FALSE);
}

char *
sheet_model_print_layers (const SheetModel *model)
{
  return print_cells (model, TRUE);
}

char *
sheet_model_print_holes (const SheetModel *model)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y <= model->rows * CELL; y += HALF)
    for (int x = 0; x <= model->columns * CELL; x += HALF)
      if (*hole_at (model, (Spot){ x, y }))
        g_string_append_printf (text, "%g %g\n", (double) y / CELL + 0.5, (double) x / CELL + 0.5);
  return g_string_free (text, FALSE);
}
