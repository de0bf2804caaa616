#include "cell-paint.h"

#include "pen.h"
#include "pixels.h"

/* In view units for each cell. Below these a screen leaves the detail out, as too fine to read. */
static const double least_scale_for_marks = 17;
static const double least_scale_for_grid = 5;

/* Below this a screen has thousands of marks, whose strokes are too fine for their ends to show. */
static const double least_scale_for_exact_marks = 40;

static const double mark_radius = 0.13;
static const double grid_opacity = 0.3;
static const double far_off = 16384; /* in cells */
static const double cell_in_phases = 4294967296.0;

/* One line of a cell's mark, which is an asterisk on the front and a hash on the back. */
typedef struct {
  Point middle; /* from the cell's centre, in marks' radii */
  struct {
    int columns, rows;
  } heading; /* its direction, as the step to the next cell whose stroke is in line with it */
} MarkStroke;

typedef struct {
  gsize count;
  MarkStroke strokes[4];
} Mark;

static const Mark marks[] = {
  [PLEAT_FRONT] = { .count = 3,
                    .strokes = { { .heading = { 0, 1 } },
                                 { .heading = { 2, 1 } },
                                 { .heading = { 2, -1 } } } },
  [PLEAT_BACK] = { .count = 4,
                   .strokes = { { .middle = { -0.4, 0 }, .heading = { 0, 1 } },
                                { .middle = { 0.4, 0 }, .heading = { 0, 1 } },
                                { .middle = { 0, -0.4 }, .heading = { 1, 0 } },
                                { .middle = { 0, 0.4 }, .heading = { 1, 0 } } } },
};

/* The whole cells that cover an area. */
typedef struct {
  Point origin;
  int columns, rows;
} Cells;

/* The cells' lines keep their spacing through every fold, but may be shifted by half a cell. */
static Cells
find_cells (const Patch *patch, Box area)
{
  const Point corner = point_of_spot (patch->pose.origin);
  const Point origin = { corner.x + floor (area.left - corner.x),
                         corner.y + floor (area.top - corner.y) };

  return (Cells){ .origin = origin,
                  .columns = (int) ceil (area.right - origin.x),
                  .rows = (int) ceil (area.bottom - origin.y) };
}

static gboolean
has_cell (Cells cells, int column, int row)
{
  return column >= 0 && column < cells.columns && row >= 0 && row < cells.rows;
}

static void
trace_grid (const Lens *lens, Box area, Cells cells)
{
  for (int column = 1; column < cells.columns; column++)
    pen_trace_line (lens->stage->cr,
                    lens_project_sharply (lens, (Point){ cells.origin.x + column, area.top }),
                    lens_project_sharply (lens, (Point){ cells.origin.x + column, area.bottom }));
  for (int row = 1; row < cells.rows; row++)
    pen_trace_line (lens->stage->cr,
                    lens_project_sharply (lens, (Point){ area.left, cells.origin.y + row }),
                    lens_project_sharply (lens, (Point){ area.right, cells.origin.y + row }));
}

static double
measure_heading (MarkStroke stroke)
{
  return hypot (stroke.heading.columns, stroke.heading.rows);
}

/* From the stroke's start in one cell to its end in the cell `steps` headings further on. */
static void
trace_stroke (const Lens *lens, MarkStroke stroke, Cells cells, int column, int row, int steps)
{
  const Point centre = { cells.origin.x + column + 0.5, cells.origin.y + row + 0.5 };
  const Point middle = point_along (centre, stroke.middle, mark_radius);
  const Point heading = { stroke.heading.columns, stroke.heading.rows };
  const double reach = mark_radius / measure_heading (stroke);

  pen_trace_line (lens->stage->cr, lens_project (lens, point_along (middle, heading, -reach)),
                  lens_project (lens, point_along (middle, heading, steps + reach)));
}

static void
paint_marks_singly (const Lens *lens, const Mark *mark, Cells cells, Colour colour, double width)
{
  for (int row = 0; row < cells.rows; row++)
    for (int column = 0; column < cells.columns; column++)
      for (gsize i = 0; i < mark->count; i++)
        trace_stroke (lens, mark->strokes[i], cells, column, row, 0);
  if (stage_is_screen (lens->stage) && lens->stage->camera.scale < least_scale_for_exact_marks)
    pixels_stroke_path (lens->stage, colour, width);
  else
    pen_stroke (lens->stage->cr, colour, width);
}

