/* A strip to cut out and fold, and the diagrams of its folds. */
#include "strip-album.h"

#include "export/booklet.h"
#include "pen.h"
#include "profile-paint.h"
#include "ribbon.h"
#include "sheet/move-labels.h"
#include "text.h"

#include <glib/gi18n.h>

/* A longer strip goes on in the next row. Each row ends in a tab for glue, except the last, which
 * has the strip's last panel there. */
enum {
  CREASES_IN_A_ROW = 10,
  ROWS_ON_A_PAGE = 7,
  ACROSS = 2,
  DOWN = 4,
  DIAGRAMS_ON_A_PAGE = ACROSS * DOWN,
};

/* In panels. A small flap of a wide strip could not be made out, so it gets a close-up. */
enum {
  WIDEST_ALWAYS_WHOLE = 24,
  FLAPS_IN_A_WHOLE = 8,
  CLOSE_UP_REACH = 4,
};

static const double panel_width = 16 * VIEW_UNITS_PER_MM;
static const double paper_height = 24 * VIEW_UNITS_PER_MM;
static const double legend_height = 44;
static const double label_inset = 14;
static const double largest_panel = 80;
static const double close_up_height = 26;

static guint
count_strip_pages (const PleatStrip *strip)
{
  return (guint) (pleat_strip_count_creases (strip) - 1) / (CREASES_IN_A_ROW * ROWS_ON_A_PAGE) + 1;
}

static guint
count_pages (gconstpointer strip, Box room)
{
  return count_strip_pages (strip) + (guint) pleat_strip_count_folds (strip) / DIAGRAMS_ON_A_PAGE +
         1;
}

/* An end where the paper goes on gets no outline, which would hide a crease's dashes. */
static void
paint_piece (cairo_t *cr, Box box, Colour fill, Colour edge, gboolean ends_left,
             gboolean ends_right)
{
  const Polygon outline = polygon_of_box (box);
  const gboolean is_outlined[] = { TRUE, ends_right, TRUE, ends_left };

  pen_trace_box (cr, box);
  pen_fill (cr, fill);
  for (guint i = 0; i < outline.count; i++)
    if (is_outlined[i])
      pen_trace_line (cr, outline.corners[i], outline.corners[(i + 1) % outline.count]);
  pen_stroke (cr, edge, 1);
}

static void
paint_tab (const Stage *stage, Box paper)
{
  const Box tab = { paper.right, paper.top, paper.right + panel_width * 0.75, paper.bottom };

  paint_piece (stage->cr, tab, colour_mixed (stage->palette->desk, stage->palette->ink, 0.1),
               stage->palette->faint_ink, FALSE, TRUE);
  text_draw (
      stage->cr, _ ("Glue"), box_centre (tab),
      (TextStyle){
          .size = 11, .colour = stage->palette->ink, .width = box_width (tab) - 6, .height = 16 });
}

static void
paint_row (Stage stage, const PleatStrip *strip, size_t first, Point corner)
{
  const size_t creases = pleat_strip_count_creases (strip);
  const size_t end = first + CREASES_IN_A_ROW < creases ? first + CREASES_IN_A_ROW : creases + 1;
  const Box paper = box_moved (
      box_of_size ((Size){ (double) (end - first) * panel_width, paper_height }), corner);
  const FaceColours front = stage.palette->faces[PLEAT_FRONT];

  stage.camera.scale = panel_width;
  if (end <= creases)
    paint_tab (&stage, paper);
  paint_piece (stage.cr, paper, front.paper, front.edge, TRUE, end > creases);

  for (size_t index = first; index < MIN (end, creases); index++) {
    const double x = paper.left + (double) (index - first + 1) * panel_width;

    pen_trace_line (stage.cr, (Point){ x, paper.top }, (Point){ x, paper.bottom });
    pen_stroke_crease (&stage, pleat_strip_get_crease (strip, index), 1.4);
    crease_paint_letter (&stage, pleat_strip_get_crease (strip, index),
                         (Point){ x - label_inset, paper.top + label_inset });
    crease_paint_number (&stage, index,
                         (Point){ x - 1.5 * label_inset, paper.bottom - label_inset });
  }
}

static void
paint_strip_page (const Stage *stage, const PleatStrip *strip, guint page, Box room)
{
  booklet_paint_legend (stage, (Point){ box_centre (room).x, room.bottom - legend_height / 4 });
  room.bottom -= legend_height;
  for (guint row = 0; row < ROWS_ON_A_PAGE; row++) {
    const size_t first = ((size_t) page * ROWS_ON_A_PAGE + row) * CREASES_IN_A_ROW;
    const Box cell = booklet_get_cell (room, 1, ROWS_ON_A_PAGE, row);

    if (first < pleat_strip_count_creases (strip))
      paint_row (*stage, strip, first, (Point){ cell.left, cell.top });
  }
}

static void
paint_arrow (const Stage *stage, const PleatStrip *strip, PleatStripFold fold, Box paper)
{
  const gboolean over = pleat_strip_get_crease (strip, fold.index) == PLEAT_VALLEY;
  const double hinge = camera_to_view (stage->camera, (Point){ (double) fold.index + 1, 0 }).x;
  const double reach = CLAMP (MIN (hinge - paper.left, paper.right - hinge) * 0.7, 14, 50) *
                       (fold.left_moves ? -1 : 1);
  const double y = over ? paper.top - label_inset : paper.bottom + label_inset;

  pen_trace_line (stage->cr, (Point){ hinge, paper.top - label_inset },
                  (Point){ hinge, paper.bottom + label_inset });
  pen_stroke_crease (stage, over ? PLEAT_VALLEY : PLEAT_MOUNTAIN, 1.4);
  cairo_save (stage->cr);
  cairo_translate (stage->cr, hinge, y);
  cairo_scale (stage->cr, 1, over ? 1 : -1);
  pen_draw_arrow (stage->cr, (Point){ reach, 0 }, (Point){ -reach, 0 },
                  over ? stage->palette->valley : stage->palette->mountain, FALSE);
  cairo_restore (stage->cr);
}

