/* The names of keypunch codes, and their characters and holes as text. */
#pragma once

#include <glib.h>
#include <pleat/keypunch.h>

/* A test compares this with the library's range for PLEAT_CARD_CODE. */
enum {
  CODE_COUNT = PLEAT_CODE_EBCDIC + 1
};

/* As the command and documents write them, by PleatCode and ending in NULL. */
extern const char *const code_names[];

/* What a code has besides letters and digits: "& - / :" and so on. */
char *label_for_signs (PleatCode code);

/* The rows that are punched in a column, such as "12-5-8". */
char *label_for_holes (unsigned holes);
