/* What the subcommands share: options, input, output and exit codes. */
#pragma once

#include "export/export.h"
#include "storage.h"

typedef enum {
  EXIT_DONE,
  EXIT_FAILED,
  EXIT_WRONG_CALL,
} ExitCode;

/* One run of a subcommand: what its flags ask for, and what its input turned out to be. */
typedef struct {
  char *input_path;           /* "-" for standard input */
  gboolean has_file_argument; /* a FILE was given, even if it is "-" */
  PleatStock stock;
  PictureWishes picture;
  DeckWishes deck;
  gboolean repeats_motif; /* --motif was given, so a narrow chart needs no warning */

  char *output_path; /* NULL for standard output */
  gboolean exports;  /* the output is in one of the export formats, and not plain text */
  ExportOptions export;
  PageSetup setup;

  /* Set by call_read_items. */
  gboolean has_read_document;
  gboolean has_read_picture;
} Call;

/* Gives the text of one item, after any empty line that parts it from the item before. */
typedef char *(*PrintFunc) (const GPtrArray *items, guint index, gconstpointer data);

/* These print to standard error. To refuse the call is to report a mistake in the arguments, and
 * refuse_option returns FALSE. */
ExitCode refuse_call (const char *format, ...) G_GNUC_PRINTF (1, 2);
gboolean refuse_option (const char *flag, const GError *error);
ExitCode report_failure (const char *path, const char *cause);

/* Warns about the input as a whole. */
void call_warn (const Call *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns that the flag does nothing, unless one of the cards has the PleatAbility that it needs. */
void call_warn_if_idle (const Call *call, const char *flag, const GPtrArray *cards, unsigned needs);

/* Parses the arguments that follow `pleat-cli`, with the subcommand's own options. */
gboolean call_parse (Call *call, char **arguments, const char *summary,
                     const GOptionEntry *options);
void call_clear (Call *call);

/* For flags that exclude each other. It returns the index of the one that was given, or that of the
 * list's closing entry if none was. If two were given, it refuses the call and returns -1. */
int find_only_flag (const GOptionEntry *flags);

/* Reads a flag's whole number, or refuses the call. If `text` is NULL, the value stays as it is. */
gboolean read_whole_option (const char *flag, const char *text, guint least, guint most,
                            guint *value);

/* The readers and writers report their own errors. call_write_album takes the album over. */
GPtrArray *call_read_items (Call *call, Part part);
GArray *call_read_targets (const Call *call);
GPtrArray *read_names (const char *path);
ExitCode call_write_text (const Call *call, const GPtrArray *items, PrintFunc print,
                          gconstpointer data);
ExitCode call_write_album (const Call *call, Album *album);

/* Prints what is left in standard output's buffer. */
ExitCode finish_printing (void);

ExitCode run_sheet_command (char **arguments);
ExitCode run_strip_command (char **arguments);
ExitCode run_card_command (char **arguments);
ExitCode run_quiz_command (char **arguments);
ExitCode run_punch_command (char **arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)
