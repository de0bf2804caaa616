/* What the user is working on: a pile for each part. */
#pragma once

#include "pile.h"

#define PLEAT_TYPE_DOCUMENT (pleat_document_get_type ())
G_DECLARE_FINAL_TYPE (PleatDocument, pleat_document, PLEAT, DOCUMENT, GObject)

PleatDocument *pleat_document_new (void);
PleatPile *pleat_document_get_pile (PleatDocument *self, Part part);

/* An item of the same kind and size, with no steps, folds or holes. */
PleatItem *blank_item_new (PleatItem *model);
