#include "item.h"

struct _PleatItem {
  GObject parent_instance;
  Part part;
  gpointer content;
};

G_DEFINE_FINAL_TYPE (PleatItem, pleat_item, G_TYPE_OBJECT)

static const GDestroyNotify free_content[PART_COUNT] = {
  (GDestroyNotify) pleat_model_free,
  (GDestroyNotify) pleat_strip_free,
  (GDestroyNotify) pleat_card_free,
};

static void
finalize (GObject *object)
{
  PleatItem *self = PLEAT_ITEM (object);

  free_content[self->part](self->content);
  G_OBJECT_CLASS (pleat_item_parent_class)->finalize (object);
}

static void
pleat_item_class_init (PleatItemClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
pleat_item_init (PleatItem *self)
{
}

PleatItem *
pleat_item_new (Part part, gpointer content)
{
  PleatItem *self = g_object_new (PLEAT_TYPE_ITEM, NULL);

  self->part = part;
  self->content = content;
  return self;
}

Part
pleat_item_get_part (PleatItem *self)
{
  return self->part;
}

static gconstpointer
get_content (const PleatItem *self, Part part)
{
  g_assert (self->part == part);
  return self->content;
}

const PleatModel *
pleat_item_get_model (PleatItem *self)
{
  return get_content (self, PART_SHEETS);
}

const PleatStrip *
pleat_item_get_strip (PleatItem *self)
{
  return get_content (self, PART_STRIPS);
}

const PleatCard *
pleat_item_get_card (PleatItem *self)
{
  return get_content (self, PART_CARDS);
}

gpointer
pleat_item_copy_content (PleatItem *self)
{
  PleatModel *model = NULL;
  PleatStrip *strip = NULL;
  PleatCard *card = NULL;

  switch (self->part) {
  case PART_SHEETS:
    expect_ok (pleat_model_copy (self->content, pleat_model_count_moves (self->content), &model));
    return model;
  case PART_STRIPS:
    expect_ok (pleat_strip_copy (self->content, pleat_strip_count_folds (self->content), &strip));
    return strip;
  default:
    expect_ok (pleat_card_copy (self->content, &card));
    return card;
  }
}

GPtrArray *
item_array_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

GPtrArray *
content_array_new (Part part)
{
  return g_ptr_array_new_with_free_func (free_content[part]);
}

GPtrArray *
item_array_copy (const GPtrArray *items)
{
  GPtrArray *copy = item_array_new ();

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (copy, g_object_ref (items->pdata[i]));
  return copy;
}

GPtrArray *
item_array_copy_contents (const GPtrArray *items)
{
  GPtrArray *contents = content_array_new (pleat_item_get_part (items->pdata[0]));

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (contents, pleat_item_copy_content (items->pdata[i]));
  return contents;
}

void
expect_ok (PleatStatus status)
{
  if (status != PLEAT_OK)
    g_error ("%s", pleat_status_describe (status));
}

PleatCard *
blank_card_new (PleatStock stock)
{
  const PleatStockInfo *info = pleat_stock_get_info (stock);
  PleatCard *card = NULL;

  expect_ok (pleat_card_new (stock, info->rows.usual, info->columns.usual, &card));
  return card;
}
