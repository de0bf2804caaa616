/* A grid line is a column of pixels that is nowhere light. A run of columns between such lines is
 * called an inside, since it is the inside of a column of cells. Suppose a chart is 40 pixels wide,
 * with insides at x = 1 to 9, 11 to 19 and 31 to 39. The third column of cells is all dark, and so
 * shows no inside. But 4 is the number of equal cells that puts each inside in the middle of a
 * cell, so there are 4 columns. Rows are counted in the same way.
 *
 * A `cut` is the grey from which a pixel counts as light. */
#include "picture-ruling.h"

#include <math.h>

enum {
  STREAK = 3,     /* so many pixels in line are taken together, which evens out a JPEG's noise */
  BLUR = 2,       /* how far a margin may seem to reach into the chart */
  HEAVY_LINE = 3, /* the thickest line, in pixels */
  LEAST_CELL_SIDE = 6,
  MOST_CELLS_TO_AN_INSIDE = 4,
};

/* For each column or row of an area, the greys of its darkest and its lightest streak. */
typedef struct {
  int length;
  guint8 *darkest, *lightest;
} Profile;

typedef struct {
  int start, end;
} Run;

static Profile
profile_new (int length)
{
  const Profile profile = { .length = length,
                            .darkest = g_malloc (length),
                            .lightest = g_malloc0 (length) };

  for (int place = 0; place < length; place++)
    profile.darkest[place] = PICTURE_WHITE;
  return profile;
}

