#include "document.h"

#include "format/format.h"

#include <glib/gi18n.h>

struct _PleatDocument {
  GObject parent_instance;
  PleatPile *piles[PART_COUNT];
  GFile *file;
  char *etag;
  Contents *saved; /* as in the file */
  gboolean is_file_gone;
  guint number;
};

G_DEFINE_FINAL_TYPE (PleatDocument, pleat_document, G_TYPE_OBJECT)

/* What each part holds in a new document. */
static const char *const starters[PART_COUNT] = {
  [PART_SHEETS] = "4 6\n0\n", [PART_STRIPS] = "UUDUUDD\n", [PART_CARDS] = "1\n3 4\n"
};
static guint changed_signal;

static GPtrArray *
read_starter (Part part)
{
  return input_read_items (&(Input){ .text = starters[part], .length = strlen (starters[part]) },
                           part, NULL);
}

PleatItem *
blank_item_new (PleatItem *like)
{
  PleatModel *copy = NULL;
  PleatStrip *strip = NULL;
  PleatCard *card = NULL;

  switch (pleat_item_get_part (like)) {
  case PART_SHEETS:
    expect_ok (pleat_model_copy (pleat_item_get_model (like), 0, &copy));
    expect_ok (pleat_model_set_name (copy, ""));
    return pleat_item_new (PART_SHEETS, copy);
  case PART_STRIPS:
    expect_ok (pleat_strip_copy (pleat_item_get_strip (like), 0, &strip));
    return pleat_item_new (PART_STRIPS, strip);
  default:
    card = pleat_item_copy_content (like);
    pleat_card_clear (card);
    expect_ok (pleat_card_set_label (card, PLEAT_CARD_NAME, ""));
    return pleat_item_new (PART_CARDS, card);
  }
}

