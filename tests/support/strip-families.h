/* Kinds of strip that are easy or hard for a solver in different ways. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  void (*write) (GString *letters, gsize length, GRand *random);
} StripFamily;

/* The last has a NULL name. */
extern const StripFamily strip_families[];

char *strip_family_make (const StripFamily *family, gsize length, guint32 seed);
