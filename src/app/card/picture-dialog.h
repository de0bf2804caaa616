/* Asks how a picture that is wider than the card should become stitches, and shows the answer as
 * it is given. */
#pragma once

#include "picture-input.h"
#include "window.h"

#define PLEAT_TYPE_PICTURE_DIALOG (pleat_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PleatPictureDialog, pleat_picture_dialog, PLEAT, PICTURE_DIALOG, AdwWindow)

/* Gets the card that the user has chosen, as an array of one item. */
typedef void (*PictureChosenFunc) (PleatWindow *window, const GPtrArray *items);

/* The card takes its settings from the item `like`. */
void pleat_picture_dialog_present (PleatWindow *window, const PictureSource *source,
                                   PleatItem *like, PictureChosenFunc chosen);
