/* The toolkit's own dialogs. Newer versions deprecate these calls, so they are all in one file. */
#pragma once

#include <adwaita.h>

/* The file is NULL if the user cancels. */
typedef void (*ChosenFunc) (gpointer data, GFile *file);

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  const char *name;         /* to suggest when saving */
  const char *ending;       /* if set, only such files are listed at first */
  GFile *folder;            /* if set, where the chooser starts */
  gboolean lists_documents; /* those without the ending too, which their contents give away */
} FileRequest;

void dialog_choose_file (GtkWindow *parent, FileRequest request, ChosenFunc chosen, gpointer data);

/* Lowers a window's default size to that of the window that it belongs to. */
void dialog_fit_in_parent (GtkWindow *dialog);

void dialog_show_about (GtkWindow *parent);
void dialog_show_shortcuts (GtkWindow *parent);

/* Whether a chooser or a modal window is open over the window. */
gboolean dialog_is_open_over (GtkWindow *window);

typedef struct {
  const char *label;
  AdwResponseAppearance appearance;
  void (*chosen) (gpointer data);
} Answer;

/* Offers Cancel and the answers, of which the last is the default. `forget` is called in the end,
 * whatever the user chose. */
void dialog_ask (GtkWindow *parent, const char *heading, const char *body, const Answer *answers,
                 gsize answer_count, gpointer data, GDestroyNotify forget);

/* It stays open, after a cancel too, until the caller destroys it. */
GtkWindow *dialog_show_progress (GtkWindow *parent, const char *heading, GtkProgressBar *bar,
                                 GCancellable *cancellable);

/* Stays until it is dismissed. */
void dialog_show_failure (GtkWindow *parent, const char *heading, const char *cause);
