/* Kinds of strip that are easy or hard for a solver in different ways. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  /* Adds U and D to `letters` until there are at least `length`. */
  void (*write) (GString *letters, gsize length, GRand *random);
} StripFamily;

/* The last has a NULL name. */
extern const StripFamily strip_families[];

/* The name must be that of a family. */
const StripFamily *strip_family_find (const char *name);

/* Exactly `length` letters, the same for the same seed. */
char *strip_family_make (const StripFamily *family, gsize length, guint32 seed);