/* The strokes that lie on one line are the dashes of that line. A file then grows with the paper's
 * side, not its area. Perspective would spoil the spacing, so the paper must lie flat. */
static void
paint_stroke_as_dashes (const Lens *lens, MarkStroke stroke, Cells cells, Colour colour,
                        double width)
{
  const double scale = lens->stage->camera.scale;
  const int across = stroke.heading.columns;
  const int down = stroke.heading.rows;

  for (int row = 0; row < cells.rows; row++)
    for (int column = 0; column < cells.columns; column++) {
      int steps = 0;

      if (has_cell (cells, column - across, row - down))
        continue;
      while (has_cell (cells, column + (steps + 1) * across, row + (steps + 1) * down))
        steps++;
      trace_stroke (lens, stroke, cells, column, row, steps);
    }
  pen_stroke_dashed (lens->stage->cr, colour, width, 2 * mark_radius * scale,
                     (measure_heading (stroke) - 2 * mark_radius) * scale);
}

static Box
trim_to_view (const Lens *lens, Box area)
{
  if (lens->angle != 0 || lens->is_mirror || lens->is_turned)
    return area;
  return box_intersection (area, stage_visible_content (lens->stage));
}

gboolean
cells_show (const Lens *lens)
{
  return !stage_is_screen (lens->stage) ||
         lens->stage->camera.scale >=
             (lens->angle == 0 ? least_scale_for_grid : least_scale_for_marks);
}

static gboolean
marks_show (const Stage *stage)
{
  return !stage->omits_marks &&
         (!stage_is_screen (stage) || stage->camera.scale >= least_scale_for_marks);
}

static double
choose_mark_width (const Stage *stage)
{
  return CLAMP (stage->camera.scale / 48, 1, 2.5);
}

/* Cairo is quick only with lines that do. */
static gboolean
runs_along_pixels (const Lens *lens)
{
  return lens->angle == 0 && !lens->is_turned;
}

static void
paint_upright (const Lens *lens, const Patch *patch, Box area, Colour colour)
{
  const Stage *stage = lens->stage;
  const double scale = stage->camera.scale;
  const gboolean is_screen = stage_is_screen (stage);
  const gboolean is_flat = lens->angle == 0;
  const double fineness = is_screen ? 1 : MIN (scale / least_scale_for_marks, 1);
  const double mark_width = fineness * choose_mark_width (stage);
  const Box shown = trim_to_view (lens, area);
  const Cells cells = find_cells (patch, shown);
  const Mark *mark = &marks[patch->face];

  if (!cells_show (lens))
    return;
  trace_grid (lens, shown, cells);
  if (is_screen && !runs_along_pixels (lens))
    pixels_stroke_path (stage, colour_faded (colour, grid_opacity), fineness);
  else
    pen_stroke (stage->cr, colour_faded (colour, grid_opacity), fineness);
  if (!marks_show (stage))
    return;
  if (is_screen || !is_flat)
    paint_marks_singly (lens, mark, cells, colour, mark_width);
  else
    for (gsize i = 0; i < mark->count; i++)
      paint_stroke_as_dashes (lens, mark->strokes[i], cells, colour, mark_width);
}

static double
measure_slant (const Patch *patch)
{
  return remainder (atan2 (patch->pose.across.y, patch->pose.across.x), G_PI_2);
}

/* A slanted grid is painted upright, through a lens that turns it. */
void
cells_paint (const Lens *lens, const Patch *patch, const Outline *part, Colour colour)
{
  const double slant = measure_slant (patch);
  const Point origin = point_of_spot (patch->pose.origin);
  Box area = BOX_EMPTY;

  if (fabs (slant) < 1e-9) {
    paint_upright (lens, patch, outline_get_bounds (part), colour);
    return;
  }

  const Lens turned = lens_turned (lens, origin, slant);

  for (guint i = 0; i < part->count; i++)
    area = box_including (area, point_turned (part->corners[i].at, origin, -slant));
  paint_upright (&turned, patch, area, colour);
}

/* How much of a pixel a line covers, whose middle is `gap` away. Both are in view units. */
static double
measure_cover (const Stage *stage, double gap, double width)
{
  return CLAMP ((width / 2 - gap) * MAX (stage->pixel_density, 1) + 0.5, 0, 1);
}

