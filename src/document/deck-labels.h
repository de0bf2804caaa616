/* Codes and columns in the user's language. */
#pragma once

#include <glib.h>
#include <pleat/keypunch.h>

enum {
  CODE_COUNT = PLEAT_CODE_EBCDIC + 1
};

/* As the command and documents write them, by PleatCode and ending in NULL. */
extern const char *const code_names[];

/* What a code has besides letters and digits: "& - / :" and so on. */
char *label_for_signs (PleatCode code);

/* "12-5-8" */
char *label_for_holes (unsigned holes);
