#include "progress-chart.h"

#include "export/booklet.h"
#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
  FEWEST_COLUMNS = 7
};

/* In view units. */
static const double margin = 16;
static const double line_height = 18;
static const double label_size = 11;

static void
paint_label (const Stage *stage, const char *text, Box column, double y, Colour colour)
{
  text_draw (stage->cr, text, (Point){ box_centre (column).x, y },
             (TextStyle){ .size = label_size,
                          .colour = colour,
                          .width = box_width (column),
                          .height = line_height });
}

/* Returns the room below it, less a line for the labels over the highest values. */
static Box
paint_heading (const Stage *stage, const char *text, Box room)
{
  text_draw (
      stage->cr, text, (Point){ room.left, room.top + line_height / 2 },
      (TextStyle){
          .size = 13, .colour = stage->palette->ink, .bold = TRUE, .alignment = ALIGN_LEFT });
  pen_trace_line (stage->cr, stage_snap (stage, (Point){ room.left, room.bottom }),
                  stage_snap (stage, (Point){ room.right, room.bottom }));
  pen_stroke (stage->cr, colour_faded (stage->palette->faint_ink, 0.6), 1);
  room.top += 2 * line_height;
  return room;
}

static void
paint_accuracy (const Stage *stage, const ChartDay *days, guint count, Box room)
{
  for (guint i = 0; i < count; i++) {
    const Box column = booklet_get_cell (room, MAX (count, FEWEST_COLUMNS), 1, i);
    const double inset = box_width (column) * 0.2;
    const double top = lerp (column.bottom, column.top, days[i].accuracy);
    g_autofree char *percent = g_strdup_printf ("%.0f%%", 100 * days[i].accuracy);

    pen_trace_box (stage->cr,
                   (Box){ column.left + inset, top, column.right - inset, column.bottom });
    pen_fill (stage->cr, stage->palette->accent);
    paint_label (stage, percent, column, top - line_height / 2, stage->palette->ink);
  }
}

static void
paint_times (const Stage *stage, const ChartDay *days, guint count, Box room)
{
  double longest = 1;
  Point last = { 0, 0 };

  for (guint i = 0; i < count; i++)
    longest = MAX (longest, days[i].seconds);
  for (guint i = 0; i < count; i++) {
    const Box column = booklet_get_cell (room, MAX (count, FEWEST_COLUMNS), 1, i);
    const Point point = { box_centre (column).x,
                          lerp (column.bottom, column.top, days[i].seconds / longest) };
    g_autofree char *seconds = g_strdup_printf ("%.0f", days[i].seconds);

    pen_trace_line (stage->cr, i > 0 ? last : point, point);
    pen_stroke (stage->cr, stage->palette->hint, 2);
    pen_trace_disc (stage->cr, point, 4);
    pen_fill (stage->cr, stage->palette->hint);
    paint_label (stage, seconds, column, point.y - 0.75 * line_height, stage->palette->ink);
    paint_label (stage, days[i].date, column, column.bottom + 0.75 * line_height,
                 stage->palette->ink);
    paint_label (stage, days[i].level, column, column.bottom + 1.75 * line_height,
                 stage->palette->faint_ink);
    last = point;
  }
}

void
progress_chart_paint (const Stage *stage, const ChartDay *days, guint count)
{
  Box upper = box_grown (stage->view, -margin);

  upper.bottom -= 2 * line_height;

  Box lower = upper;

  upper.bottom = lerp (upper.top, upper.bottom, 0.55);
  lower.top = upper.bottom + margin;
  paint_accuracy (stage, days, count, paint_heading (stage, _ ("Right answers"), upper));
  paint_times (stage, days, count, paint_heading (stage, _ ("Seconds for a question"), lower));
}
