/* Runs programs in the test's own scratch folder. */
#pragma once

#include <gio/gio.h>

typedef struct {
  int code;
  char *out, *err;
} Outcome;

/* The folder is made at its first use. It and the path last until the end of the test. */
const char *scratch_path (const char *name);
char *scratch_read (const char *name);
void scratch_write (const char *name, const char *text);

/* The names in the folder, hidden ones too, sorted, with spaces between. */
char *scratch_list (void);

/* A line for sh, with pleat-cli on its path. */
Outcome run_shell (const char *line, const char *input);
void outcome_clear (Outcome *outcome);

/* The line must exit 0 with nothing on standard error. */
char *output_of (const char *line, const char *input);
void assert_output (const char *line, const char *input, const char *expected);

/* The line must exit with the code, print nothing, and start its complaint with `message`. */
void assert_refused (const char *line, const char *input, int code, const char *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)
