/* The text of a document, which docs/documents.md describes. */
#pragma once

#include "../contents.h"

/* Whether the text starts as a document does. */
gboolean input_is_document (const Input *input);

/* All of it, or nothing. */
Contents *contents_parse (const Input *input, GError **error);

/* In the oldest version of the format that can hold it all, so that older releases open what they
 * can. */
char *contents_print (const Contents *contents);
