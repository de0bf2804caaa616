/* Whether the time and the size of instructions grow in line with their steps. */
#include "diagram/diagrams.h"
#include "export/export.h"
#include "fixtures.h"
#include "timing.h"

#include <stdio.h>

enum {
  FEW = 250,
  MANY = 1000,
  RUNS = 3,
};

/* For four times the steps. */
static const double most_growth = 5;

typedef struct {
  const char *name;
  const char *size;
  void (*write_step) (GString *text, int step);
} Plan;

typedef struct {
  double milliseconds, megabytes;
  double following; /* the milliseconds that the moves alone take */
} Cost;

static gsize last_size;

static void
write_punch (GString *text, int step)
{
  if (step == 0)
    g_string_append (text, "RO 50\n");
  else
    g_string_append_printf (text, "P %d %d\n", 1 + step / 25 * 2, 1 + step % 25 * 2);
}

static void
write_lone_punch (GString *text, int step)
{
  if (step % 2 == 0)
    write_punch (text, 1 + step / 2);
  else
    g_string_append (text, "TO 100\n");
}

/* One side is rolled in, which would use the paper up if most steps did not turn it over. */
static void
write_grid_fold (GString *text, int step)
{
  g_string_append (text, step % 8 == 0 ? "RO 0.5\n" : "TO 10\n");
}

/* A corner is folded in and opened again. */
static void
write_free_fold (GString *text, int step)
{
  const int size = 1 + step / 2 % 7;

  g_string_append_printf (text, "OVER 0 0 ALONG 0 %d %d 0\n", size, size);
}

static void
write_cut (GString *text, int step)
{
  const int x = 1 + step % 24 * 2;
  const int y = 1 + step / 24 * 2;

  if (step == 0)
    g_string_append (text, "RO 50\n");
  else
    g_string_append_printf (text, "CUT %d %d %d %d %d %d\n", x, y, x + 1, y, x, y + 1);
}

static gboolean
note_size (const char *const *paths, ExportFileFunc make, gpointer data, GError **error)
{
  g_autoptr (GBytes) bytes = make (0, data, error);

  last_size = g_bytes_get_size (bytes);
  return TRUE;
}

static void
export_instructions (gpointer models, int run)
{
  g_autoptr (Album) pages = album_of_sheet_instructions (models, PAPER_A4);

  g_assert_true (export_album (pages, "instructions.pdf",
                               &(ExportOptions){ .format = EXPORT_PDF, .save = note_size }, NULL));
}

static void
follow (gpointer model, int run)
{
  PleatPaper *paper = NULL;

  assert_ok (pleat_model_follow (model, pleat_model_count_moves (model), &paper));
  pleat_paper_free (paper);
}

static Cost
measure (const Plan *plan, int steps)
{
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_model_free);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%d\n", plan->size, steps);
  for (int step = 0; step < steps; step++)
    plan->write_step (text, step);
  g_ptr_array_add (models, model_of (text->str));

  const double milliseconds = time_median (export_instructions, models, RUNS);

  return (Cost){ .milliseconds = milliseconds,
                 .megabytes = (double) last_size / 1e6,
                 .following = time_median (follow, models->pdata[0], RUNS) };
}

int
main (void)
{
  static const Plan plans[] = {
    { .name = "punches", .size = "100 100", .write_step = write_punch },
    { .name = "punches between turns", .size = "100 100", .write_step = write_lone_punch },
    { .name = "grid folds", .size = "10 100", .write_step = write_grid_fold },
    { .name = "free folds", .size = "8 8", .write_step = write_free_fold },
    { .name = "cuts", .size = "100 100", .write_step = write_cut }
  };

  printf ("Instructions to an A4 PDF, at 250 and 1,000 steps\n");
  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
    const Cost few = measure (&plans[i], FEW);
    const Cost many = measure (&plans[i], MANY);

    printf ("  %s: %.0f and %.0f ms, where the moves alone take %.0f and %.0f  %s\n", plans[i].name,
            few.milliseconds, many.milliseconds, few.following, many.following,
            verdict (many.milliseconds <= most_growth * few.milliseconds));
    printf ("    %.2f and %.2f MB  %s\n", few.megabytes, many.megabytes,
            verdict (many.megabytes <= most_growth * few.megabytes));
  }
  return 0;
}
