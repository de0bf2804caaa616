/* What comes down over a puzzle's canvas once it is solved.
 *
 * Signal: "next". */
#pragma once

#include <adwaita.h>

#define PLEAT_TYPE_WIN_CARD (pleat_win_card_get_type ())
G_DECLARE_FINAL_TYPE (PleatWinCard, pleat_win_card, PLEAT, WIN_CARD, AdwBin)

typedef struct {
  size_t folds, fewest;
  gboolean had_hint;
} Win;

int win_count_stars (const Win *win);

/* NULL puts it away. */
void pleat_win_card_show (PleatWinCard *self, const Win *win);

/* For a screen reader. It is empty while the card is away. */
const char *pleat_win_card_get_description (PleatWinCard *self);