/* The panels near a fold, without their layers, and with the printed numbers of their creases. */
static void
paint_close_up (Stage stage, const PleatStrip *strip, PleatSpan span, PleatStripFold fold, Box room)
{
  const size_t hinge = fold.index + 1;
  const size_t first = hinge - MIN (hinge - span.first, CLOSE_UP_REACH);
  const size_t last = span.first + span.count + 1;
  const size_t end = MIN (hinge + CLOSE_UP_REACH, last);
  const double scale = box_width (room) / (2 * CLOSE_UP_REACH);
  const FaceColours front = stage.palette->faces[PLEAT_FRONT];
  const TextStyle style = { .size = 11, .colour = stage.palette->ink, .alignment = ALIGN_RIGHT };
  const Box shown = { (double) first, 0, (double) end, close_up_height / scale };

  stage.camera = camera_fit (shown, room, scale);

  const Box paper = camera_box_to_view (stage.camera, shown);
  const double y = box_centre (paper).y;

  paint_piece (stage.cr, paper, front.paper, front.edge, first == span.first, end == last);
  if (first > span.first)
    text_draw (stage.cr, "…", (Point){ paper.left - 3, y }, style);
  if (end < last)
    text_draw (stage.cr, "…", (Point){ paper.right + label_inset, y }, style);
  for (size_t index = first; index + 1 < end; index++) {
    const double x = camera_to_view (stage.camera, (Point){ (double) index + 1, 0 }).x;
    g_autofree char *digits = g_strdup_printf ("%zu", index);

    text_draw (stage.cr, digits, (Point){ x - 3, y }, style);
    if (index != fold.index) {
      pen_trace_line (stage.cr, (Point){ x, paper.top }, (Point){ x, paper.bottom });
      pen_stroke (stage.cr, stage.palette->faint_ink, 0.6);
    }
  }
  paint_arrow (&stage, strip, fold, paper);
}

/* What is left to fold after the first `fold_count` folds. It ends at the latest fold that moved
 * the right part, which is quicker to find than making the folds again. */
static PleatSpan
find_span (const PleatStrip *strip, size_t fold_count)
{
  if (fold_count == pleat_strip_count_folds (strip))
    return pleat_strip_get_span (strip);

  const PleatStripFold next = pleat_strip_get_fold (strip, fold_count);
  const size_t first = next.index - next.position;

  while (fold_count-- > 0)
    if (!pleat_strip_get_fold (strip, fold_count).left_moves)
      return (PleatSpan){ .first = first,
                          .count = pleat_strip_get_fold (strip, fold_count).index - first };
  return (PleatSpan){ .first = first, .count = pleat_strip_count_creases (strip) - first };
}

static void
paint_diagram (Stage stage, const PleatStrip *strip, guint number, Box cell)
{
  const gboolean is_done = number == pleat_strip_count_folds (strip);
  const PleatStripFold fold =
      is_done ? (PleatStripFold){ 0 } : pleat_strip_get_fold (strip, number);
  g_autofree char *caption =
      is_done ? g_strdup (_ ("Done"))
              : g_strdup_printf (_ ("Crease %zu (printed %zu)"), fold.position, fold.index);
  const PleatSpan span = find_span (strip, number);
  const size_t flap = MIN (fold.position + 1, span.count - fold.position);
  Box room = booklet_frame_diagram (&stage, cell, number + 1, caption);

  room.top += 2 * label_inset;
  room.bottom -= 2 * label_inset;
  if (!is_done && span.count >= MAX (WIDEST_ALWAYS_WHOLE, flap * FLAPS_IN_A_WHOLE)) {
    paint_close_up (stage, strip, span, fold, room);
    return;
  }

  g_autoptr (Profile) profile = profile_new (strip, number);
  const StripPose pose = strip_pose_between (profile, NULL, 0);

  stage.camera = camera_fit (profile->bounds, room, largest_panel);
  strip_pose_paint (&stage, &pose);
  if (!is_done)
    paint_arrow (&stage, strip, fold, camera_box_to_view (stage.camera, profile->bounds));
}

static void
paint_page (gconstpointer strip, guint page, const Stage *stage, Box room)
{
  const guint strip_pages = count_strip_pages (strip);
  const size_t folds = pleat_strip_count_folds (strip);
  g_autofree char *fewest = label_for_fewest (folds);

  booklet_paint_heading (stage, room,
                         page < strip_pages ? _ ("Cut Out and Fold") : _ ("Folding Instructions"),
                         fewest);
  if (page < strip_pages) {
    paint_strip_page (stage, strip, page, room);
    return;
  }
  for (guint i = 0, number = (page - strip_pages) * DIAGRAMS_ON_A_PAGE;
       i < DIAGRAMS_ON_A_PAGE && number <= folds; i++, number++)
    paint_diagram (*stage, strip, number, booklet_get_cell (room, ACROSS, DOWN, i));
}

Album *
album_of_strip_instructions (GPtrArray *strips, Paper paper)
{
  static const BookletClass class = { .count_pages = count_pages, .paint_page = paint_page };

  return booklet_new (&class, strips, paper);
}
