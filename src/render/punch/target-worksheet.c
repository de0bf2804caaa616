#include "target-worksheet.h"

#include "export/booklet.h"
#include "sheet/move-labels.h"
#include "target-paint.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
  KEY_COLUMNS = 7, /* the target, and then its moves */
  KEY_LINES = 8,
  MOVES_IN_A_LINE = KEY_COLUMNS - 1,
};

/* In view units. */
static const double gap = 14;
static const double number_width = 44;
static const double caption_height = 28;

typedef struct {
  GArray *targets;
  char *title;
  WorksheetPart part;
} TargetSheets;

static void
clear_solved (gpointer solved)
{
  pleat_model_free (((SolvedTarget *) solved)->answer);
}

GArray *
solved_targets_new (void)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (SolvedTarget));

  g_array_set_clear_func (targets, clear_solved);
  return targets;
}

void
solved_targets_add (GArray *targets, PleatTarget target, PleatFoldLines lines)
{
  SolvedTarget solved = { .target = target, .lines = lines };
  PleatPlan *plan = NULL;

  require_ok (pleat_target_solve (target, lines, NULL, NULL, &plan));
  if (plan)
    require_ok (pleat_model_new_from_plan (plan, &solved.answer));
  pleat_plan_free (plan);
  g_array_append_val (targets, solved);
}

static const SolvedTarget *
get_target (const TargetSheets *sheets, guint index)
{
  return &g_array_index (sheets->targets, SolvedTarget, index);
}

static guint
count_moves (const SolvedTarget *solved)
{
  return solved->answer ? (guint) pleat_model_count_moves (solved->answer) : 0;
}

static guint
count_key_lines (const SolvedTarget *solved)
{
  return MAX ((count_moves (solved) + MOVES_IN_A_LINE - 1) / MOVES_IN_A_LINE, 1);
}

static guint
count_target_pages (const TargetSheets *sheets)
{
  return sheets->part == WORKSHEET_KEY
             ? 0
             : (sheets->targets->len + TARGETS_ON_A_PAGE - 1) / TARGETS_ON_A_PAGE;
}

static guint
count_key_pages (const TargetSheets *sheets)
{
  guint lines = 0;

  for (guint i = 0; sheets->part != WORKSHEET_QUESTIONS && i < sheets->targets->len; i++)
    lines += count_key_lines (get_target (sheets, i));
  return (lines + KEY_LINES - 1) / KEY_LINES;
}

static guint
count_pages (gconstpointer sheets, Box room)
{
  return count_target_pages (sheets) + count_key_pages (sheets);
}

static void
paint_in (const Stage *stage, PleatTarget target, Box room,
          void (*paint) (const Stage *stage, PleatTarget target))
{
  Stage placed = *stage;

  placed.camera = camera_fit (target_get_bounds (target), room, INFINITY);
  paint (&placed, target);
}

/* Hangs from the top of the room. */
static void
paint_text (const Stage *stage, const char *text, Box room, TextStyle style)
{
  style.colour = stage->palette->ink;
  style.width = box_width (room);
  style.height = box_height (room);
  style.hangs = TRUE;
  text_draw (stage->cr, text,
             (Point){ style.alignment == ALIGN_LEFT ? room.left : box_centre (room).x, room.top },
             style);
}

static void
paint_task (const Stage *stage, const SolvedTarget *solved, guint index, Box cell)
{
  const Box inner = { cell.left + number_width, cell.top + gap, cell.right, cell.bottom - gap };
  const double side = box_height (inner);
  const Box cut_out = { inner.right - side, inner.top, inner.right, inner.bottom };
  const Box picture = { inner.left, inner.top, inner.left + 0.66 * side, inner.top + 0.66 * side };
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *goal = solved->answer ? label_for_goal (count_moves (solved) - 1, solved->lines)
                                         : g_strdup (_ ("Can it be done at all?"));
  g_autofree char *text = g_strconcat (goal, "\n\n", _ ("My folds:"), " ______", NULL);

  booklet_paint_rule (stage, cell);
  paint_text (stage, number, (Box){ cell.left, inner.top, inner.left, inner.top + caption_height },
              (TextStyle){ .size = 20, .bold = TRUE, .alignment = ALIGN_LEFT });
  paint_in (stage, solved->target, picture, target_paint);
  paint_text (stage, text,
              (Box){ inner.left, picture.bottom + gap, cut_out.left - gap, inner.bottom },
              (TextStyle){ .size = 13, .alignment = ALIGN_LEFT });
  paint_in (stage, solved->target, cut_out, target_paint_cut_out);
}

