/* Shows a worksheet as it will print, with the choices for it. */
#pragma once

#include "practice/quiz-kind.h"

#include <adwaita.h>

#define PLEAT_TYPE_WORKSHEET_DIALOG (pleat_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatWorksheetDialog, pleat_worksheet_dialog, PLEAT, WORKSHEET_DIALOG,
                      AdwWindow)

/* `sheets` are the items of the user's document, which can become questions. */
void pleat_worksheet_dialog_present (GtkWindow *parent, QuizKind kind, const GPtrArray *sheets);
