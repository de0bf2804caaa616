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
  gboolean is_in_place; /* it gives one item new content */
  PileStep step, step_on_return;
} Edit;

struct _PleatPile {
  GObject parent_instance;
  GPtrArray *items;
  guint selected;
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

static void
pleat_pile_init (PleatPile *self)
{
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
  const gboolean stays_in_hand = edit->is_in_place && edit->position == self->selected;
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
                  .selected_on_return = self->selected };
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

void
pleat_pile_select (PleatPile *self, guint position)
{
  if (position == self->selected || position >= self->items->len)
    return;
  self->selected = position;
  self->run = NULL;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, &(PileChange){ .cause = PILE_SELECT });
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

void
pleat_pile_replace (PleatPile *self, gpointer content, gconstpointer run)
{
  g_autoptr (PleatItem) item =
      pleat_item_new (pleat_item_get_part (pleat_pile_get_current (self)), content);
  Edit *edit = make_edit_in_place (self, item);

  if (run && run == self->run)
    apply_unrecorded (self, edit, PILE_EDIT);
  else
    record_and_apply (self, edit, run);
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

void
pleat_pile_remove (PleatPile *self)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  if (self->items->len > 1)
    pleat_pile_splice (self, self->selected, 1, none, MIN (self->selected, self->items->len - 2));
}

void
pleat_pile_move (PleatPile *self, int by)
{
  const gint64 target = (gint64) self->selected + by;
  g_autoptr (GPtrArray) order = item_array_new ();

  if (by == 0 || target < 0 || target >= self->items->len)
    return;

  const guint first = MIN (self->selected, (guint) target);

  append_range (order, self->items, first, first + ABS (by) + 1);
  g_ptr_array_insert (order, (int) (target - first),
                      g_ptr_array_steal_index (order, self->selected - first));
  pleat_pile_splice (self, first, order->len, order, (guint) target);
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
