/* Reads the groups and keys of a key file. GKeyFile will not do: it gives no line numbers, lets a
 * repeated name replace the first, and has no limits. */
#pragma once

#include "../input.h"

/* A stretch of the input's text. */
typedef struct {
  const char *start;
  gsize length;
} Slice;

typedef struct {
  const char *at, *end;
  size_t line; /* of the one last taken */
} Lines;

typedef struct {
  Slice key, value;
  size_t line;
  gboolean was_taken;
} Entry;

typedef struct {
  char *name;
  GArray *entries;
  size_t line;
  size_t line_in_use; /* of the key last asked for, which an error is about */
} Group;

/* The lines of the input, after any byte-order mark. */
Lines lines_of (const Input *input);

/* The next line that is not empty or a comment, without its indentation and its ending. */
gboolean lines_take (Lines *lines, Slice *line);

/* An array of Group, which points into the text. The first line must be a heading. After an error,
 * `lines` is at the line that caused it. */
GArray *key_file_read (Lines *lines, GError **error);

/* Whether the group has the key. If so, a later error is about its line. */
gboolean group_has (Group *group, const char *key);

/* The value without spaces at its end. An absent key reads as empty. */
char *group_take (Group *group, const char *key);

/* The value with its escapes, such as \n, undone. An absent key leaves `text` NULL. */
gboolean group_take_text (Group *group, const char *key, char **text, GError **error);

/* Refuses the first key that was never taken. */
gboolean group_check_all_taken (Group *group, GError **error);
