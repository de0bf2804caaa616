/* The toolkit's own dialogs. Newer versions deprecate these calls, so they are all in one file. */
#pragma once

#include <adwaita.h>

/* Not called if the user cancels. */
typedef void (*ChosenFunc) (gpointer data, GFile *file);

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  const char *name;   /* to suggest when saving */
  const char *ending; /* if set, only such files are listed at first */
} FileRequest;

void dialog_choose_file (GtkWindow *parent, FileRequest request, ChosenFunc chosen, gpointer data);

void dialog_show_about (GtkWindow *parent);
void dialog_show_shortcuts (GtkWindow *parent);

/* Stays until it is dismissed. */
void dialog_show_failure (GtkWindow *parent, const char *heading, const char *cause);
