#include "worksheet.h"

#include "export/booklet.h"
#include "pen.h"
#include "quiz-paint.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
  KEY_COLUMNS = 2,
  KEY_ROWS = 8,
  ANSWERS_ON_A_PAGE = KEY_COLUMNS * KEY_ROWS,
};

/* In view units. */
static const double task_height = 26;
static const double number_width = 44;
static const double letter_width = 22;
static const double key_label_height = 24;

/* Each array gives what stands in each place. */
typedef struct {
  int questions[PLEAT_MAX_QUESTIONS];
  int choices[PLEAT_MAX_QUESTIONS][PLEAT_QUIZ_CHOICES]; /* by question */
} Order;

typedef struct {
  Worksheet asked;
  GPtrArray *questions;
  char *title, *origin;
  Order orders[MOST_VERSIONS];
} Copy;

/* Every entry leaves its place, so that no neighbour's answer is of use. */
static void
derange (GRand *dice, int *entries, int count)
{
  for (int i = count - 1; i > 0; i--) {
    const int other = g_rand_int_range (dice, 0, i);
    const int entry = entries[i];

    entries[i] = entries[other];
    entries[other] = entry;
  }
}

static void
draw_orders (Copy *copy)
{
  /* With a fixed seed, a key that is made later fits the questions. */
  g_autoptr (GRand) dice = g_rand_new_with_seed (copy->questions->len);
  const int count = (int) copy->questions->len;

  for (int question = 0; question < count; question++) {
    copy->orders[0].questions[question] = question;
    for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
      copy->orders[0].choices[question][choice] = choice;
  }
  for (guint version = 1; version < copy->asked.versions; version++) {
    Order *order = &copy->orders[version];

    *order = copy->orders[version - 1];
    derange (dice, order->questions, count);
    for (int question = 0; question < count; question++)
      derange (dice, order->choices[question], PLEAT_QUIZ_CHOICES);
  }
}

static int
find_place (const int *entries, int entry)
{
  int place = 0;

  while (entries[place] != entry)
    place++;
  return place;
}

static guint
count_pages_of_a_version (const Copy *copy)
{
  return (copy->questions->len + QUESTIONS_ON_A_PAGE - 1) / QUESTIONS_ON_A_PAGE;
}

static guint
count_question_pages (const Copy *copy)
{
  return copy->asked.part == WORKSHEET_KEY ? 0
                                           : copy->asked.versions * count_pages_of_a_version (copy);
}

static guint
count_key_pages (const Copy *copy)
{
  return copy->asked.part == WORKSHEET_QUESTIONS
             ? 0
             : (copy->questions->len + ANSWERS_ON_A_PAGE - 1) / ANSWERS_ON_A_PAGE;
}

static guint
count_pages (gconstpointer copy, Box room)
{
  return count_question_pages (copy) + count_key_pages (copy);
}

/* At the left of the room, and no larger than the scale. */
static Stage
set_stage (const Stage *stage, Box content, Box room, double largest_scale)
{
  Stage placed = *stage;

  placed.camera = camera_fit (content, room, largest_scale);
  placed.camera.origin.x = room.left - content.left * placed.camera.scale;
  return placed;
}

static void
paint_choices (const Stage *stage, const Copy *copy, const PleatQuestion *question,
               const int *order, Box row)
{
  for (int place = 0; place < PLEAT_QUIZ_CHOICES; place++) {
    Box room = booklet_get_cell (row, PLEAT_QUIZ_CHOICES, 1, place);

    text_draw (stage->cr, choice_get_letter (place),
               (Point){ room.left + letter_width / 2, box_centre (room).y },
               (TextStyle){ .size = 14, .colour = stage->palette->ink, .bold = TRUE });
    room.left += letter_width;

    const Stage placed = set_stage (stage, choice_get_bounds (question), room, INFINITY);

    choice_paint (&placed, question, order[place], copy->asked.style);
  }
}

