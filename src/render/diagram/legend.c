#include "legend.h"

#include "export/booklet.h"
#include "pen.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
  ACROSS = 3,
};

static const double row_height = 48;
static const double sample_width = 52;
static const double indent = 12;

static const char *const meanings[SIGN_COUNT] = {
  [SIGN_OVER] = N_ ("Valley: fold towards you"),
  [SIGN_UNDER] = N_ ("Mountain: fold away from you"),
  [SIGN_CREASE] = N_ ("Crease and open"),
  [SIGN_OLD_CREASE] = N_ ("A crease made earlier"),
  [SIGN_PUSH] = N_ ("Reverse fold: crease both ways, open the layers a little, and push here"),
  [SIGN_OPEN] = N_ ("Open the fold"),
  [SIGN_SPOTS] = N_ ("The dot moves to the ring"),
  [SIGN_X_RAY] = N_ ("A hidden flap, or where a flap will lie"),
  [SIGN_TURN_OVER] = N_ ("Turn over"),
  [SIGN_TURN] = N_ ("Turn the paper on the table"),
  [SIGN_CUT] = N_ ("Cut off the striped part"),
  [SIGN_PUNCH] = N_ ("Punch a hole"),
  [SIGN_CLOSER] = N_ ("A closer view"),
};

static guint
count_rows (SignSet signs)
{
  guint count = 0;

  for (Sign sign = 0; sign < SIGN_COUNT; sign++)
    count += (signs & SIGN_BIT (sign)) != 0;
  return (count + ACROSS - 1) / ACROSS;
}

double
legend_measure_height (SignSet signs)
{
  return count_rows (signs) * row_height;
}

static void
paint_fold_sample (const Stage *stage, PleatCrease crease, ArrowKind arrow, Point left, Point right)
{
  sign_draw_fold_line (stage, crease, (Point){ left.x, left.y + 10 },
                       (Point){ right.x, right.y + 10 });
  sign_draw_arrow (stage->cr, arrow, left, right, 0.3);
}

static void
paint_sample (const Stage *stage, Sign sign, Point centre)
{
  const Point left = { centre.x - sample_width / 2, centre.y };
  const Point right = { centre.x + sample_width / 2, centre.y };
  cairo_t *cr = stage->cr;

  switch (sign) {
  case SIGN_OVER:
    paint_fold_sample (stage, PLEAT_VALLEY, ARROW_OVER, left, right);
    break;
  case SIGN_UNDER:
    paint_fold_sample (stage, PLEAT_MOUNTAIN, ARROW_BEHIND, left, right);
    break;
  case SIGN_CREASE:
    paint_fold_sample (stage, PLEAT_VALLEY, ARROW_THERE_AND_BACK, left, right);
    break;
  case SIGN_OLD_CREASE:
    pen_trace_line (cr, left, right);
    sign_stroke_old_crease (cr);
    break;
  case SIGN_PUSH:
    sign_draw_push (cr, (Point){ centre.x + 13, centre.y }, (Point){ 26, 0 });
    break;
  case SIGN_OPEN:
    sign_draw_arrow (cr, ARROW_OPEN, (Point){ left.x, left.y + 4 }, (Point){ right.x, right.y + 4 },
                     0.3);
    break;
  case SIGN_SPOTS:
    sign_draw_dot (cr, point_lerp (left, right, 0.25));
    sign_draw_ring (cr, point_lerp (left, right, 0.75));
    break;
  case SIGN_X_RAY:
    pen_trace_line (cr, left, right);
    sign_stroke_x_ray (cr);
    break;
  case SIGN_TURN_OVER:
    sign_draw_turn_over (cr, centre, (Point){ sample_width, 0 });
    break;
  case SIGN_TURN:
    sign_draw_turn (cr, centre, 14, 90);
    break;
  case SIGN_CUT:
    pen_trace_box (cr, (Box){ centre.x, centre.y - 12, right.x, centre.y });
    sign_fill_waste (cr);
    pen_trace_line (cr, centre, right);
    sign_stroke_cut (cr);
    sign_draw_scissors (cr, (Point){ centre.x - 2, centre.y }, (Point){ 24, 0 });
    break;
  case SIGN_PUNCH:
    pen_trace_disc (cr, centre, 8);
    pen_fill (cr, stage->palette->ink);
    break;
  case SIGN_CLOSER:
    sign_draw_closer (cr, centre, (Point){ 36, 0 });
    break;
  case SIGN_COUNT:
    g_return_if_reached ();
  }
}

void
legend_paint (const Stage *stage, SignSet signs, Box room)
{
  guint shown = 0;

  for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
    if (!(signs & SIGN_BIT (sign)))
      continue;

    const Box cell = booklet_get_cell (room, ACROSS, count_rows (signs), shown++);
    const Point words = { cell.left + sample_width + 2 * indent, box_centre (cell).y };

    paint_sample (stage, sign, (Point){ cell.left + indent + sample_width / 2, words.y });
    text_draw (stage->cr, _ (meanings[sign]), words,
               (TextStyle){ .size = 12,
                            .colour = stage->palette->ink,
                            .alignment = ALIGN_LEFT,
                            .width = cell.right - words.x,
                            .height = row_height - 4 });
  }
}
