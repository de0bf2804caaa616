/* The lines of a key file. GKeyFile gives no line numbers, lets a repeated name replace the first,
 * and has no limits, so this goes over the text before it. */
#pragma once

#include "format.h"

typedef struct {
  const char *at, *end;
  size_t line; /* of the one last taken */
} Lines;

/* After any byte-order mark. */
Lines lines_of (const Input *input);

/* The next line that is not empty or a comment, trimmed; NULL at the end. */
char *lines_take (Lines *lines);

/* For each group, the Lines just after its heading. */
GArray *outline_groups (const Input *input, GError **error);

/* The line of a key in a group, or of the group's heading if it has none. */
size_t outline_find_key (Lines group, const char *key);

/* Sets the error for an unknown key, and returns FALSE. */
gboolean refuse_key (const char *key, GError **error);