/* The point is in cells, from the centre of its cell. */
static double
measure_mark_ink (const Stage *stage, const Mark *mark, Point point)
{
  const double scale = stage->camera.scale;
  const double width = choose_mark_width (stage);
  const double reach = width / 2 + 0.5;
  double ink = 0;

  for (gsize i = 0; i < mark->count; i++) {
    const MarkStroke stroke = mark->strokes[i];
    const Point heading = { stroke.heading.columns, stroke.heading.rows };
    const Point way = point_along (point, stroke.middle, -mark_radius);
    const double across = scale * point_cross (heading, way);

    /* Most pixels are far from most strokes, which can be told without a square root. */
    if (across * across >= reach * reach * point_dot (heading, heading))
      continue;

    const double unit = 1 / sqrt (point_dot (heading, heading));

    ink = MAX (ink, measure_cover (stage, unit * fabs (across), width) *
                        measure_cover (stage, unit * scale * fabs (point_dot (heading, way)),
                                       2 * mark_radius * scale));
  }
  return ink;
}

/* In cells along the pattern's rows and columns. */
static Point
unproject_to_cells (const CellPattern *self, Point seen)
{
  /* A line that runs just between two pixels must go to one of them, and not to both or neither. */
  const Point off_centre = { seen.x - 1e-4, seen.y - 1e-4 };
  const Point way = point_along (lens_unproject (self->lens, off_centre), self->origin, -1);

  return (Point){ point_dot (self->across, way), point_cross (self->across, way) };
}

CellPattern
cells_get_pattern (const Lens *lens, const Patch *patch)
{
  const double slant = measure_slant (patch);
  CellPattern self = { .lens = lens,
                       .origin = point_of_spot (patch->pose.origin),
                       .across = { cos (slant), sin (slant) },
                       .face = patch->face,
                       .is_sharp = fabs (slant) < 1e-9 && runs_along_pixels (lens) };

  self.at_origin = unproject_to_cells (&self, (Point){ 0, 0 });
  self.rightwards = point_along (unproject_to_cells (&self, (Point){ 1, 0 }), self.at_origin, -1);
  self.downwards = point_along (unproject_to_cells (&self, (Point){ 0, 1 }), self.at_origin, -1);
  return self;
}

static Point
find_in_cells (const CellPattern *self, Point seen)
{
  if (self->lens->angle != 0)
    return unproject_to_cells (self, seen);
  return point_along (point_along (self->at_origin, self->rightwards, seen.x), self->downwards,
                      seen.y);
}

/* Only the place within a cell matters. It is kept as a part of 2³², so that passing into the next
 * cell costs nothing: the number just wraps round. */
static guint32
to_phase (double cells)
{
  return (guint32) (gint64) (CLAMP (cells, -far_off, far_off) * cell_in_phases);
}

static guint32
measure_from_line (guint32 phase)
{
  return MIN (phase, -phase);
}

/* Over so few pixels, perspective is as good as even. */
void
cells_measure_ink (gconstpointer pattern, Point first, double spacing, int count, guint8 *inks)
{
  const CellPattern *self = pattern;
  const Stage *stage = self->lens->stage;
  const guint32 marks_begin =
      marks_show (stage) ? to_phase (0.5 - mark_radius - 1 / stage->camera.scale) : G_MAXUINT32;
  const double phase_in_pixels = stage->camera.scale / spacing / cell_in_phases;
  const double line_reach = 0.5 / spacing + 0.5;
  const Point from = find_in_cells (self, first);
  const Point to = find_in_cells (self, (Point){ first.x + count * spacing, first.y });
  const guint32 steps[] = { to_phase ((to.x - from.x) / count),
                            to_phase ((to.y - from.y) / count) };
  guint32 x = to_phase (from.x);
  guint32 y = to_phase (from.y);

  for (int i = 0; i < count; i++, x += steps[0], y += steps[1]) {
    const guint32 from_line = MIN (measure_from_line (x), measure_from_line (y));
    const double line = line_reach - from_line * phase_in_pixels;

    if (from_line > marks_begin) {
      const Point in_cell = { x / cell_in_phases - 0.5, y / cell_in_phases - 0.5 };

      inks[i] = (guint8) (255 * measure_mark_ink (stage, &marks[self->face], in_cell) + 0.5);
    } else if (line > 0) {
      inks[i] =
          (guint8) (255 * grid_opacity * (self->is_sharp ? line >= 0.5 : MIN (line, 1)) + 0.5);
    }
  }
}
