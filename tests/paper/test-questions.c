/* Each style's questions, against real folded paper. Choices are compared by sample points. */
#include "fixtures.h"
#include "item.h"

#include <math.h>

enum {
  SEEDS = 50,
  QUESTIONS = 15,
  SAMPLES = 64, /* along each side */
};

typedef struct {
  const char *name;
  PleatQuizStyle style;
  int level;
} Kind;

static const Kind kinds[] = {
  { .name = "holes-0", .style = PLEAT_STYLE_HOLES, .level = 0 },
  { .name = "holes-1", .style = PLEAT_STYLE_HOLES, .level = 1 },
  { .name = "holes-2", .style = PLEAT_STYLE_HOLES, .level = 2 },
  { .name = "holes-3", .style = PLEAT_STYLE_HOLES, .level = 3 },
  { .name = "exam", .style = PLEAT_STYLE_EXAM, .level = 1 },
  { .name = "shapes-0", .style = PLEAT_STYLE_SHAPES, .level = 0 },
  { .name = "shapes-1", .style = PLEAT_STYLE_SHAPES, .level = 1 },
  { .name = "shapes-2", .style = PLEAT_STYLE_SHAPES, .level = 2 },
  { .name = "shapes-3", .style = PLEAT_STYLE_SHAPES, .level = 3 },
};

typedef struct {
  bool gone[SAMPLES][SAMPLES];
} Samples;

static GPtrArray *
make_questions (guint64 seed, PleatQuizStyle style, int level, guint count)
{
  GPtrArray *questions = g_ptr_array_new_with_free_func ((GDestroyNotify) pleat_question_free);
  g_autoptr (PleatQuizMaker) maker = NULL;

  assert_ok (pleat_quiz_maker_new (seed, style, level, &maker));
  for (guint i = 0; i < count; i++) {
    PleatQuestion *question = NULL;

    assert_ok (pleat_quiz_maker_next (maker, &question));
    g_ptr_array_add (questions, question);
  }
  return questions;
}

/* A little off the grid, so that none lies on an outline. */
static PleatSpot
locate_sample (const PleatModel *model, int row, int column)
{
  return (PleatSpot){ (column + 0.5013) * pleat_model_get_columns (model) / SAMPLES,
                      (row + 0.4971) * pleat_model_get_rows (model) / SAMPLES };
}

static bool
gap_holds (PleatGap gap, PleatSpot spot)
{
  bool is_inside = gap.count == 1 &&
                   hypot (gap.corners[0].x - spot.x, gap.corners[0].y - spot.y) < PLEAT_HOLE_RADIUS;

  for (size_t i = 0; i < gap.count; i++) {
    const PleatSpot a = gap.corners[i];
    const PleatSpot b = gap.corners[(i + 1) % gap.count];

    is_inside ^= (a.y < spot.y) != (b.y < spot.y) &&
                 a.x + (spot.y - a.y) / (b.y - a.y) * (b.x - a.x) < spot.x;
  }
  return is_inside;
}

static bool
reaches_height (PleatGap gap, double y)
{
  size_t above = 0;

  if (gap.count == 1)
    return fabs (gap.corners[0].y - y) < PLEAT_HOLE_RADIUS;
  for (size_t i = 0; i < gap.count; i++)
    above += gap.corners[i].y < y;
  return above > 0 && above < gap.count;
}

static Samples
sample_choice (const PleatQuestion *question, int choice)
{
  const PleatModel *model = pleat_question_get_model (question);
  Samples samples = { 0 };

  for (size_t i = 0; i < pleat_question_count_gaps (question, choice); i++) {
    const PleatGap gap = pleat_question_get_gap (question, choice, i);

    for (int row = 0; row < SAMPLES; row++)
      for (int column = reaches_height (gap, locate_sample (model, row, 0).y) ? 0 : SAMPLES;
           column < SAMPLES; column++)
        samples.gone[row][column] |= gap_holds (gap, locate_sample (model, row, column));
  }
  return samples;
}

static Samples
sample_paper (const PleatModel *model)
{
  g_autoptr (PleatPaper) paper = NULL;
  g_autofree PleatSpot *holes = NULL;
  Samples samples = { 0 };

  assert_ok (pleat_model_follow (model, pleat_model_count_moves (model), &paper));
  assert_ok (pleat_paper_list_holes (paper, &holes));
  for (int row = 0; row < SAMPLES; row++)
    for (int column = 0; column < SAMPLES; column++) {
      const PleatSpot spot = locate_sample (model, row, column);

      samples.gone[row][column] = !pleat_paper_locate (paper, spot, &(PleatSpot){ 0 });
      for (size_t i = 0; i < pleat_paper_count_holes (paper); i++)
        samples.gone[row][column] |=
            gap_holds ((PleatGap){ .corners = &holes[i], .count = 1 }, spot);
    }
  return samples;
}

static int
count_differences (const Samples *a, const Samples *b)
{
  int count = 0;

  for (int row = 0; row < SAMPLES; row++)
    for (int column = 0; column < SAMPLES; column++)
      count += a->gone[row][column] != b->gone[row][column];
  return count;
}

