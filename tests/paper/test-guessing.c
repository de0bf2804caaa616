/* No rule of thumb may pick the right choice much more often than chance does. */
#include "question-samples.h"

#include <math.h>

enum {
  SEEDS = 50,
  QUESTIONS = 15, /* of each seed */
};

/* Clears the hole that has this sample. Returns 1 if there was one, and otherwise 0. */
static int
flood (Samples *samples, int row, int column)
{
  GQueue waiting = G_QUEUE_INIT;

  if (!samples->gone[row][column])
    return 0;
  g_queue_push_tail (&waiting, GINT_TO_POINTER (row * SAMPLES + column));
  while (waiting.length > 0) {
    const int place = GPOINTER_TO_INT (g_queue_pop_head (&waiting));

    for (int near = 0; near < 9; near++) {
      const int y = CLAMP (place / SAMPLES + near / 3 - 1, 0, SAMPLES - 1);
      const int x = CLAMP (place % SAMPLES + near % 3 - 1, 0, SAMPLES - 1);

      if (samples->gone[y][x])
        g_queue_push_tail (&waiting, GINT_TO_POINTER (y * SAMPLES + x));
      samples->gone[y][x] = false;
    }
  }
  return 1;
}

static int
count_holes (Samples samples)
{
  int count = 0;

  for (int place = 0; place < SAMPLES * SAMPLES; place++)
    count += flood (&samples, place / SAMPLES, place % SAMPLES);
  return count;
}

/* Whether the image in the line of each sample that is gone is gone too. */
static bool
mirrors (const PleatQuestion *question, int choice, const Samples *samples, PleatHinge line)
{
  int misses = 0;

  for (int place = 0; place < SAMPLES * SAMPLES; place++) {
    if (!samples->gone[place / SAMPLES][place % SAMPLES])
      continue;

    const PleatSpot spot =
        locate_sample (pleat_question_get_model (question), place / SAMPLES, place % SAMPLES);
    const double beyond = 2 * (line.normal.x * spot.x + line.normal.y * spot.y - line.offset);
    bool is_gone = false;

    for (size_t i = 0; !is_gone && i < pleat_question_count_gaps (question, choice); i++)
      is_gone = gap_holds (
          pleat_question_get_gap (question, choice, i),
          (PleatSpot){ spot.x - beyond * line.normal.x, spot.y - beyond * line.normal.y });
    misses += !is_gone;
  }
  return misses < 6;
}

/* Ways to guess without following the folds. Each picks the choice that it rates highest. */
enum {
  GUESS_MOST_HOLES = PLEAT_QUIZ_CHOICES, /* those before it always pick A, B, C, D or E */
  GUESS_FEWEST_HOLES,
  GUESS_COMMONEST_NUMBER,
  GUESS_RAREST_NUMBER,
  GUESS_EVEN_NUMBER,
  GUESS_TWO_TO_THE_FOLDS,
  GUESS_MOST_SYMMETRIES,
  GUESS_FEWEST_SYMMETRIES,
  GUESS_ANY_SYMMETRY,
  GUESS_MOST_LIKE_THE_REST,
  GUESS_COUNT,
};

