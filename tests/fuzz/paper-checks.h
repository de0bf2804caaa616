/* What must hold for free folds, whatever the input. The fuzzer and its seeds share these checks.
 */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;                                    /* also of its folder of seeds */
  gboolean (*check) (const char *input, gsize length); /* returns whether it was accepted */
} PaperTarget;

enum {
  PAPER_TARGET_COUNT = 2
};
extern const PaperTarget paper_targets[PAPER_TARGET_COUNT];

/* The moves that the check in hand has got to, as a data set. The caller frees it. */
char *print_model_in_hand (void);
