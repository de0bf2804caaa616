#include "worksheet.h"

#include "export/booklet.h"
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

/* The order of one version. Each array gives the question or the choice that stands at a place. */
typedef struct {
  int questions[PLEAT_MAX_QUESTIONS];
  int choices[PLEAT_MAX_QUESTIONS][PLEAT_QUIZ_CHOICES]; /* by question */
} Order;

/* A copy of all that the worksheet needs, which the album keeps. */
typedef struct {
  Worksheet asked;
  GPtrArray *questions;
  char *title, *origin;
  Order orders[MOST_VERSIONS];
} Snapshot;

/* Sattolo's shuffle. Every entry leaves its place, so copying from a neighbour is of no use. */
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
shuffle_versions (Snapshot *snapshot)
{
  /* With a fixed seed, a key that is made later fits the questions. */
  g_autoptr (GRand) dice = g_rand_new_with_seed (snapshot->questions->len);
  const int count = (int) snapshot->questions->len;

  for (int question = 0; question < count; question++) {
    snapshot->orders[0].questions[question] = question;
    for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
      snapshot->orders[0].choices[question][choice] = choice;
  }
  for (guint version = 1; version < snapshot->asked.versions; version++) {
    Order *order = &snapshot->orders[version];

    *order = snapshot->orders[version - 1];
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
count_pages_of_a_version (const Snapshot *snapshot)
{
  return (snapshot->questions->len + QUESTIONS_ON_A_PAGE - 1) / QUESTIONS_ON_A_PAGE;
}

static guint
count_question_pages (const Snapshot *snapshot)
{
  return snapshot->asked.part == WORKSHEET_KEY
             ? 0
             : snapshot->asked.versions * count_pages_of_a_version (snapshot);
}

static guint
count_pages_of_a_key (const Snapshot *snapshot)
{
  return snapshot->asked.part == WORKSHEET_QUESTIONS
             ? 0
             : (snapshot->questions->len + ANSWERS_ON_A_PAGE - 1) / ANSWERS_ON_A_PAGE;
}

static guint
count_pages (gconstpointer subject, Box room)
{
  const Snapshot *snapshot = subject;

  return count_question_pages (snapshot) +
         snapshot->asked.versions * count_pages_of_a_key (snapshot);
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
paint_choices (const Stage *stage, const Snapshot *snapshot, const PleatQuestion *question,
               const int *order, Box row)
{
  for (int place = 0; place < PLEAT_QUIZ_CHOICES; place++) {
    Box room = booklet_get_cell (row, PLEAT_QUIZ_CHOICES, 1, place);

    text_draw (stage->cr, choice_get_letter (place),
               (Point){ room.left + letter_width / 2, box_centre (room).y },
               (TextStyle){ .size = 14, .colour = stage->palette->ink, .bold = TRUE });
    room.left += letter_width;

    const Stage placed = set_stage (stage, choice_get_bounds (question), room, INFINITY);

    choice_paint (&placed, question, order[place], snapshot->asked.style);
  }
}

static void
paint_question (const Stage *stage, const Snapshot *snapshot, const Order *order, guint place,
                Box cell)
{
  const PleatQuestion *question = snapshot->questions->pdata[order->questions[place]];
  const double side = box_height (cell) * 0.43;
  const double gap = (box_height (cell) - 2 * side) / 3;
  const Box inner = { cell.left + number_width, cell.top + gap, cell.right, cell.bottom - gap };
  const Box square = { inner.right - box_height (inner) * 0.85, inner.top, inner.right,
                       inner.bottom };
  const Box pictures =
      snapshot->asked.is_drawn
          ? (Box){ inner.left, inner.top, square.left - number_width, inner.bottom }
          : (Box){ inner.left + letter_width, inner.top, inner.right, inner.top + side };
  const Stage placed = set_stage (stage, question_get_bounds (question), pictures,
                                  1.25 * side / box_height (choice_get_bounds (question)));
  const Stage drawn = set_stage (stage, choice_get_bounds (question), square, INFINITY);
  g_autofree char *number = g_strdup_printf ("%u", place + 1);

  booklet_paint_rule (stage, cell);
  text_draw (
      stage->cr, number, (Point){ cell.left, inner.top + 12 },
      (TextStyle){
          .size = 20, .colour = stage->palette->ink, .bold = TRUE, .alignment = ALIGN_LEFT });
  question_paint (&placed, question, snapshot->asked.style);
  if (snapshot->asked.is_drawn)
    choice_paint (&drawn, question, NO_CHOICE, snapshot->asked.style);
  else
    paint_choices (stage, snapshot, question, order->choices[order->questions[place]],
                   (Box){ inner.left, inner.bottom - side, inner.right, inner.bottom });
}

/* The user's own sheets may fold the other way. */
static gboolean
folds_only_over (const PleatQuestion *question)
{
  for (size_t i = 0; i < pleat_question_count_folds (question); i++) {
    const PleatMove *move = pleat_model_get_move (pleat_question_get_model (question), i);
    PleatStep step = { 0 };

    if (pleat_move_get_step (move, &step) ? step.fold.direction != PLEAT_OVER
                                          : pleat_move_get_verb (move) != PLEAT_VERB_OVER)
      return FALSE;
  }
  return TRUE;
}

static char *
describe_task (const Snapshot *snapshot)
{
  const Worksheet *asked = &snapshot->asked;
  gboolean is_as_in_exams = asked->style == PLEAT_STYLE_EXAM;

  for (guint i = 0; i < snapshot->questions->len; i++)
    is_as_in_exams &= folds_only_over (snapshot->questions->pdata[i]);

  const char *folding =
      is_as_in_exams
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
paint_questions (const Stage *stage, const Snapshot *snapshot, guint version, guint page, Box room)
{
  g_autofree char *task = describe_task (snapshot);
  g_autofree char *version_name = g_strdup_printf (_ ("Version %u"), version + 1);

  booklet_paint_heading_to_sign (stage, room,
                                 *snapshot->title ? snapshot->title : _ ("Fold, Punch, Unfold"));
  text_draw (stage->cr, task, (Point){ room.left, room.top - task_height / 4 },
             (TextStyle){ .size = 13,
                          .colour = stage->palette->ink,
                          .alignment = ALIGN_LEFT,
                          .width = box_width (room),
                          .height = 1.3 * task_height });
  paint_small_print (stage, snapshot->origin, room, ALIGN_RIGHT);
  if (snapshot->asked.versions > 1)
    paint_small_print (stage, version_name, room, ALIGN_LEFT);
  room.top += task_height / 2;
  for (guint i = 0;
       i < QUESTIONS_ON_A_PAGE && page * QUESTIONS_ON_A_PAGE + i < snapshot->questions->len; i++)
    paint_question (stage, snapshot, &snapshot->orders[version], page * QUESTIONS_ON_A_PAGE + i,
                    booklet_get_cell (room, 1, QUESTIONS_ON_A_PAGE, i));
}

static char *
label_answer (const Snapshot *snapshot, const Order *order, guint place)
{
  const int question = order->questions[place];
  const int letter = find_place (order->choices[question],
                                 pleat_question_get_answer (snapshot->questions->pdata[question]));

  return snapshot->asked.is_drawn
             ? g_strdup_printf ("%u", place + 1)
             : g_strdup_printf ("%u: %s", place + 1, choice_get_letter (letter));
}

static void
paint_key (const Stage *stage, const Snapshot *snapshot, guint version, guint page, Box room)
{
  const Order *order = &snapshot->orders[version];
  g_autofree char *version_name = g_strdup_printf (_ ("Version %u"), version + 1);

  booklet_paint_heading (stage, room, _ ("Answer Key"),
                         *snapshot->title ? snapshot->title : snapshot->origin);
  if (*snapshot->title)
    paint_small_print (stage, snapshot->origin, room, ALIGN_RIGHT);
  if (snapshot->asked.versions > 1)
    text_draw (stage->cr, version_name, (Point){ room.left, room.top - task_height / 2 },
               (TextStyle){ .size = 13, .colour = stage->palette->ink, .alignment = ALIGN_LEFT });
  for (guint i = 0, index = page * ANSWERS_ON_A_PAGE;
       i < ANSWERS_ON_A_PAGE && index < snapshot->questions->len; i++, index++) {
    const PleatQuestion *question = snapshot->questions->pdata[order->questions[index]];
    const Box cell = booklet_get_cell (room, KEY_COLUMNS, KEY_ROWS, i);
    const Box pictures = { cell.left, cell.top + key_label_height, cell.right - number_width,
                           cell.bottom - key_label_height / 2 };
    const Stage placed = set_stage (stage, question_get_bounds (question), pictures, INFINITY);
    g_autofree char *label = label_answer (snapshot, order, index);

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
  const Snapshot *snapshot = subject;
  const guint in_a_version = count_pages_of_a_version (snapshot);
  const guint in_a_key = MAX (count_pages_of_a_key (snapshot), 1);
  const guint key_page = page - count_question_pages (snapshot);

  if (page < count_question_pages (snapshot))
    paint_questions (stage, snapshot, page / in_a_version, page % in_a_version, room);
  else
    paint_key (stage, snapshot, key_page / in_a_key, key_page % in_a_key, room);
}

static void
free_snapshot (gpointer data)
{
  Snapshot *snapshot = data;

  g_ptr_array_unref (snapshot->questions);
  g_free (snapshot->title);
  g_free (snapshot->origin);
  g_free (snapshot);
}

Album *
album_of_worksheet (const Worksheet *worksheet, Paper paper)
{
  static const BookletClass class = { .count_pages = count_pages, .paint_page = paint_page };
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func (free_snapshot);
  Snapshot *snapshot = g_new0 (Snapshot, 1);

  snapshot->asked = *worksheet;
  snapshot->title = g_strdup (worksheet->title ? worksheet->title : "");
  snapshot->origin = g_strdup (worksheet->origin);
  snapshot->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_question_free);
  for (guint i = 0; i < worksheet->questions->len; i++) {
    PleatQuestion *question = NULL;

    require_ok (pleat_question_copy (worksheet->questions->pdata[i], &question));
    g_ptr_array_add (snapshot->questions, question);
  }
  shuffle_versions (snapshot);
  g_ptr_array_add (subjects, snapshot);

  Album *album = booklet_new (&class, subjects, paper);

  album->uncopied = snapshot->asked.versions * count_pages_of_a_key (snapshot);
  return album;
}
