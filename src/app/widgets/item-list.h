/* Chooses among a pile's items, and adds, removes and reorders them. It also names sheets and
 * cards. */
#pragma once

#include "geometry.h"
#include "pile.h"

#include <adwaita.h>

#define PLEAT_TYPE_ITEM_LIST (pleat_item_list_get_type ())
G_DECLARE_FINAL_TYPE (PleatItemList, pleat_item_list, PLEAT, ITEM_LIST, AdwBin)

/* A single sheet or strip gets no rows: only the heading, which is then its name if it has one, and
 * the buttons that apply. */
void pleat_item_list_set_pile (PleatItemList *self, PleatPile *pile);

/* Gives the rows other text than label_for_item's. */
void pleat_item_list_set_describer (PleatItemList *self, char *(*describe) (PleatItem *item));

/* Gives each row a thumbnail. It comes before the pile. */
void pleat_item_list_set_painter (PleatItemList *self,
                                  void (*paint) (PleatItem *item, cairo_t *cr, Size size));

/* For when the describer would say something new although the pile has not changed. */
void pleat_item_list_refresh (PleatItemList *self);
