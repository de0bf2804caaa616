/* The fuzzer's targets. Each feeds any bytes to one parser, and asserts what must hold whether or
 * not they are accepted. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;                                   /* also of its folder in seeds/ */
  gboolean (*check) (const char *text, gsize length); /* returns whether the text was accepted */
} FuzzTarget;

/* The last has no name. */
extern const FuzzTarget fuzz_targets[];
