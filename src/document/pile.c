#include "pile.h"

enum {
  MOST_EDITS_KEPT = 2000
};

/* Applying an edit turns it into its own inverse. */
typedef struct {
  guint position, removed;
  GPtrArray *added;
  guint selected;
  guint selected_on_return;
  GArray *chosen, *chosen_on_return;
  gboolean is_in_place; /* it gives items new content, and the same one stays in hand */
  PileStep step, step_on_return;
} Edit;

struct _PleatPile {
  GObject parent_instance;
  GPtrArray *items;
  guint selected;
  GArray *chosen; /* never changed, so edits can share it */
  GQueue undo, redo;
  gconstpointer run;
};

enum {
  SIGNAL_EDITED,
  SIGNAL_CHANGED,
  SIGNAL_COUNT,
};
static guint signals[SIGNAL_COUNT];

static GType
get_item_type (GListModel *model)
{
  return PLEAT_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return ((PleatPile *) model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *items = ((PleatPile *) model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PleatPile, pleat_pile, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
free_edit (gpointer data)
{
  Edit *edit = data;

  g_ptr_array_unref (edit->added);
  g_array_unref (edit->chosen);
  g_array_unref (edit->chosen_on_return);
  g_free (edit);
}

static void
forget_history (PleatPile *self)
{
  g_queue_clear_full (&self->undo, free_edit);
  g_queue_clear_full (&self->redo, free_edit);
}

static void
finalize (GObject *object)
{
  PleatPile *self = PLEAT_PILE (object);

  forget_history (self);
  g_ptr_array_unref (self->items);
  g_array_unref (self->chosen);
  G_OBJECT_CLASS (pleat_pile_parent_class)->finalize (object);
}

static void
pleat_pile_class_init (PleatPileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  signals[SIGNAL_EDITED] = g_signal_new ("edited", PLEAT_TYPE_PILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", PLEAT_TYPE_PILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

GArray *
pile_positions_new (guint first, guint count)
{
  GArray *positions = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);

  for (guint position = first; position < first + count; position++)
    g_array_append_val (positions, position);
  return positions;
}

static void
replace_positions (GArray **kept, GArray *positions)
{
  g_array_ref (positions);
  g_array_unref (*kept);
  *kept = positions;
}

static void
pleat_pile_init (PleatPile *self)
{
  self->chosen = pile_positions_new (0, 1);
  self->items = item_array_new ();
}

static void
append_range (GPtrArray *to, const GPtrArray *from, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    g_ptr_array_add (to, g_object_ref (from->pdata[i]));
}

static void
swap_items (PleatPile *self, Edit *edit)
{
  GPtrArray *added = edit->added;
  const guint end = edit->position + edit->removed;

  if (added->len == edit->removed) {
    for (guint i = 0; i < added->len; i++) {
      gpointer old = self->items->pdata[edit->position + i];

      self->items->pdata[edit->position + i] = added->pdata[i];
      added->pdata[i] = old;
    }
    return;
  }

  g_autoptr (GPtrArray) old = self->items;

  self->items = item_array_new ();
  append_range (self->items, old, 0, edit->position);
  append_range (self->items, added, 0, added->len);
  append_range (self->items, old, end, old->len);
  edit->removed = added->len;
  g_ptr_array_set_size (added, 0);
  append_range (added, old, edit->position, end);
}

static void
apply (PleatPile *self, Edit *edit, PileCause cause)
{
  /* Undo and Redo can reach an item that is no longer the one in hand. */
  const gboolean stays_in_hand = edit->is_in_place && edit->selected == self->selected;
  g_autoptr (PleatItem) replaced =
      stays_in_hand ? g_object_ref (pleat_pile_get_current (self)) : NULL;
  const PileStep step = edit->step;
  const PileChange change = { .cause = cause,
                              .replaced = replaced,
                              .step = stays_in_hand ? step : PILE_NO_STEP };

  swap_items (self, edit);
  self->selected = edit->selected;
  edit->selected = edit->selected_on_return;
  edit->selected_on_return = self->selected;
  replace_positions (&self->chosen, edit->chosen);
  replace_positions (&edit->chosen, edit->chosen_on_return);
  replace_positions (&edit->chosen_on_return, self->chosen);
  edit->step = edit->step_on_return;
  edit->step_on_return = step;
  g_list_model_items_changed (G_LIST_MODEL (self), edit->position, edit->added->len, edit->removed);
  g_signal_emit (self, signals[SIGNAL_EDITED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, &change);
}

static Edit *
make_edit (const PleatPile *self, guint position, guint removed, const GPtrArray *added,
           guint selected)
{
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ .position = position,
                  .removed = removed,
                  .added = item_array_new (),
                  .selected = selected,
                  .selected_on_return = self->selected,
                  .chosen = pile_positions_new (selected, 1),
                  .chosen_on_return = g_array_ref (self->chosen) };
  append_range (edit->added, added, 0, added->len);
  return edit;
}

static Edit *
make_edit_in_place (const PleatPile *self, PleatItem *item)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  g_ptr_array_add (added, item);

  Edit *edit = make_edit (self, self->selected, 1, added, self->selected);

  edit->is_in_place = TRUE;
  return edit;
}

static void
apply_unrecorded (PleatPile *self, Edit *edit, PileCause cause)
{
  apply (self, edit, cause);
  free_edit (edit);
}

PleatPile *
pleat_pile_new (const GPtrArray *items)
{
  PleatPile *self = g_object_new (PLEAT_TYPE_PILE, NULL);

  pleat_pile_reset (self, items, 0);
  return self;
}

void
pleat_pile_reset (PleatPile *self, const GPtrArray *items, guint selected)
{
  g_return_if_fail (selected < items->len);
  forget_history (self);
  self->run = NULL;
  apply_unrecorded (self, make_edit (self, 0, self->items->len, items, selected), PILE_LOAD);
}

const GPtrArray *
pleat_pile_get_items (PleatPile *self)
{
  return self->items;
}

guint
pleat_pile_get_selected (PleatPile *self)
{
  return self->selected;
}

PleatItem *
pleat_pile_get_current (PleatPile *self)
{
  return self->items->pdata[self->selected];
}

const GArray *
pleat_pile_get_chosen (PleatPile *self)
{
  return self->chosen;
}

void
pleat_pile_choose (PleatPile *self, GArray *chosen, guint selected)
{
  const PileChange change = { .cause = PILE_SELECT,
                              .replaced = selected == self->selected ? pleat_pile_get_current (self)
                                                                     : NULL };

  replace_positions (&self->chosen, chosen);
  self->selected = selected;
  self->run = NULL;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, &change);
}

void
pleat_pile_select (PleatPile *self, guint position)
{
  g_autoptr (GArray) alone = pile_positions_new (position, 1);

  if (position < self->items->len && (position != self->selected || self->chosen->len > 1))
    pleat_pile_choose (self, alone, position);
}

static void
record_and_apply (PleatPile *self, Edit *edit, gconstpointer run)
{
  g_queue_clear_full (&self->redo, free_edit);
  g_queue_push_tail (&self->undo, edit);
  if (self->undo.length > MOST_EDITS_KEPT)
    free_edit (g_queue_pop_head (&self->undo));
  self->run = run;
  apply (self, edit, PILE_EDIT);
}

void
pleat_pile_splice (PleatPile *self, guint position, guint removed, const GPtrArray *added,
                   guint selected)
{
  g_return_if_fail (position + removed <= self->items->len);
  g_return_if_fail (selected < self->items->len - removed + added->len);
  record_and_apply (self, make_edit (self, position, removed, added, selected), NULL);
}

/* A run that goes on is undone by the record of its first edit. */
static void
apply_in_run (PleatPile *self, Edit *edit, gconstpointer run)
{
  const Edit *recorded = g_queue_peek_tail (&self->undo);

  if (run && run == self->run && recorded->position == edit->position &&
      recorded->removed == edit->removed)
    apply_unrecorded (self, edit, PILE_EDIT);
  else
    record_and_apply (self, edit, run);
}

static gboolean
is_same_item (const GPtrArray *items, guint index, const GPtrArray *others, guint other_index)
{
  return items->pdata[index] == others->pdata[other_index];
}

/* Only the stretch that differs is kept for Undo. It is NULL if there is none. */
static Edit *
make_edit_towards (const PleatPile *self, const GPtrArray *items, guint selected)
{
  const GPtrArray *old = self->items;
  const guint shorter = MIN (old->len, items->len);
  g_autoptr (GPtrArray) added = item_array_new ();
  guint head = 0;
  guint tail = 0;

  while (head < shorter && is_same_item (old, head, items, head))
    head++;
  while (head + tail < shorter &&
         is_same_item (old, old->len - 1 - tail, items, items->len - 1 - tail))
    tail++;
  if (head == old->len && head == items->len)
    return NULL;
  append_range (added, items, head, items->len - tail);
  return make_edit (self, head, old->len - tail - head, added, selected);
}

void
pleat_pile_rearrange (PleatPile *self, const GPtrArray *items, GArray *chosen, guint selected)
{
  Edit *edit = make_edit_towards (self, items, selected);

  if (!edit) {
    pleat_pile_choose (self, chosen, selected);
    return;
  }
  replace_positions (&edit->chosen, chosen);
  record_and_apply (self, edit, NULL);
}

void
pleat_pile_replace_all (PleatPile *self, const GPtrArray *items, gconstpointer run)
{
  g_return_if_fail (items->len == self->items->len);

  Edit *edit = make_edit_towards (self, items, self->selected);

  if (!edit)
    return;
  edit->is_in_place = TRUE;
  replace_positions (&edit->chosen, self->chosen);
  apply_in_run (self, edit, run);
}

void
pleat_pile_replace (PleatPile *self, gpointer content, gconstpointer run)
{
  g_autoptr (PleatItem) item =
      pleat_item_new (pleat_item_get_part (pleat_pile_get_current (self)), content);

  apply_in_run (self, make_edit_in_place (self, item), run);
}

void
pleat_pile_end_run (PleatPile *self)
{
  self->run = NULL;
}

void
pleat_pile_take_step (PleatPile *self, PleatItem *item, gboolean drops_steps)
{
  Edit *edit = make_edit_in_place (self, item);

  edit->step = PILE_STEP_TAKEN;
  edit->step_on_return = drops_steps ? PILE_NO_STEP : PILE_STEP_TAKEN_BACK;
  record_and_apply (self, edit, NULL);
}

void
pleat_pile_insert (PleatPile *self, PleatItem *item)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  g_ptr_array_add (added, item);
  if (self->items->len < PLEAT_MAX_ITEMS)
    pleat_pile_splice (self, self->selected + 1, 0, added, self->selected + 1);
}

gboolean
pleat_pile_can_undo (PleatPile *self)
{
  return self->undo.length > 0;
}

gboolean
pleat_pile_can_redo (PleatPile *self)
{
  return self->redo.length > 0;
}

static void
travel (PleatPile *self, GQueue *from, GQueue *to, PileCause cause)
{
  Edit *edit = g_queue_pop_tail (from);

  if (!edit)
    return;
  g_queue_push_tail (to, edit);
  self->run = NULL;
  apply (self, edit, cause);
}

void
pleat_pile_undo (PleatPile *self)
{
  travel (self, &self->undo, &self->redo, PILE_UNDO);
}

void
pleat_pile_redo (PleatPile *self)
{
  travel (self, &self->redo, &self->undo, PILE_REDO);
}
