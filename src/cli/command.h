/* What the subcommands share: options, input, output and exit codes. */
#pragma once

#include "export/export.h"
#include "input.h"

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
} Call;

/* Prints one item, numbered from 1. */
typedef char *(*PrintFunc) (PleatItem *item, guint number, gconstpointer data);

/* Parses the arguments that follow `pleat-cli`, with the subcommand's own options. */
gboolean call_parse (Call *call, char **arguments, const char *summary,
                     const GOptionEntry *options);
void call_clear (Call *call);

/* These report their own errors. */
GPtrArray *call_read_items (const Call *call, Part part);
ExitCode call_write_text (const Call *call, const GPtrArray *items, const char *separator,
                          PrintFunc print, gconstpointer data);

/* Takes the album over. */
ExitCode call_write_album (const Call *call, Album *album);

ExitCode refuse_call (const char *format, ...) G_GNUC_PRINTF (1, 2);

ExitCode run_sheet_command (char **arguments);
ExitCode run_strip_command (char **arguments);
ExitCode run_card_command (char **arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)
