/* What must hold for free folds and cuts, whatever the input. Each check returns whether the input
 * was accepted. */
#pragma once

#include <glib.h>

/* Reads the text as sheets, which must print the same and obey the laws of flat folding. */
gboolean check_models (const char *text, gsize length);

/* Takes any bytes as folds and cuts that only just meet or miss the paper's corners and creases.
 * The input counts as accepted if one of them fits. */
gboolean check_slivers (const char *input, gsize length);

/* The model that is being checked, as text, or NULL between checks. The caller frees it. */
char *print_model_in_hand (void);
