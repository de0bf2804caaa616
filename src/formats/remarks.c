#include "remarks.h"

G_DEFINE_QUARK (PleatFormatError, format_error)

void
remarks_warn (const Remarks *remarks, size_t line, const char *format, ...)
{
  va_list values;

  va_start (values, format);

  g_autofree char *cause = g_strdup_vprintf (format, values);

  va_end (values);
  if (remarks->warn)
    remarks->warn (line, cause, remarks->data);
}

gboolean
remarks_refuse (Remarks *remarks, size_t line, GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error, g_error_new_valist (FORMAT_ERROR, 0, format, values));
  va_end (values);
  remarks->error_line = line;
  return FALSE;
}
