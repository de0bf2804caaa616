#include "round.h"

enum {
  QUESTIONS_BEFORE_A_MISS_RETURNS = 3,
  MOST_SECONDS_COUNTED = 300, /* for one question: after that, the learner had walked away */
};

/* A question that was missed, and is waiting to be asked again. */
typedef struct {
  PleatModel *model;
  guint due; /* the position from which it may be asked */
} PendingMiss;

struct Round {
  QuizKind kind;
  guint32 seed;
  PleatQuizMaker *maker;
  GArray *turns;
  guint position;
  guint reported;  /* how many turns have been added to the progress */
  GArray *waiting; /* PendingMiss */

  Clock clock;
  gint64 last_look; /* at the clock */
  gint64 allowed;   /* 0 in plain practice */
  gint64 taken;
  gboolean is_over;
};

static Turn *
get_turn (const Round *round, guint position)
{
  return &g_array_index (round->turns, Turn, position);
}

static void
clear_turn (gpointer turn)
{
  pleat_question_free (((Turn *) turn)->question);
}

static void
clear_pending_miss (gpointer waiting)
{
  pleat_model_free (((PendingMiss *) waiting)->model);
}

static Round *
make_round (QuizKind kind, guint32 seed, Clock clock)
{
  Round *round = g_new (Round, 1);

  *round = (Round){ .kind = kind,
                    .seed = seed,
                    .clock = clock,
                    .turns = g_array_new (FALSE, FALSE, sizeof (Turn)),
                    .waiting = g_array_new (FALSE, FALSE, sizeof (PendingMiss)) };
  g_array_set_clear_func (round->turns, clear_turn);
  g_array_set_clear_func (round->waiting, clear_pending_miss);
  expect_ok (pleat_quiz_maker_new (seed, kind.style, kind.level, &round->maker));
  return round;
}

static void
ask_again_later (Round *round, guint place, const PleatModel *model, guint due)
{
  PendingMiss waiting = { .due = due };

  expect_ok (pleat_model_copy (model, pleat_model_count_moves (model), &waiting.model));
  g_array_insert_val (round->waiting, place, waiting);
}

/* The first missed question that is due, or NULL. Two never come in a row. It gets new wrong
 * answers in new places, so that remembering a letter is of no use. */
static PleatQuestion *
take_missed_question (Round *round)
{
  const guint position = round->turns->len;
  PleatQuestion *question = NULL;

  if (position > 0 && get_turn (round, position - 1)->was_missed)
    return NULL;
  for (guint i = 0; i < round->waiting->len; i++) {
    const PendingMiss *waiting = &g_array_index (round->waiting, PendingMiss, i);

    if (waiting->due <= position) {
      pleat_question_new (waiting->model, (guint64) round->seed << 32 | position, &question);
      g_array_remove_index (round->waiting, i);
      break;
    }
  }
  return question;
}

static void
add_turn (Round *round)
{
  Turn turn = { .question = take_missed_question (round), .chosen = NOT_ANSWERED };

  turn.was_missed = turn.question != NULL;
  if (!turn.question)
    expect_ok (pleat_quiz_maker_next (round->maker, &turn.question));
  g_array_append_val (round->turns, turn);
}

Round *
round_new_practice (QuizKind kind, guint32 seed, const Progress *progress, Clock clock)
{
  Round *round = make_round (kind, seed, clock);

  for (guint i = 0; i < progress->missed->len; i++) {
    const Miss *miss = &g_array_index (progress->missed, Miss, i);

    if (miss->style == kind.style)
      ask_again_later (round, round->waiting->len, miss->model, 1);
  }
  add_turn (round);
  round->last_look = clock ();
  return round;
}

Round *
round_new_test (QuizKind kind, guint32 seed, guint count, guint minutes, Clock clock)
{
  Round *round = make_round (kind, seed, clock);

  while (round->turns->len < count)
    add_turn (round);
  round->allowed = minutes * G_TIME_SPAN_MINUTE;
  round->last_look = clock ();
  return round;
}

void
round_free (Round *round)
{
  pleat_quiz_maker_free (round->maker);
  g_array_unref (round->turns);
  g_array_unref (round->waiting);
  g_free (round);
}

QuizKind
round_get_kind (const Round *round)
{
  return round->kind;
}

gboolean
round_is_test (const Round *round)
{
  return round->allowed > 0;
}

gboolean
round_is_running (const Round *round)
{
  return round_is_test (round) && !round->is_over;
}

gboolean
round_reveals (const Round *round)
{
  return round_is_test (round) ? round->is_over
                               : get_turn (round, round->position)->chosen != NOT_ANSWERED;
}