static void
profile_clear (Profile *profile)
{
  g_free (profile->darkest);
  g_free (profile->lightest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Profile, profile_clear)

static inline void
note_streak (const Profile *profile, int place, const guint8 *first, gsize step)
{
  const guint8 grey = (guint8) ((first[0] + first[step] + first[2 * step]) / STREAK);

  profile->darkest[place] = MIN (profile->darkest[place], grey);
  profile->lightest[place] = MAX (profile->lightest[place], grey);
}

static Profile
profile_columns (const Picture *picture, PictureArea area)
{
  const Profile profile = profile_new (area.width);

  for (int y = area.y + BLUR; y + STREAK <= area.y + area.height - BLUR; y += STREAK)
    for (int x = 0; x < area.width; x++)
      note_streak (&profile, x, picture_get_row (picture, y) + area.x + x, picture->width);
  return profile;
}

static Profile
profile_rows (const Picture *picture, PictureArea area)
{
  const Profile profile = profile_new (area.height);

  for (int y = 0; y < area.height; y++)
    for (int x = area.x + BLUR; x + STREAK <= area.x + area.width - BLUR; x += STREAK)
      note_streak (&profile, y, picture_get_row (picture, area.y + y) + x, 1);
  return profile;
}

/* From the first to the last place with something darker than the cut. */
static Run
find_ink (const Profile *profile, int cut)
{
  Run ink = { .start = 0, .end = profile->length };

  while (ink.start < ink.end && profile->darkest[ink.start] >= cut)
    ink.start++;
  while (ink.start < ink.end && profile->darkest[ink.end - 1] >= cut)
    ink.end--;
  return ink;
}

/* The runs of places with something light. A single place is noise. */
static GArray *
find_insides (const Profile *profile, int cut)
{
  GArray *insides = g_array_new (FALSE, FALSE, sizeof (Run));

  for (int place = 0; place < profile->length && insides->len <= PICTURE_MOST_CELLS; place++) {
    Run run = { .start = place };

    while (place < profile->length && profile->lightest[place] >= cut)
      place++;
    run.end = place;
    if (run.end - run.start > 1)
      g_array_append_val (insides, run);
  }
  return insides;
}

/* How far the insides are from the middles of cells of this side. It is infinite if one of them is
 * too far off, or has the wrong length for such a cell. */
static double
measure_misfit (const GArray *insides, double side)
{
  double sum = 0;

  for (guint i = 0; i < insides->len; i++) {
    const Run run = g_array_index (insides, Run, i);
    const double distance = fabs (remainder ((run.start + run.end - side) / 2, side)) / side;
    const int length = run.end - run.start;

    if (distance > 0.3 || length > side + 1 || length < MIN (0.6 * side, side - HEAVY_LINE - 2))
      return INFINITY;
    sum += distance;
  }
  return sum;
}

/* 0 if no number of cells fits. Cells that are dark all along have no inside to be seen, but a
 * few specks of light are no proof of a grid. */
static int
count_cells (const GArray *insides, int length)
{
  const int most = MIN (length / LEAST_CELL_SIDE, MOST_CELLS_TO_AN_INSIDE * (int) insides->len);
  double best = 0.15 * insides->len;
  int count = 0;

  for (int cells = (int) MAX (insides->len, 1); cells <= most; cells++) {
    const double misfit = measure_misfit (insides, (double) length / cells);

    if (misfit < best) {
      best = misfit;
      count = cells;
    }
  }
  return count;
}

/* Whether two insides are parted by less than a dark cell. */
static gboolean
shows_a_line (const GArray *insides, double side)
{
  for (guint i = 1; i < insides->len; i++)
    if (g_array_index (insides, Run, i).start - g_array_index (insides, Run, i - 1).end < side / 2)
      return TRUE;
  return FALSE;
}

/* Where no two light cells touch, lines show only in that each is a little short of a cell. */
static gboolean
leaves_room_for_lines (const GArray *insides, double side)
{
  for (guint i = 0; i < insides->len; i++) {
    const Run run = g_array_index (insides, Run, i);
    const double room = side - (run.end - run.start);

    if (room < 0.75 || room > MIN (HEAVY_LINE + 1, side / 4))
      return FALSE;
  }
  return TRUE;
}

static gboolean
find_cells (const Picture *picture, PictureArea area, int cut, PictureGrid *grid)
{
  g_auto (Profile) columns = profile_columns (picture, area);
  g_autoptr (GArray) across = find_insides (&columns, cut);

  *grid =
      (PictureGrid){ .area = area, .columns = count_cells (across, area.width), .is_chart = TRUE };
  if (grid->columns == 0)
    return FALSE;

  g_auto (Profile) rows = profile_rows (picture, area);
  g_autoptr (GArray) down = find_insides (&rows, cut);

  grid->rows = count_cells (down, area.height);
  if (grid->rows == 0)
    return FALSE;

  const double width = (double) area.width / grid->columns;
  const double height = (double) area.height / grid->rows;

  return MAX (width, height) < 2 * MIN (width, height) &&
         (shows_a_line (across, width) || shows_a_line (down, height) ||
          (leaves_room_for_lines (across, width) && leaves_room_for_lines (down, height)));
}

/* The lines may be of any grey, so several cuts between line and paper are tried. Thin lines may
 * be paler than heavy ones, so the reading with the most cells wins. */
gboolean
picture_find_ruling (const Picture *picture, GreyRange range, PictureGrid *grid)
{
  static const int cut_percents[] = { 50, 70, 80, 87, 92, 96 };
  const PictureArea whole = { .width = picture->width, .height = picture->height };
  g_auto (Profile) columns = profile_columns (picture, whole);
  g_auto (Profile) rows = profile_rows (picture, whole);

  *grid = (PictureGrid){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (cut_percents); i++) {
    const int cut = range.darkest + (range.lightest - range.darkest) * cut_percents[i] / 100;
    const Run across = find_ink (&columns, cut);
    const Run down = find_ink (&rows, cut);
    const PictureArea area = { .x = across.start,
                               .y = down.start,
                               .width = across.end - across.start,
                               .height = down.end - down.start };
    PictureGrid found;

    if (find_cells (picture, area, cut, &found) &&
        found.rows * found.columns > grid->rows * grid->columns)
      *grid = found;
  }
  return grid->is_chart;
}
