/* Carries a reader's warnings, and the line of its error, back to the caller. The causes are
 * translated, and have no capital or full stop. */
#pragma once

#include <glib.h>

typedef struct {
  void (*warn) (size_t line, const char *cause, gpointer data); /* may be NULL */
  gpointer data;
  size_t error_line; /* set with an error, from 1 */
} Remarks;

#define FORMAT_ERROR (format_error_quark ())

GQuark format_error_quark (void);

void remarks_warn (const Remarks *remarks, size_t line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Sets the error and its line, and returns FALSE. */
gboolean remarks_refuse (Remarks *remarks, size_t line, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