static void
rate_choices (const PleatQuestion *question, int ratings[PLEAT_QUIZ_CHOICES][GUESS_COUNT])
{
  const PleatHinge axes[] = { { .normal = { 1, 0 }, .offset = 2 },
                              { .normal = { 0, 1 }, .offset = 2 },
                              { .normal = { M_SQRT1_2, -M_SQRT1_2 }, .offset = 0 },
                              { .normal = { M_SQRT1_2, M_SQRT1_2 }, .offset = 4 * M_SQRT1_2 } };
  Samples samples[PLEAT_QUIZ_CHOICES];

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    samples[choice] = sample_choice (question, choice);
    ratings[choice][GUESS_MOST_HOLES] = count_holes (samples[choice]);
  }
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    int *own = ratings[choice];

    own[choice] = 1;
    for (int other = 0; other < PLEAT_QUIZ_CHOICES; other++) {
      own[GUESS_COMMONEST_NUMBER] += ratings[other][GUESS_MOST_HOLES] == own[GUESS_MOST_HOLES];
      own[GUESS_MOST_LIKE_THE_REST] -= count_differences (&samples[choice], &samples[other]);
    }
    for (gsize axis = 0; axis < G_N_ELEMENTS (axes); axis++)
      own[GUESS_MOST_SYMMETRIES] += mirrors (question, choice, &samples[choice], axes[axis]);
    own[GUESS_FEWEST_HOLES] = -own[GUESS_MOST_HOLES];
    own[GUESS_RAREST_NUMBER] = -own[GUESS_COMMONEST_NUMBER];
    own[GUESS_EVEN_NUMBER] = own[GUESS_MOST_HOLES] % 2 == 0;
    own[GUESS_TWO_TO_THE_FOLDS] =
        own[GUESS_MOST_HOLES] == 1 << pleat_question_count_folds (question);
    own[GUESS_FEWEST_SYMMETRIES] = -own[GUESS_MOST_SYMMETRIES];
    own[GUESS_ANY_SYMMETRY] = own[GUESS_MOST_SYMMETRIES] > 0;
  }
}

/* Adds each guess's chance of being right, with ties broken at random. */
static void
add_scores (const PleatQuestion *question, double *scores)
{
  int ratings[PLEAT_QUIZ_CHOICES][GUESS_COUNT] = { { 0 } };
  const int *right = ratings[pleat_question_get_answer (question)];

  rate_choices (question, ratings);
  for (int guess = 0; guess < GUESS_COUNT; guess++) {
    int higher = 0;
    int ties = 0;

    for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
      higher += ratings[choice][guess] > right[guess];
      ties += ratings[choice][guess] == right[guess];
    }
    scores[guess] += higher > 0 ? 0 : 1.0 / ties;
  }
}

static bool
first_fold_gives_it_away (const PleatQuestion *question)
{
  g_autoptr (PleatPaper) flat = NULL;
  PleatStep step;
  int mirroring = 0;

  assert_ok (pleat_paper_new (4, 4, &flat));
  pleat_move_get_step (pleat_model_get_move (pleat_question_get_model (question), 0), &step);
  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    const Samples samples = sample_choice (question, choice);

    mirroring |= mirrors (question, choice, &samples, pleat_paper_get_grid_hinge (flat, step.fold))
                 << choice;
  }
  return pleat_question_count_folds (question) > 1 &&
         mirroring == 1 << pleat_question_get_answer (question);
}

static void
test_guessing (gconstpointer data)
{
  const QuestionKind *kind = data;
  g_autoptr (GString) report = g_string_new (NULL);
  double scores[GUESS_COUNT] = { 0 };
  int given_away = 0;

  for (guint64 seed = 0; seed < SEEDS; seed++) {
    g_autoptr (GPtrArray) questions =
        make_questions (1000 + seed, kind->style, kind->level, QUESTIONS);

    for (guint i = 0; i < QUESTIONS; i++) {
      add_scores (questions->pdata[i], scores);
      given_away += first_fold_gives_it_away (questions->pdata[i]);
    }
  }
  for (int guess = 0; guess < GUESS_COUNT; guess++)
    g_string_append_printf (report, " %.1f", 100 * scores[guess] / (SEEDS * QUESTIONS));
  g_test_message ("percent right by guess:%s; by the first fold alone: %d", report->str,
                  given_away);
  /* Pure chance is 20%, with a standard deviation of 1.5. */
  for (int guess = 0; guess < GUESS_COUNT; guess++) {
    g_assert_cmpfloat (scores[guess] / (SEEDS * QUESTIONS), <,
                       guess == GUESS_MOST_LIKE_THE_REST ? 0.3 : 0.25);
    g_assert_cmpfloat (scores[guess] / (SEEDS * QUESTIONS), >, 0.12);
  }
  g_assert_cmpint (given_away, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < QUESTION_KINDS; i++) {
    g_autofree char *path = g_strconcat ("/guessing/", question_kinds[i].name, NULL);

    g_test_add_data_func (path, &question_kinds[i], test_guessing);
  }
  return g_test_run ();
}