static void
paint_question (const Stage *stage, const Copy *copy, const Order *order, guint place, Box cell)
{
  const PleatQuestion *question = copy->questions->pdata[order->questions[place]];
  const double side = box_height (cell) * 0.43;
  const double gap = (box_height (cell) - 2 * side) / 3;
  const Box inner = { cell.left + number_width, cell.top + gap, cell.right, cell.bottom - gap };
  const Box square = { inner.right - box_height (inner) * 0.85, inner.top, inner.right,
                       inner.bottom };
  const Box pictures =
      copy->asked.is_drawn
          ? (Box){ inner.left, inner.top, square.left - number_width, inner.bottom }
          : (Box){ inner.left + letter_width, inner.top, inner.right, inner.top + side };
  const Stage placed = set_stage (stage, question_get_bounds (question), pictures,
                                  1.25 * side / box_height (choice_get_bounds (question)));
  const Stage drawn = set_stage (stage, choice_get_bounds (question), square, INFINITY);
  g_autofree char *number = g_strdup_printf ("%u", place + 1);

  pen_trace_line (stage->cr, (Point){ cell.left, cell.top }, (Point){ cell.right, cell.top });
  pen_stroke (stage->cr, stage->palette->faint_ink, 0.6);
  text_draw (
      stage->cr, number, (Point){ cell.left, inner.top + 12 },
      (TextStyle){
          .size = 20, .colour = stage->palette->ink, .bold = TRUE, .alignment = ALIGN_LEFT });
  question_paint (&placed, question, copy->asked.style);
  if (copy->asked.is_drawn)
    choice_paint (&drawn, question, NO_CHOICE, copy->asked.style);
  else
    paint_choices (stage, copy, question, order->choices[order->questions[place]],
                   (Box){ inner.left, inner.bottom - side, inner.right, inner.bottom });
}

static char *
describe_task (const Worksheet *asked)
{
  const char *folding =
      asked->style == PLEAT_STYLE_EXAM
          ? _ ("The sheet is folded towards you, then punched through every layer. Dashes show where it was.")
          : _ ("The sheet is folded, then punched through every layer.");

  return g_strjoin (" ", folding,
                    asked->is_drawn ? _ ("Draw the holes that it has when it is opened.")
                                    : _ ("Circle what it looks like when it is opened."),
                    NULL);
}

static void
paint_small_print (const Stage *stage, const char *text, Box room, Alignment alignment)
{
  text_draw (
      stage->cr, text, (Point){ alignment == ALIGN_LEFT ? room.left : room.right, room.bottom + 6 },
      (TextStyle){ .size = 10, .colour = stage->palette->faint_ink, .alignment = alignment });
}

static void
paint_questions (const Stage *stage, const Copy *copy, guint version, guint page, Box room)
{
  g_autofree char *name_line = g_strconcat (_ ("Name:"), " ______________________________", NULL);
  g_autofree char *task = describe_task (&copy->asked);
  g_autofree char *version_name = g_strdup_printf (_ ("Version %u"), version + 1);

  booklet_paint_heading (stage, room, *copy->title ? copy->title : _ ("Fold, Punch, Unfold"),
                         name_line);
  text_draw (stage->cr, task, (Point){ room.left, room.top - task_height / 4 },
             (TextStyle){ .size = 13,
                          .colour = stage->palette->ink,
                          .alignment = ALIGN_LEFT,
                          .width = box_width (room),
                          .height = 1.3 * task_height });
  paint_small_print (stage, copy->origin, room, ALIGN_RIGHT);
  if (copy->asked.versions > 1)
    paint_small_print (stage, version_name, room, ALIGN_LEFT);
  room.top += task_height / 2;
  for (guint i = 0;
       i < QUESTIONS_ON_A_PAGE && page * QUESTIONS_ON_A_PAGE + i < copy->questions->len; i++)
    paint_question (stage, copy, &copy->orders[version], page * QUESTIONS_ON_A_PAGE + i,
                    booklet_get_cell (room, 1, QUESTIONS_ON_A_PAGE, i));
}

