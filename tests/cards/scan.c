#include "scan.h"

#include "blueprint.h"
#include "commands.h"

enum {
  DPI = 635,
  PIXELS_PER_MM = 25,
  BLACK_BELOW = 40,
  TINTED_BELOW = 250,
  THIN = 4, /* lines up to twice as wide, in pixels, belong to no patch */
};

typedef struct {
  int width, height;
  const guchar *greys;
} Raster;

/* A stretch of one row, from `start` to just before `end`. */
typedef struct {
  int y, start, end;
} Run;

static Box
box_of_run (Run run)
{
  return (Box){ run.start, run.y, run.end, run.y + 1 };
}

static Box
unite (Box a, Box b)
{
  return (Box){ fmin (a.left, b.left), fmin (a.top, b.top), fmax (a.right, b.right),
                fmax (a.bottom, b.bottom) };
}

static Box
in_millimetres (Box box)
{
  return (Box){ box.left / PIXELS_PER_MM, box.top / PIXELS_PER_MM, box.right / PIXELS_PER_MM,
                box.bottom / PIXELS_PER_MM };
}

/* The runs of dark pixels. A pixel is dark if the four corners of a square around it, `reach`
 * pixels away, are all below `limit`. */
static GArray *
find_runs (Raster raster, guchar limit, int reach)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  for (int y = reach; y < raster.height - reach; y++) {
    const guchar *above = raster.greys + (gsize) (y - reach) * raster.width;
    const guchar *below = raster.greys + (gsize) (y + reach) * raster.width;

    for (int x = reach; x < raster.width - reach; x++) {
      const int start = x;

      while (x < raster.width - reach && above[x - reach] < limit && above[x + reach] < limit &&
             below[x - reach] < limit && below[x + reach] < limit)
        x++;
      if (x > start)
        g_array_append_vals (runs, &(Run){ .y = y, .start = start, .end = x }, 1);
    }
  }
  return runs;
}

/* Patches are convex and apart, so a run belongs to the one whose box it touches. Very short runs
 * are of marks beside it. */
static GArray *
find_patches (Raster raster, guchar limit, double least_width)
{
  g_autoptr (GArray) runs = find_runs (raster, limit, THIN);
  g_autoptr (GArray) growing = boxes_new ();
  GArray *patches = boxes_new ();

  for (guint i = 0; i < runs->len; i++) {
    const Box run = box_of_run (g_array_index (runs, Run, i));
    guint j = growing->len;

    if (box_width (run) < least_width * PIXELS_PER_MM / 4)
      continue;
    while (j > 0 && !box_meets (g_array_index (growing, Box, j - 1), run))
      j--;
    if (j > 0)
      g_array_index (growing, Box, j - 1) = unite (g_array_index (growing, Box, j - 1), run);
    else
      g_array_append_val (growing, run);
  }
  for (guint i = 0; i < growing->len; i++) {
    const Box patch = in_millimetres (box_grown (g_array_index (growing, Box, i), THIN));

    if (fmin (box_width (patch), box_height (patch)) >= least_width)
      g_array_append_val (patches, patch);
  }
  return patches;
}

static Box
find_longest_line (Raster raster)
{
  g_autoptr (GArray) runs = find_runs (raster, BLACK_BELOW, 0);
  Box longest = { 0 };

  for (guint i = 0; i < runs->len; i++)
    if (box_width (box_of_run (g_array_index (runs, Run, i))) > box_width (longest))
      longest = box_of_run (g_array_index (runs, Run, i));
  return in_millimetres (longest);
}

static Box
find_ink (Raster raster)
{
  g_autoptr (GArray) runs = find_runs (raster, TINTED_BELOW, 0);
  Box ink = BOX_EMPTY;

  for (guint i = 0; i < runs->len; i++)
    ink = unite (ink, box_of_run (g_array_index (runs, Run, i)));
  return in_millimetres (ink);
}

Scan
scan_page (const char *scratch_name, int page)
{
  g_autofree char *line =
      g_strdup_printf ("pdftoppm -gray -singlefile -r %d -f %d %s scan", DPI, page, scratch_name);

  assert_output (line, "", "");

  g_autoptr (GMappedFile) file = g_mapped_file_new (scratch_path ("scan.pgm"), FALSE, NULL);
  char *bytes = g_mapped_file_get_contents (file);
  char *after_width = NULL;
  Raster raster = { .width = (int) g_ascii_strtoll (bytes + strlen ("P5"), &after_width, 10) };

  raster.height = (int) g_ascii_strtoll (after_width, NULL, 10);
  raster.greys = (const guchar *) bytes + g_mapped_file_get_length (file) -
                 (gsize) raster.width * raster.height;
  return (Scan){ .size = { (double) raster.width / PIXELS_PER_MM,
                           (double) raster.height / PIXELS_PER_MM },
                 .holes = find_patches (raster, BLACK_BELOW, 1),
                 .cards = find_patches (raster, TINTED_BELOW, 10),
                 .ruler = find_longest_line (raster),
                 .ink = find_ink (raster) };
}

void
scan_clear (Scan *scan)
{
  g_array_unref (scan->holes);
  g_array_unref (scan->cards);
}
