/* Finds the program's data, whether it is installed or run from its build folder. */
#pragma once

#include <glib.h>

/* Takes the user's locale and binds the translations. */
void installation_set_up_language (void);

/* The folder of the compiled settings schema. */
char *installation_find_schemas (void);

/* The path of the HTML file that Help opens. */
char *installation_find_manual (void);

/* The folder for what Pleat keeps between runs, such as drafts. */
char *installation_find_state (void);
