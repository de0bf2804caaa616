/* Why input is refused, in the user's language. */
#pragma once

#include "file-kind.h"

#include <glib.h>
#include <pleat/pleat.h>

#define INPUT_ERROR (input_error_quark ())

typedef enum {
  INPUT_ERROR_INVALID,
  INPUT_ERROR_TOO_NEW,
} InputError;

GQuark input_error_quark (void);

/* Sets an INPUT_ERROR_INVALID, and returns FALSE. */
gboolean input_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What was found and what would be right, without the line, a capital or a full stop. */
char *problem_explain (const PleatProblem *problem);

/* The same, for a status that needs no details. */
char *status_explain (PleatStatus status);

/* What a file is and what to do about it, in the same style. NULL for text, which Pleat reads. */
char *file_kind_explain (FileKind kind);

/* The start of a user's text, in quotation marks. */
char *quote_text (const char *found);