static void
paint_tasks (const Stage *stage, const TargetSheets *sheets, guint page, Box room)
{
  booklet_paint_heading_to_sign (stage, room, *sheets->title ? sheets->title : _ ("One Punch"));
  paint_text (
      stage,
      _ ("Cut out the paper on the right. Fold all its layers along lines of the grid or its diagonals, until one punch makes just these holes."),
      (Box){ room.left, room.top - 1.6 * gap, room.right, room.top + gap },
      (TextStyle){ .size = 13, .alignment = ALIGN_LEFT });
  room.top += 1.4 * gap;
  for (guint i = 0, index = page * TARGETS_ON_A_PAGE;
       i < TARGETS_ON_A_PAGE && index < sheets->targets->len; i++, index++)
    paint_task (stage, get_target (sheets, index), index,
                booklet_get_cell (room, 1, TARGETS_ON_A_PAGE, i));
}

/* Writes the caption at the foot of a cell of the key, and returns the room above it. */
static Box
paint_caption (const Stage *stage, const char *caption, Box cell, gboolean is_bold)
{
  paint_text (stage, caption,
              (Box){ cell.left + 2, cell.bottom - caption_height, cell.right - 2, cell.bottom - 2 },
              (TextStyle){ .size = is_bold ? 14 : 10, .bold = is_bold });
  return (Box){ cell.left + gap / 2, cell.top + gap / 2, cell.right - gap / 2,
                cell.bottom - caption_height - gap / 4 };
}

/* One of the lines that a target has in the key. */
static void
paint_key_line (const Stage *stage, const SolvedTarget *solved, guint index, guint line, Box room)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  const Box first = booklet_get_cell (room, KEY_COLUMNS, 1, 0);

  if (line == 0) {
    booklet_paint_rule (stage, room);
    paint_in (stage, solved->target, paint_caption (stage, number, first, TRUE), target_paint);
  }
  if (!solved->answer)
    paint_text (stage, _ ("No folds on these lines make this picture."),
                (Box){ first.right + gap, room.top + 3 * gap, room.right, room.bottom },
                (TextStyle){ .size = 13, .alignment = ALIGN_LEFT });
  for (guint i = 0, move = line * MOVES_IN_A_LINE;
       i < MOVES_IN_A_LINE && move < count_moves (solved); i++, move++) {
    PleatStep step = { 0 };

    pleat_move_get_step (pleat_model_get_move (solved->answer, move), &step);

    g_autofree char *words = label_for_step (step);

    answer_paint_move (
        stage, solved->answer, move,
        paint_caption (stage, words, booklet_get_cell (room, KEY_COLUMNS, 1, i + 1), FALSE));
  }
}

static void
paint_key (const Stage *stage, const TargetSheets *sheets, guint page, Box room)
{
  guint place = 0;

  booklet_paint_heading (stage, room, _ ("Answer Key"),
                         *sheets->title ? sheets->title : _ ("One Punch"));
  for (guint i = 0; i < sheets->targets->len; i++)
    for (guint line = 0; line < count_key_lines (get_target (sheets, i)); line++, place++)
      if (place / KEY_LINES == page)
        paint_key_line (stage, get_target (sheets, i), i, line,
                        booklet_get_cell (room, 1, KEY_LINES, place % KEY_LINES));
}

static void
paint_page (gconstpointer sheets, guint page, const Stage *stage, Box room)
{
  if (page < count_target_pages (sheets))
    paint_tasks (stage, sheets, page, room);
  else
    paint_key (stage, sheets, page - count_target_pages (sheets), room);
}

static void
free_sheets (gpointer data)
{
  TargetSheets *sheets = data;

  g_array_unref (sheets->targets);
  g_free (sheets->title);
  g_free (sheets);
}

Album *
album_of_targets (GArray *targets, const char *title, WorksheetPart part, Paper paper)
{
  static const BookletClass class = { .count_pages = count_pages, .paint_page = paint_page };
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func (free_sheets);
  TargetSheets *sheets = g_new (TargetSheets, 1);

  *sheets = (TargetSheets){ .targets = g_array_ref (targets),
                            .title = g_strdup (title ? title : ""),
                            .part = part };
  g_ptr_array_add (subjects, sheets);

  Album *album = booklet_new (&class, subjects, paper);

  album->uncopied = count_key_pages (sheets);
  return album;
}