/* "3: C", or its number and letter in each version. */
static char *
label_answer (const Copy *copy, int question)
{
  GString *label = g_string_new (NULL);

  for (const Order *order = copy->orders; order < copy->orders + copy->asked.versions; order++) {
    const int letter = find_place (order->choices[question],
                                   pleat_question_get_answer (copy->questions->pdata[question]));

    g_string_append_printf (label, "%s%d", label->len > 0 ? "  |  " : "",
                            find_place (order->questions, question) + 1);
    if (!copy->asked.is_drawn)
      g_string_append_printf (label, ": %s", choice_get_letter (letter));
  }
  return g_string_free (label, FALSE);
}

static void
paint_key (const Stage *stage, const Copy *copy, guint page, Box room)
{
  g_autofree char *versions = g_strdup_printf (
      _ ("Above each unfolding is its place in versions 1 to %u."), copy->asked.versions);

  booklet_paint_heading (stage, room, _ ("Answer Key"), *copy->title ? copy->title : copy->origin);
  if (*copy->title)
    paint_small_print (stage, copy->origin, room, ALIGN_RIGHT);
  if (copy->asked.versions > 1)
    text_draw (stage->cr, versions, (Point){ room.left, room.top - task_height / 2 },
               (TextStyle){ .size = 13, .colour = stage->palette->ink, .alignment = ALIGN_LEFT });
  for (guint i = 0, index = page * ANSWERS_ON_A_PAGE;
       i < ANSWERS_ON_A_PAGE && index < copy->questions->len; i++, index++) {
    const PleatQuestion *question = copy->questions->pdata[index];
    const Box cell = booklet_get_cell (room, KEY_COLUMNS, KEY_ROWS, i);
    const Box pictures = { cell.left, cell.top + key_label_height, cell.right - number_width,
                           cell.bottom - key_label_height / 2 };
    const Stage placed = set_stage (stage, question_get_bounds (question), pictures, INFINITY);
    g_autofree char *label = label_answer (copy, (int) index);

    text_draw (stage->cr, label, (Point){ cell.left, cell.top + key_label_height / 2 },
               (TextStyle){ .size = 14,
                            .colour = stage->palette->ink,
                            .bold = TRUE,
                            .alignment = ALIGN_LEFT,
                            .width = box_width (pictures),
                            .height = key_label_height });
    question_paint_unfolding (&placed, question);
  }
}

static void
paint_page (gconstpointer subject, guint page, const Stage *stage, Box room)
{
  const Copy *copy = subject;
  const guint in_a_version = count_pages_of_a_version (copy);

  if (page < count_question_pages (copy))
    paint_questions (stage, copy, page / in_a_version, page % in_a_version, room);
  else
    paint_key (stage, copy, page - count_question_pages (copy), room);
}

static void
free_copy (gpointer data)
{
  Copy *copy = data;

  g_ptr_array_unref (copy->questions);
  g_free (copy->title);
  g_free (copy->origin);
  g_free (copy);
}

Album *
album_of_worksheet (const Worksheet *worksheet, Paper paper)
{
  static const BookletClass class = { .count_pages = count_pages, .paint_page = paint_page };
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func (free_copy);
  Copy *copy = g_new0 (Copy, 1);

  copy->asked = *worksheet;
  copy->title = g_strdup (worksheet->title ? worksheet->title : "");
  copy->origin = g_strdup (worksheet->origin);
  copy->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_question_free);
  for (guint i = 0; i < worksheet->questions->len; i++) {
    PleatQuestion *question = NULL;

    require_ok (pleat_question_copy (worksheet->questions->pdata[i], &question));
    g_ptr_array_add (copy->questions, question);
  }
  draw_orders (copy);
  g_ptr_array_add (subjects, copy);

  Album *album = booklet_new (&class, subjects, paper);

  album->uncopied = count_key_pages (copy);
  return album;
}
