#include "worksheet.h"

#include "export/booklet.h"
#include "pen.h"
#include "quiz-paint.h"
#include "text.h"

#include <glib/gi18n.h>

enum {
  PER_PAGE = 5,
  SEED_LIMIT = 100000,
};

/* In view units. */
static const double task_height = 26;
static const double number_width = 44;
static const double letter_width = 22;

typedef struct {
  QuizChoice choice;
  PleatQuiz *quiz;
} Worksheet;

guint32
quiz_draw_seed (void)
{
  return g_random_int_range (1, SEED_LIMIT);
}

static guint
count_pages (gconstpointer subject, Box room)
{
  return (((const Worksheet *) subject)->choice.count + PER_PAGE - 1) / PER_PAGE + 1;
}

static void
paint_choice (Stage stage, PleatHoles holes, const char *label, Point label_at, Camera camera)
{
  text_draw (stage.cr, label, label_at, (TextStyle){ 14, stage.palette->ink, .bold = TRUE });
  stage.camera = camera;
  choice_paint (&stage, holes);
}

static void
paint_question (const Stage *stage, const PleatQuiz *quiz, guint question, Box cell)
{
  const double side = box_height (cell) * 0.43;
  const double gap = (box_height (cell) - 2 * side) / 3;
  const double scale = side / PLEAT_QUIZ_SIZE;
  const double pitch = (box_width (cell) - number_width) / PLEAT_QUIZ_CHOICES;
  g_autofree char *number = g_strdup_printf ("%u", question + 1);
  Stage row = *stage;

  pen_trace_line (stage->cr, (Point){ cell.left, cell.top }, (Point){ cell.right, cell.top });
  pen_stroke (stage->cr, stage->palette->faint_ink, 0.6);
  text_draw (stage->cr, number, (Point){ cell.left, cell.top + gap + 12 },
             (TextStyle){ 20, stage->palette->ink, .bold = TRUE, .alignment = ALIGN_LEFT });
  row.camera = (Camera){ scale, { cell.left + number_width + letter_width, cell.top + gap } };
  question_paint (&row, pleat_quiz_get_plan (quiz, question));
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    const Point corner = { row.camera.origin.x + choice * pitch, cell.bottom - gap - side };

    paint_choice (
        *stage, pleat_quiz_get_choice (quiz, question, choice), choice_get_letter (choice),
        (Point){ corner.x - letter_width / 2, corner.y + side / 2 }, (Camera){ scale, corner });
  }
}

static void
paint_key (const Stage *stage, const Worksheet *worksheet, Box room)
{
  /* A row is one page's questions, or two pages' where that would take too many rows. */
  const guint across = worksheet->choice.count <= PER_PAGE * PER_PAGE ? PER_PAGE : 2 * PER_PAGE;
  const double margin = box_width (room) / across / 9;

  G_STATIC_ASSERT (4 * PER_PAGE * PER_PAGE >= PLEAT_MAX_QUESTIONS);
  for (guint question = 0; question < worksheet->choice.count; question++) {
    const Box cell = booklet_get_cell (room, across, across, question);
    const int answer = pleat_quiz_get_answer (worksheet->quiz, question);
    g_autofree char *label = g_strdup_printf ("%u: %s", question + 1, choice_get_letter (answer));
    const Box picture = { cell.left + margin, cell.top + letter_width, cell.right - margin,
                          cell.top + letter_width + box_width (cell) - 2 * margin };

    paint_choice (*stage, pleat_quiz_get_choice (worksheet->quiz, question, answer), label,
                  (Point){ box_centre (cell).x, cell.top + letter_width / 2 },
                  camera_fit ((Box){ 0, 0, PLEAT_QUIZ_SIZE, PLEAT_QUIZ_SIZE }, picture, INFINITY));
  }
}

static void
paint_page (gconstpointer subject, guint page, const Stage *stage, Box room)
{
  const Worksheet *worksheet = subject;
  const gboolean is_key = page + 1 == count_pages (subject, room);
  g_autofree char *origin =
      g_strdup_printf (_ ("Level %d, seed %u"), worksheet->choice.level, worksheet->choice.seed);
  g_autofree char *name_line = g_strconcat (_ ("Name:"), " ______________________________", NULL);
  const TextStyle small = { 13, stage->palette->ink, .alignment = ALIGN_LEFT,
                            .width = box_width (room), .height = task_height };

  booklet_paint_heading (stage, room, is_key ? _ ("Answer Key") : _ ("Fold, Punch, Unfold"),
                         is_key ? origin : name_line);
  if (is_key) {
    paint_key (stage, worksheet, room);
    return;
  }
  text_draw (
      stage->cr,
      _ ("The sheet is folded, then punched through every layer. Circle what it looks like when it is opened."),
      (Point){ room.left, room.top - task_height / 4 }, small);
  text_draw (stage->cr, origin, (Point){ room.right, room.bottom + 6 },
             (TextStyle){ 10, stage->palette->faint_ink, .alignment = ALIGN_RIGHT });
  room.top += task_height / 2;
  for (guint i = 0; i < PER_PAGE && page * PER_PAGE + i < worksheet->choice.count; i++)
    paint_question (stage, worksheet->quiz, page * PER_PAGE + i,
                    booklet_get_cell (room, 1, PER_PAGE, i));
}

static void
free_worksheet (gpointer worksheet)
{
  pleat_quiz_free (((Worksheet *) worksheet)->quiz);
  g_free (worksheet);
}

Album *
album_of_worksheet (QuizChoice choice, Paper paper)
{
  static const BookletClass class = { count_pages, paint_page };
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func (free_worksheet);
  Worksheet worksheet = { choice };

  require_ok (pleat_quiz_new (choice.seed, choice.level, choice.count, &worksheet.quiz));
  g_ptr_array_add (subjects, g_memdup2 (&worksheet, sizeof worksheet));

  Album *album = booklet_new (&class, subjects, paper);

  album->uncopied = 1; /* the answer key */
  return album;
}
