/* What the subcommands share: options, input, output and exit codes. */
#pragma once

#include "export/export.h"
#include "storage.h"

typedef enum {
  EXIT_DONE,
  EXIT_FAILED,
  EXIT_WRONG_CALL,
} ExitCode;

typedef struct {
  char *input_path;  /* "-" for standard input */
  char *output_path; /* NULL for standard output */
  gboolean draws;    /* the output is a picture, not text */
  ExportOptions export;
  PleatStock stock;
  PictureWishes picture;
  DeckWishes deck;
  gboolean has_file_argument; /* a FILE was given, even if it is "-" */
  gboolean has_read_document;
  gboolean repeats_motif;
  gboolean has_read_picture;
  PageSetup setup;
} Call;

/* Prints one item, with whatever parts it from the one before. */
typedef char *(*PrintFunc) (const GPtrArray *items, guint index, gconstpointer data);

/* Parses the arguments that follow `pleat-cli`, with the subcommand's own options. */
gboolean call_parse (Call *call, char **arguments, const char *summary,
                     const GOptionEntry *options);
void call_clear (Call *call);

/* These report their own errors. */
GPtrArray *call_read_items (Call *call, Part part);
GArray *call_read_targets (const Call *call);
GPtrArray *read_names (const char *path);
ExitCode call_write_text (const Call *call, const GPtrArray *items, PrintFunc print,
                          gconstpointer data);

/* Takes the album over. */
ExitCode call_write_album (const Call *call, Album *album);

/* Of a list of flags that ends in NULL, with a value for each: the index of the one that is set,
 * or that of the NULL. If two are set, it refuses the call and returns -1. */
int find_only_flag (const GOptionEntry *flags);

/* Prints what is left in standard output's buffer. */
ExitCode finish_printing (void);

/* Each reads an option's text, which may be NULL for one not given, and refuses the call if bad. */
gboolean read_whole_option (const char *flag, const char *text, guint least, guint most,
                            guint *value);
gboolean refuse_option (const char *flag, const GError *error);

/* Of the input as a whole. */
void call_warn (const Call *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns that the flag does nothing, unless one of the cards has the PleatAbility that it needs. */
void call_warn_if_idle (const Call *call, const char *flag, const GPtrArray *cards, unsigned needs);

ExitCode report_failure (const char *path, const char *cause);
ExitCode refuse_call (const char *format, ...) G_GNUC_PRINTF (1, 2);

ExitCode run_sheet_command (char **arguments);
ExitCode run_strip_command (char **arguments);
ExitCode run_card_command (char **arguments);
ExitCode run_quiz_command (char **arguments);
ExitCode run_punch_command (char **arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)
