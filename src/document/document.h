/* What the user is working on: a pile for each part. */
#pragma once

#include "pile.h"

#define PLEAT_TYPE_DOCUMENT (pleat_document_get_type ())
G_DECLARE_FINAL_TYPE (PleatDocument, pleat_document, PLEAT, DOCUMENT, GObject)

PleatDocument *pleat_document_new (void);
PleatPile *pleat_document_get_pile (PleatDocument *self, Part part);

/* The item that a new document starts with. */
PleatItem *starter_item_new (Part part);