static void
emit_changed (PleatDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
finalize (GObject *object)
{
  PleatDocument *self = PLEAT_DOCUMENT (object);

  for (Part part = 0; part < PART_COUNT; part++)
    g_object_unref (self->piles[part]);
  g_clear_object (&self->file);
  g_free (self->etag);
  contents_free (self->saved);
  G_OBJECT_CLASS (pleat_document_parent_class)->finalize (object);
}

static void
pleat_document_class_init (PleatDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PLEAT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pleat_document_init (PleatDocument *self)
{
  for (Part part = 0; part < PART_COUNT; part++) {
    g_autoptr (GPtrArray) items = read_starter (part);

    self->piles[part] = pleat_pile_new (items);
    g_signal_connect_object (self->piles[part], "edited", G_CALLBACK (emit_changed), self,
                             G_CONNECT_SWAPPED);
  }
  self->saved = pleat_document_snapshot (self);
  self->number = 1;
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

GFile *
pleat_document_get_file (PleatDocument *self)
{
  return self->file;
}

const char *
pleat_document_get_etag (PleatDocument *self)
{
  return self->etag;
}

char *
pleat_document_get_name (PleatDocument *self)
{
  g_autofree char *name = self->file ? g_file_get_basename (self->file) : NULL;

  if (name)
    return g_filename_display_name (name);
  return self->number > 1 ? g_strdup_printf (_ ("Untitled %u"), self->number)
                          : g_strdup (_ ("Untitled"));
}

char *
pleat_document_get_stem (PleatDocument *self)
{
  char *name = self->file ? pleat_document_get_name (self) : NULL;
  char *ending = name ? strrchr (name, '.') : NULL;

  if (ending && ending != name && g_ascii_strcasecmp (ending, DOCUMENT_ENDING) == 0)
    *ending = '\0';
  return name;
}

guint
pleat_document_get_number (PleatDocument *self)
{
  return self->file ? 0 : self->number;
}

void
pleat_document_set_number (PleatDocument *self, guint number)
{
  self->number = number;
  emit_changed (self);
}

gboolean
pleat_document_is_file_gone (PleatDocument *self)
{
  return self->is_file_gone;
}

void
pleat_document_set_file_gone (PleatDocument *self, gboolean is_gone)
{
  if (!self->file || self->is_file_gone == is_gone)
    return;
  self->is_file_gone = is_gone;
  emit_changed (self);
}

gboolean
pleat_document_is_modified (PleatDocument *self)
{
  if (self->is_file_gone)
    return TRUE;
  for (Part part = 0; part < PART_COUNT; part++) {
    const GPtrArray *now = pleat_pile_get_items (self->piles[part]);
    const GPtrArray *saved = self->saved->items[part];

    if (now->len != saved->len ||
        memcmp (now->pdata, saved->pdata, now->len * sizeof (gpointer)) != 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
pleat_document_is_untouched (PleatDocument *self)
{
  for (Part part = 0; part < PART_COUNT; part++)
    if (pleat_pile_can_undo (self->piles[part]) || pleat_pile_can_redo (self->piles[part]))
      return FALSE;
  return !self->file && !pleat_document_is_modified (self);
}

static void
share_items (GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, g_object_ref (from->pdata[i]));
}

Contents *
pleat_document_snapshot (PleatDocument *self)
{
  Contents *contents = contents_new ();

  for (Part part = 0; part < PART_COUNT; part++) {
    share_items (contents->items[part], pleat_pile_get_items (self->piles[part]));
    contents->selected[part] = pleat_pile_get_selected (self->piles[part]);
  }
  return contents;
}

void
pleat_document_mark_saved (PleatDocument *self, const Contents *contents, GFile *file,
                           const char *etag)
{
  for (Part part = 0; part < PART_COUNT; part++) {
    g_ptr_array_set_size (self->saved->items[part], 0);
    share_items (self->saved->items[part], contents->items[part]);
  }
  g_set_object (&self->file, file);
  self->is_file_gone = FALSE;
  g_free (self->etag);
  self->etag = g_strdup (etag);
  emit_changed (self);
}

static void
reset_piles (PleatDocument *self, const Contents *contents)
{
  for (Part part = 0; part < PART_COUNT; part++) {
    g_autoptr (GPtrArray) items = contents->items[part]->len > 0
                                      ? g_ptr_array_ref (contents->items[part])
                                      : read_starter (part);

    pleat_pile_reset (self->piles[part], items, MIN (contents->selected[part], items->len - 1));
  }
}

void
pleat_document_load (PleatDocument *self, const Contents *contents, GFile *file, const char *etag)
{
  reset_piles (self, contents);

  g_autoptr (Contents) loaded = pleat_document_snapshot (self);

  pleat_document_mark_saved (self, loaded, file, etag);
}

void
pleat_document_restore (PleatDocument *self, const Contents *contents)
{
  g_autoptr (GFile) file = contents->origin ? g_file_new_for_uri (contents->origin) : NULL;
  g_autoptr (Contents) nothing = contents_new ();

  reset_piles (self, contents);
  pleat_document_mark_saved (self, nothing, file, contents->etag);
}

/* Whether nobody has put work into it. */
static gboolean
is_blank (PleatItem *item)
{
  const Part part = pleat_item_get_part (item);

  if (part == PART_SHEETS)
    return pleat_model_count_moves (pleat_item_get_model (item)) == 0 &&
           !*pleat_model_get_name (pleat_item_get_model (item));
  if (part == PART_CARDS)
    return card_is_blank (pleat_item_get_card (item));

  g_autofree char *letters = NULL;

  expect_ok (pleat_strip_print_creases (pleat_item_get_strip (item), &letters));
  return g_str_equal (letters, starters[part]) &&
         pleat_strip_count_folds (pleat_item_get_strip (item)) == 0;
}

gboolean
card_is_blank (const PleatCard *card)
{
  return pleat_card_count_holes (card) == 0 && !*pleat_card_get_label (card, PLEAT_CARD_TITLE) &&
         !*pleat_card_get_label (card, PLEAT_CARD_TEXT) &&
         !*pleat_card_get_label (card, PLEAT_CARD_NAME);
}

/* An item alone, as a document would hold it. */
static char *
print_item (PleatItem *item)
{
  g_autoptr (Contents) contents = contents_new ();

  g_ptr_array_add (contents->items[pleat_item_get_part (item)], g_object_ref (item));
  return contents_print (contents);
}

gboolean
pleat_document_has_content (PleatDocument *self, Part part)
{
  g_autoptr (GPtrArray) starter = read_starter (part);
  g_autofree char *at_first = print_item (starter->pdata[0]);
  g_autofree char *now = print_item (pleat_pile_get_current (self->piles[part]));

  return pleat_pile_get_items (self->piles[part])->len > 1 || !g_str_equal (now, at_first);
}

static gboolean
is_named_reward (const PleatCard *card)
{
  return pleat_card_can (card, PLEAT_CAN_REWARD) && *pleat_card_get_label (card, PLEAT_CARD_NAME);
}

/* Whether `named` is a copy of `card` with a name added. The original is then replaced, or it would
 * be printed among the copies as a card for nobody. */
static gboolean
is_pattern_of (const PleatCard *card, const PleatCard *named)
{
  return pleat_card_can (card, PLEAT_CAN_REWARD) && is_named_reward (named) &&
         pleat_card_count_holes (card) == 0 && !*pleat_card_get_label (card, PLEAT_CARD_NAME) &&
         g_str_equal (pleat_card_get_label (card, PLEAT_CARD_TITLE),
                      pleat_card_get_label (named, PLEAT_CARD_TITLE)) &&
         g_str_equal (pleat_card_get_label (card, PLEAT_CARD_TEXT),
                      pleat_card_get_label (named, PLEAT_CARD_TEXT));
}

/* Whether imported items take the place of the item in hand. */
static gboolean
is_replaced_by_import (PleatPile *pile)
{
  const guint count = pleat_pile_get_items (pile)->len;
  PleatItem *in_hand = pleat_pile_get_current (pile);
  const gboolean is_last_card =
      pleat_item_get_part (in_hand) == PART_CARDS && pleat_pile_get_selected (pile) + 1 == count;

  return (count == 1 || is_last_card) && is_blank (in_hand);
}

gboolean
pleat_document_import (PleatDocument *self, const GPtrArray *items, GError **error)
{
  const Part part = pleat_item_get_part (items->pdata[0]);
  PleatPile *pile = self->piles[part];
  const guint count = pleat_pile_get_items (pile)->len;
  const gboolean are_named_copies =
      part == PART_CARDS && is_pattern_of (pleat_item_get_card (pleat_pile_get_current (pile)),
                                           pleat_item_get_card (items->pdata[0]));
  const guint replaced = are_named_copies || is_replaced_by_import (pile);
  const guint position = replaced ? pleat_pile_get_selected (pile) : count;

  if (count - replaced + items->len > PLEAT_MAX_ITEMS)
    return input_refuse (error, _ ("too many items: the limit is %d"), PLEAT_MAX_ITEMS);
  pleat_pile_splice (pile, position, replaced, items, position);
  if (part == PART_CARDS && is_named_reward (pleat_item_get_card (items->pdata[0]))) {
    g_autoptr (GArray) added = pile_positions_new (position, items->len);

    pleat_pile_choose (pile, added, position);
  }
  return TRUE;
}
