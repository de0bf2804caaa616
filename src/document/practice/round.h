/* One sitting of Practice. Plain practice has no end, and shows each answer at once. A test has a
 * number of questions and a time, and shows no answer until it is over. */
#pragma once

#include "progress.h"

#define USUAL_TEST_QUESTIONS 15
#define USUAL_TEST_MINUTES 10
#define MOST_TEST_MINUTES 180

enum {
  NOT_ANSWERED = -1
};

typedef struct Round Round;

/* In microseconds, like g_get_monotonic_time. */
typedef gint64 (*Clock) (void);

/* One question as it was asked. */
typedef struct {
  PleatQuestion *question;
  int chosen;          /* or NOT_ANSWERED */
  gboolean is_marked;  /* to come back to */
  gboolean was_missed; /* before, and so is being asked again */
  gint64 time_spent;
} Turn;

/* The progress's missed questions of that style come in between the new ones. */
Round *round_new_practice (QuizKind kind, guint32 seed, const Progress *progress, Clock clock);
Round *round_new_test (QuizKind kind, guint32 seed, guint count, guint minutes, Clock clock);
void round_free (Round *round);

QuizKind round_get_kind (const Round *round);
gboolean round_is_test (const Round *round);

/* Whether it is a test that is not over. */
gboolean round_is_running (const Round *round);

/* Whether the right answer to the present question may be shown. */
gboolean round_reveals (const Round *round);

guint round_count_turns (const Round *round);
guint round_get_position (const Round *round);
const Turn *round_get_turn (const Round *round, guint position);
gboolean turn_is_right (const Turn *turn);

guint round_count_answered (const Round *round);
guint round_count_right (const Round *round);

/* These are for a test, and are rounded so that they add up to its time. */
guint round_get_seconds_left (const Round *round);
guint round_get_seconds_taken (const Round *round);

/* In a running test a choice can be changed, and making it again takes it back. Otherwise only the
 * first counts. */
void round_choose (Round *round, int choice);
void round_toggle_mark (Round *round);

/* Only a test lets the learner jump between questions. */
void round_go_to (Round *round, guint position);

/* Practice goes on to a new question. After a running test's last question comes the first that is
 * unanswered or marked. */
gboolean round_has_next (const Round *round);
void round_next (Round *round);

/* Ends a running test, and goes to its first miss. */
void round_finish (Round *round);

/* Counts the time that has passed, and finishes a test whose time is up. */
void round_watch_clock (Round *round);

/* News are the answers that are final, and not yet kept. Clear them once the progress is saved. */
gboolean round_has_news (const Round *round);
void round_add_to_progress (const Round *round, Progress *progress, const char *date);
void round_clear_news (Round *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Round, round_free)