static int
count_slips (const PleatQuestion *question, int choice, PleatSlip kind)
{
  int count = 0;

  for (size_t fold = 0; fold < pleat_question_count_folds (question); fold++)
    count += pleat_question_get_slip (question, choice, fold) == kind;
  return count;
}

static void
assert_one_is_right (const PleatQuestion *question, int least_difference)
{
  const Samples real = sample_paper (pleat_question_get_model (question));
  Samples choices[PLEAT_QUIZ_CHOICES];

  for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++) {
    const int slips = (int) pleat_question_count_folds (question) -
                      count_slips (question, choice, PLEAT_SLIP_NONE);

    choices[choice] = sample_choice (question, choice);
    g_assert_cmpint (count_differences (&real, &choices[choice]) == 0, ==,
                     choice == pleat_question_get_answer (question));
    g_assert_cmpint (slips == 0, ==, choice == pleat_question_get_answer (question));
    g_assert_cmpint (slips, <=, 2);
    for (int other = 0; other < choice; other++)
      g_assert_cmpint (count_differences (&choices[choice], &choices[other]), >=, least_difference);
  }
}

static char *
print_folds (const PleatQuestion *question)
{
  g_autoptr (PleatModel) folds = NULL;
  char *text = NULL;

  assert_ok (pleat_model_copy (pleat_question_get_model (question),
                               pleat_question_count_folds (question), &folds));
  assert_ok (pleat_model_print (folds, &text));
  return text;
}

static guint
count_different_folds (const GPtrArray *questions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < questions->len; i++)
    g_hash_table_add (seen, print_folds (questions->pdata[i]));
  return g_hash_table_size (seen);
}

static void
test_fair (gconstpointer data)
{
  const Kind *kind = data;

  for (guint64 seed = 11; seed < 17; seed++) {
    g_autoptr (GPtrArray) questions = make_questions (seed, kind->style, kind->level, 20);

    g_assert_cmpuint (count_different_folds (questions), ==, 20);
    for (guint i = 0; i < questions->len; i++) {
      g_autoptr (PleatQuestion) again = NULL;
      int unmirrored = 0;

      /* A round hole holds 72 samples. */
      assert_one_is_right (questions->pdata[i], 30);
      for (int choice = 0; choice < PLEAT_QUIZ_CHOICES; choice++)
        unmirrored += count_slips (questions->pdata[i], choice, PLEAT_SLIP_NOT_MIRRORED);
      g_assert_cmpint (unmirrored > 0, ==, kind->style == PLEAT_STYLE_SHAPES);
      if (kind->level == 0)
        g_assert_cmpuint (pleat_question_count_folds (questions->pdata[i]), ==, 1);
      /* A missed question comes back from its plan alone. */
      assert_ok (pleat_question_new (pleat_question_get_model (questions->pdata[i]), seed, &again));
    }
  }
}

/* Level 1 folds an edge by one or two cells. Then 4 × 3 paper has 7 such folds that stay within the
 * square, and 4 × 2 has 6. */
static void
test_folds_are_used_up_before_any_repeats (void)
{
  const guint all = 8 + 4 * 7 + 4 * 6;

  for (guint64 seed = 0; seed < 3; seed++) {
    g_autoptr (GPtrArray) questions =
        make_questions (seed, PLEAT_STYLE_HOLES, 1, PLEAT_MAX_QUESTIONS);
    const guint different = count_different_folds (questions);

    g_assert_cmpuint (different, ==, all);
    g_ptr_array_set_size (questions, (int) different);
    g_assert_cmpuint (count_different_folds (questions), ==, different);
  }
}

static bool
has_paper (const PleatPaper *paper, PleatSpot spot, double angle)
{
  const PleatSpot near = { spot.x + 0.1 * cos (angle), spot.y + 0.1 * sin (angle) };
  bool is_held = false;

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++)
    is_held |= pleat_paper_facet_holds (paper, facet, near);
  return is_held;
}

/* Whether paper surrounds just half of the spot. */
static bool
is_on_an_edge (const PleatPaper *paper, PleatSpot spot, bool *is_diagonal)
{
  int eighths = 0;
  int sides = 0;

  for (int i = 0; i < 8; i++)
    eighths += has_paper (paper, spot, (i + 0.5) * G_PI_4);
  for (int i = 0; i < 4; i++)
    sides += has_paper (paper, spot, i * G_PI_2);
  g_assert_true (eighths == 4 || eighths == 8);
  *is_diagonal = sides == 2;
  return eighths == 4;
}

typedef struct {
  guint triples, doubles, halves, on_whole_diagonals;
} Mix;

