#include "document.h"

#include "input.h"

struct _PleatDocument {
  GObject parent_instance;
  PleatPile *piles[PART_COUNT];
};

G_DEFINE_FINAL_TYPE (PleatDocument, pleat_document, G_TYPE_OBJECT)

static GPtrArray *
read_starter (Part part)
{
  static const char *const starters[PART_COUNT] = { "4 6\n0", "UUDUUDD", "1\n3 4" };

  return input_read_items (&(Input){ .text = starters[part], .length = strlen (starters[part]) },
                           part, NULL);
}

PleatItem *
blank_item_new (PleatItem *model)
{
  PleatPlan *plan = NULL;
  PleatStrip *strip = NULL;
  PleatCard *card = NULL;

  switch (pleat_item_get_part (model)) {
  case PART_SHEETS:
    expect_ok (pleat_plan_copy (pleat_item_get_plan (model), 0, &plan));
    return pleat_item_new (PART_SHEETS, plan);
  case PART_STRIPS:
    expect_ok (pleat_strip_copy (pleat_item_get_strip (model), 0, &strip));
    return pleat_item_new (PART_STRIPS, strip);
  default:
    card = pleat_item_copy_content (model);
    pleat_card_clear (card);
    return pleat_item_new (PART_CARDS, card);
  }
}

static void
finalize (GObject *object)
{
  for (Part part = 0; part < PART_COUNT; part++)
    g_object_unref (PLEAT_DOCUMENT (object)->piles[part]);
  G_OBJECT_CLASS (pleat_document_parent_class)->finalize (object);
}

static void
pleat_document_class_init (PleatDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
pleat_document_init (PleatDocument *self)
{
  for (Part part = 0; part < PART_COUNT; part++) {
    g_autoptr (GPtrArray) items = read_starter (part);

    self->piles[part] = pleat_pile_new (items);
  }
}

PleatDocument *
pleat_document_new (void)
{
  return g_object_new (PLEAT_TYPE_DOCUMENT, NULL);
}

PleatPile *
pleat_document_get_pile (PleatDocument *self, Part part)
{
  return self->piles[part];
}
