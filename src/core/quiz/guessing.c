#include "guessing.h"

typedef struct {
  int by_guess[GUESS_COUNT];
} Ratings;

/* Each rule of thumb picks the choice that it rates highest. */
static Ratings
rate (const Looks *choices, Looks own, int fold_count)
{
  int with_as_many = 0;

  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++)
    with_as_many += choices[i].holes == own.holes;
  return (Ratings){ .by_guess = {
                        [GUESS_MOST_HOLES] = own.holes,
                        [GUESS_FEWEST_HOLES] = -own.holes,
                        [GUESS_COMMONEST_NUMBER] = with_as_many,
                        [GUESS_RAREST_NUMBER] = -with_as_many,
                        [GUESS_EVEN_NUMBER] = own.holes % 2 == 0,
                        [GUESS_POWER_OF_TWO] = (own.holes & (own.holes - 1)) == 0,
                        [GUESS_DOUBLED_BY_EACH_FOLD] = own.holes == 1 << fold_count,
                        [GUESS_MOST_SYMMETRIES] = own.symmetries,
                        [GUESS_FEWEST_SYMMETRIES] = -own.symmetries,
                        [GUESS_ANY_SYMMETRY] = own.symmetries > 0,
                        [GUESS_LEAST_LIKE_THE_REST] = own.difference,
                        [GUESS_MOST_LIKE_THE_REST] = -own.difference,
                    } };
}

Tally
tally_after (Tally tally, const Looks choices[PLEAT_QUIZ_CHOICES], int fold_count)
{
  Ratings ratings[PLEAT_QUIZ_CHOICES];

  for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++)
    ratings[i] = rate (choices, choices[i], fold_count);
  for (int guess = 0; guess < GUESS_COUNT; guess++) {
    int higher = 0;
    int equal = 0;

    for (int i = 0; i < PLEAT_QUIZ_CHOICES; i++) {
      higher += ratings[i].by_guess[guess] > ratings[0].by_guess[guess];
      equal += ratings[i].by_guess[guess] == ratings[0].by_guess[guess];
    }
    tally.lead[guess] += (higher > 0 ? 0 : 1.0 / equal) - 1.0 / PLEAT_QUIZ_CHOICES;
  }
  return tally;
}

double
tally_measure (const Tally *tally)
{
  /* A rule that is ahead finds the answer. One that is behind only rules out one choice. */
  const double weight_of_a_lead = 3;
  double sum = 0;

  for (int guess = 0; guess < GUESS_COUNT; guess++)
    sum +=
        tally->lead[guess] * tally->lead[guess] * (tally->lead[guess] > 0 ? weight_of_a_lead : 1);
  return sum;
}