static void
add_to_mix (Mix *mix, const PleatQuestion *question)
{
  const PleatModel *model = pleat_question_get_model (question);
  const size_t folds = pleat_question_count_folds (question);
  g_autoptr (PleatPaper) paper = NULL;
  bool is_whole = true;
  bool is_diagonal = false;

  assert_ok (pleat_model_follow (model, 0, &paper));
  for (size_t i = 0; i < folds; i++) {
    PleatStep step;

    g_assert_true (pleat_move_get_step (pleat_model_get_move (model, i), &step));
    g_assert_cmpint (step.fold.direction, ==, PLEAT_OVER);
    is_whole &= step.fold.distance % PLEAT_UNIT == 0;
    assert_ok (pleat_paper_make_move (paper, pleat_model_get_move (model, i)));

    const PleatFrame bounds = pleat_paper_get_bounds (paper);

    g_assert_true (bounds.left >= 0 && bounds.top >= 0 && bounds.right <= 4 && bounds.bottom <= 4);
  }

  const bool is_half = is_on_an_edge (
      paper, pleat_question_get_gap (question, PLEAT_AS_PUNCHED, 0).corners[0], &is_diagonal);

  g_assert_cmpuint (folds, <=, 3);
  mix->triples += folds == 3;
  mix->doubles += pleat_model_count_moves (model) == folds + 2;
  mix->halves += is_half;
  mix->on_whole_diagonals += is_half && is_diagonal && is_whole;
}

static void
test_exam_mix (void)
{
  for (guint64 seed = 0; seed < 6; seed++) {
    g_autoptr (GPtrArray) questions = make_questions (seed, PLEAT_STYLE_EXAM, 1, 60);
    Mix mix = { 0 };

    for (guint count = 1; count <= questions->len; count++) {
      add_to_mix (&mix, questions->pdata[count - 1]);
      g_assert_cmpuint (2 * mix.triples, >, count);
      g_assert_true (count < 5 || (5 * mix.halves >= count && 8 * mix.doubles >= count));
    }
    g_assert_cmpuint (mix.on_whole_diagonals, >, 0);
    g_assert_cmpuint (mix.triples, <, questions->len);
  }
}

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
  GUESS_MOST_HOLES = PLEAT_QUIZ_CHOICES, /* those before it pick a place */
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
  const Kind *kind = data;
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

static PleatStatus
ask_about (const char *text, PleatQuestion **question)
{
  g_autoptr (PleatReader) reader = reader_of (text);
  g_autoptr (PleatModel) model = NULL;

  assert_ok (pleat_reader_next_model (reader, &model));
  return pleat_question_new (model, 1, question);
}

static void
test_own_sheets (void)
{
  const char *const fitting[] = {
    "3 5\n3\nRU 4\nTO 1\nP 1 2",
    "6 6\n6\nTLO 6\nRO 1.5\nLO 4.5\nBU 2\nP 3.5 2\nP 4 3",
    "8 8\n3\nOVER 0 0 TO 7 5\nOVER ALL 8 8 TO 6 3\nP 5 5",
    "4 4\n3\nRO 2\nBO 2\nCUT 1.5 0.5 2.5 0.4 2.5 1.3",
    "4 4\n3\nRO 2\nCUT 0.3 0.3 1.2 0.3 1.2 1.2 0.3 1.2\nCUT 1.7 1.7 1.7 1 1 1 1 1.7",
  };
  const char *const unfit[] = {
    "4 4\n1\nP 1 1",
    "4 4\n1\nRO 2",
    "4 4\n3\nRO 2\nP 1 1\nBO 2",
    "11 4\n2\nRO 2\nP 1 1",
    "4 4\n3\nRO 2\nTURN 90\nP 1 1",
    "4 4\n3\nRO 2\nOVER 4 0 TO 2 0\nP 1 2",
    "4 4\n2\nRO 2\nCUT 1 1 3 1 3 1.5 -1 1.5 -1 1",
    "3 5\n3\nOVER 0.49 2.84 TO 1.41 2.89\nTLO 4.5\nP 3.5 2", /* a hole just off the sheet */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fitting); i++) {
    g_autoptr (PleatQuestion) question = NULL;

    assert_ok (ask_about (fitting[i], &question));
    assert_one_is_right (question, 1);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (unfit); i++)
    g_assert_cmpint (ask_about (unfit[i], &(PleatQuestion *){ NULL }), ==,
                     PLEAT_ERROR_NOT_A_QUESTION);
  g_assert_cmpint (ask_about ("1 2\n2\nRO 1\nP 1 1", &(PleatQuestion *){ NULL }), ==,
                   PLEAT_ERROR_TOO_FEW_CHOICES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *fair = g_strconcat ("/questions/fair/", kinds[i].name, NULL);
    g_autofree char *guessing = g_strconcat ("/questions/guessing/", kinds[i].name, NULL);

    g_test_add_data_func (fair, &kinds[i], test_fair);
    g_test_add_data_func (guessing, &kinds[i], test_guessing);
  }
  g_test_add_func ("/questions/folds-are-used-up-before-any-repeats",
                   test_folds_are_used_up_before_any_repeats);
  g_test_add_func ("/questions/exam-mix", test_exam_mix);
  g_test_add_func ("/questions/own-sheets", test_own_sheets);
  return g_test_run ();
}
