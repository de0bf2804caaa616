#include "question-samples.h"

#include <math.h>

const QuestionKind question_kinds[QUESTION_KINDS] = {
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

GPtrArray *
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
PleatSpot
locate_sample (const PleatModel *model, int row, int column)
{
  return (PleatSpot){ (column + 0.5013) * pleat_model_get_columns (model) / SAMPLES,
                      (row + 0.4971) * pleat_model_get_rows (model) / SAMPLES };
}

bool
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

Samples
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

int
count_differences (const Samples *a, const Samples *b)
{
  int count = 0;

  for (int row = 0; row < SAMPLES; row++)
    for (int column = 0; column < SAMPLES; column++)
      count += a->gone[row][column] != b->gone[row][column];
  return count;
}