guint
round_count_turns (const Round *round)
{
  return round->turns->len;
}

guint
round_get_position (const Round *round)
{
  return round->position;
}

const Turn *
round_get_turn (const Round *round, guint position)
{
  return get_turn (round, position);
}

gboolean
turn_is_right (const Turn *turn)
{
  return turn->chosen == pleat_question_get_answer (turn->question);
}

guint
round_count_answered (const Round *round)
{
  guint count = 0;

  for (guint i = 0; i < round->turns->len; i++)
    count += get_turn (round, i)->chosen != NOT_ANSWERED;
  return count;
}

guint
round_count_right (const Round *round)
{
  guint count = 0;

  for (guint i = 0; i < round->turns->len; i++)
    count += turn_is_right (get_turn (round, i));
  return count;
}

guint
round_get_seconds_taken (const Round *round)
{
  return (guint) (round->taken / G_TIME_SPAN_SECOND);
}

guint
round_get_seconds_left (const Round *round)
{
  return (guint) (round->allowed / G_TIME_SPAN_SECOND) - round_get_seconds_taken (round);
}

static void
end_test (Round *round)
{
  round->is_over = TRUE;
  round->position = 0;
  for (guint i = round->turns->len; i-- > 0;)
    if (!turn_is_right (get_turn (round, i)))
      round->position = i;
}

/* The time since the last call is charged to the present question, unless its answer is showing. */
void
round_watch_clock (Round *round)
{
  const gint64 now = round->clock ();
  const gint64 passed = round_is_test (round)
                            ? MIN (now - round->last_look, round->allowed - round->taken)
                            : now - round->last_look;

  round->last_look = now;
  if (round_reveals (round))
    return;
  get_turn (round, round->position)->time_spent += passed;
  round->taken += passed;
  if (round_is_test (round) && round->taken == round->allowed)
    end_test (round);
}

void
round_finish (Round *round)
{
  round_watch_clock (round);
  if (round_is_running (round))
    end_test (round);
}

void
round_choose (Round *round, int choice)
{
  round_watch_clock (round);
  if (round_reveals (round))
    return;

  Turn *turn = get_turn (round, round->position);

  turn->chosen = turn->chosen == choice ? NOT_ANSWERED : choice;
  if (!round_is_test (round) && !turn_is_right (turn))
    ask_again_later (round, 0, pleat_question_get_model (turn->question),
                     round->position + 1 + QUESTIONS_BEFORE_A_MISS_RETURNS);
}

void
round_toggle_mark (Round *round)
{
  get_turn (round, round->position)->is_marked ^= TRUE;
}

void
round_go_to (Round *round, guint position)
{
  round_watch_clock (round);
  if (position < round->turns->len)
    round->position = position;
}

/* The position that a test goes on to, or the present one if there is nowhere to go. */
static guint
find_next (const Round *round)
{
  if (round->position + 1 < round->turns->len)
    return round->position + 1;
  for (guint i = 0; !round->is_over && i < round->position; i++)
    if (get_turn (round, i)->chosen == NOT_ANSWERED || get_turn (round, i)->is_marked)
      return i;
  return round->position;
}

gboolean
round_has_next (const Round *round)
{
  return round_is_test (round) ? find_next (round) != round->position : round_reveals (round);
}

void
round_next (Round *round)
{
  if (!round_has_next (round))
    return;
  if (!round_is_test (round))
    add_turn (round);
  round_go_to (round, find_next (round));
}

static guint
count_final_turns (const Round *round)
{
  if (round_is_test (round))
    return round->is_over ? round->turns->len : 0;
  return round->turns->len - !round_reveals (round);
}

gboolean
round_has_news (const Round *round)
{
  return round->reported < count_final_turns (round);
}

void
round_add_to_progress (const Round *round, Progress *progress, const char *date)
{
  for (guint i = round->reported; i < count_final_turns (round); i++) {
    const Turn *turn = get_turn (round, i);
    const gint64 seconds = (turn->time_spent + G_TIME_SPAN_SECOND / 2) / G_TIME_SPAN_SECOND;

    /* A skipped question is a miss, but not one that the test never got to. */
    if (turn->chosen != NOT_ANSWERED || turn->time_spent > 0)
      progress_add (progress, date,
                    &(Attempt){ .kind = round->kind,
                                .model = pleat_question_get_model (turn->question),
                                .is_right = turn_is_right (turn),
                                .seconds = (guint) MIN (seconds, MOST_SECONDS_COUNTED) });
  }
}

void
round_clear_news (Round *round)
{
  round->reported = count_final_turns (round);
}
