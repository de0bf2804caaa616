/* Shows a worksheet as it will print, with the choices for it. */
#pragma once

#include "quiz/worksheet.h"

#include <adwaita.h>

#define PLEAT_TYPE_WORKSHEET_DIALOG (pleat_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatWorksheetDialog, pleat_worksheet_dialog, PLEAT, WORKSHEET_DIALOG,
                      AdwWindow)

typedef struct {
  guint count;
  guint32 seed;
  gboolean starts_with_own;
} WorksheetWishes;

/* Where the questions come from. It is the first member of each kind of source. */
typedef struct WorksheetSource WorksheetSource;

struct WorksheetSource {
  GtkWidget *chooser; /* of how hard they are; the dialog takes it */
  const char *chooser_signal;
  const char *own_title;
  guint on_a_page, usual_count, most;
  gboolean has_choices; /* which can be left out, or put in other orders */

  /* Notes what the chooser says, for `deal`. The functions below are called in another thread. */
  void (*read_chooser) (WorksheetSource *source);

  /* Makes new questions and says how many. The note tells how many of the user's own were used. */
  guint (*deal) (WorksheetSource *source, WorksheetWishes wishes, char **note);
  void (*swap) (WorksheetSource *source, guint place); /* a place past the last is ignored */
  /* The form comes without questions, which the source fills in. */
  Album *(*make_album) (const WorksheetSource *source, Worksheet form, Paper paper);
  void (*free) (WorksheetSource *source);
};

/* Takes the source over. */
void pleat_worksheet_dialog_present (GtkWindow *parent, WorksheetSource *source);
