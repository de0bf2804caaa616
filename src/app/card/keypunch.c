#include "keypunch.h"

#include "card/card-layout.h"
#include "clipboard.h"
#include "document.h"
#include "settings.h"

static PleatPile *
get_pile (const Keypunch *self)
{
  return pleat_page_get_pile (self->page);
}

static const PleatCard *
get_card (const Keypunch *self)
{
  return pleat_item_get_card (pleat_page_get_item (self->page));
}

void
keypunch_go_to (Keypunch *self, int column)
{
  const CardLayout layout = card_layout (get_card (self), PAPER_A4);

  if (column != self->typing.column)
    pleat_pile_end_run (get_pile (self));
  self->typing.column = CLAMP (column, 0, PLEAT_DECK_COLUMNS);
  g_clear_pointer (&self->mistake, g_free);

  const Point top = card_layout_locate (
      &layout, (Place){ .column = MIN (self->typing.column, PLEAT_DECK_COLUMNS - 1) });

  pleat_canvas_hide_cursor (self->canvas);
  pleat_canvas_set_cursor (self->canvas, top);
  pleat_canvas_reveal (self->canvas, top);
  self->changed (self->data);
}

void
keypunch_follow (Keypunch *self, const PileChange *change)
{
  g_clear_pointer (&self->mistake, g_free);
  if (!self->is_on)
    self->typing.column = 0;
  else if (!change->replaced)
    keypunch_go_to (self, 0);
  else if (change->cause == PILE_UNDO || change->cause == PILE_REDO)
    keypunch_go_to (self, typing_find_end (get_card (self)));
}

/* All that is typed without moving the cursor undoes as one edit. */
static void
commit (Keypunch *self, PleatCard *card)
{
  if (pleat_card_has_same_holes (card, get_card (self)))
    pleat_card_free (card);
  else
    pleat_pile_replace (get_pile (self), card, self);
  keypunch_go_to (self, self->typing.column);
}

static void
type (Keypunch *self, const char *text)
{
  g_autoptr (PleatCard) card = pleat_item_copy_content (pleat_page_get_item (self->page));
  g_autoptr (GError) error = NULL;

  if (!self->is_on)
    return;
  if (typing_punch (&self->typing, card, text, &error)) {
    commit (self, g_steal_pointer (&card));
    return;
  }
  g_free (self->mistake);
  self->mistake = g_strdup (error->message);
  gtk_widget_error_bell (GTK_WIDGET (self->canvas));
  self->changed (self->data);
}

static void
feed_card (Keypunch *self)
{
  g_autoptr (PleatItem) next = blank_item_new (pleat_page_get_item (self->page));

  pleat_pile_insert (get_pile (self), next);
}

/* At the start of a blank card, it takes back the Enter that fed the card. */
static void
erase (Keypunch *self)
{
  const guint position = pleat_pile_get_selected (get_pile (self));

  if (self->typing.column > 0) {
    PleatCard *card = pleat_item_copy_content (pleat_page_get_item (self->page));

    typing_erase (&self->typing, card);
    commit (self, card);
  } else if (position > 0 && card_is_blank (get_card (self))) {
    g_autoptr (GPtrArray) none = item_array_new ();

    pleat_pile_splice (get_pile (self), position, 1, none, position - 1);
    if (self->is_on)
      keypunch_go_to (self, typing_find_end (get_card (self)));
  }
}

static void
remove_column (Keypunch *self)
{
  PleatCard *card = pleat_item_copy_content (pleat_page_get_item (self->page));

  pleat_card_remove_column (card, self->typing.column);
  commit (self, card);
}

static void
turn_to_card (Keypunch *self, int by)
{
  const int column = self->typing.column;

  pleat_pile_select (get_pile (self), pleat_pile_get_selected (get_pile (self)) + by);
  if (self->is_on)
    keypunch_go_to (self, column);
}

/* Past the last stop, Tab goes on to the next control. */
static gboolean
tab (Keypunch *self, int direction)
{
  if (!typing_tab (&self->typing, direction))
    return FALSE;
  keypunch_go_to (self, self->typing.column);
  return TRUE;
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PleatPage) page = data;
  Keypunch *self = g_object_get_data (G_OBJECT (page), "keypunch");
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)))
    return;

  g_autofree char *plain = typing_make_plain (text ? text : "");

  if (*plain && !strpbrk (plain, "\r\n"))
    type (self, plain);
  else
    gtk_widget_activate_action (GTK_WIDGET (page), "win.import-text", "s", plain);
}

/* Part of a line is typed, and whole lines become cards. Anything else is the window's to paste. */
static gboolean
paste (Keypunch *self)
{
  GtkWidget *page = GTK_WIDGET (self->page);

  if (clipboard_choose_type (page, PART_CARDS) != G_TYPE_STRING)
    return FALSE;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_text_read,
                                 g_object_ref (page));
  return TRUE;
}

static gboolean
move_or_edit (Keypunch *self, guint key)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    keypunch_go_to (self, self->typing.column + (key == GDK_KEY_Left ? -1 : 1));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    keypunch_go_to (self, key == GDK_KEY_Home ? 0 : typing_find_end (get_card (self)));
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    turn_to_card (self, key == GDK_KEY_Page_Up ? -1 : 1);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    feed_card (self);
  else if (key == GDK_KEY_BackSpace)
    erase (self);
  else if (key == GDK_KEY_Delete)
    remove_column (self);
  else if (key == GDK_KEY_Insert)
    g_settings_set_boolean (settings_get (), "keypunch-inserts", !self->typing.inserts);
  else
    return (key == GDK_KEY_Tab && tab (self, 1)) || (key == GDK_KEY_ISO_Left_Tab && tab (self, -1));
  return TRUE;
}

static gboolean
offer_to_input_method (Keypunch *self)
{
  return self->is_on &&
         gtk_im_context_filter_keypress (self->input_method,
                                         gtk_event_controller_get_current_event (self->keys));
}

static gboolean
on_key_pressed (Keypunch *self, guint key, guint code, GdkModifierType state)
{
  /* Up and Down bring out the canvas's ring, with which Enter punches one hole. */
  const gboolean is_for_ring = pleat_canvas_is_aimed_by_keys (self->canvas) &&
                               (key == GDK_KEY_Left || key == GDK_KEY_Right ||
                                key == GDK_KEY_Return || key == GDK_KEY_KP_Enter);

  if (offer_to_input_method (self))
    return GDK_EVENT_STOP;
  if (!self->is_on || is_for_ring || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (state & GDK_CONTROL_MASK)
    return gdk_keyval_to_lower (key) == GDK_KEY_v && paste (self);
  return move_or_edit (self, key);
}

/* A character that no other control of the page wants belongs on the card. */
static gboolean
on_stray_key (Keypunch *self, guint key, guint code, GdkModifierType state,
              GtkEventControllerKey *controller)
{
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (canvas));

  if (!self->is_on || state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !g_unichar_isgraph (gdk_keyval_to_unicode (key)) || !focus || focus == canvas ||
      gtk_widget_get_native (focus) != gtk_widget_get_native (canvas))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (canvas);
  return gtk_im_context_filter_keypress (
      self->input_method,
      gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller)));
}

static void
on_focus_enter (Keypunch *self)
{
  if (self->is_on)
    gtk_im_context_focus_in (self->input_method);
}

static void
on_focus_leave (Keypunch *self)
{
  gtk_im_context_focus_out (self->input_method);
}

static void
on_realized (Keypunch *self)
{
  gtk_im_context_set_client_widget (self->input_method, GTK_WIDGET (self->canvas));
}

static void
on_unrealized (Keypunch *self)
{
  gtk_im_context_set_client_widget (self->input_method, NULL);
}

void
keypunch_attach (Keypunch *self)
{
  GtkEventController *strays = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  /* An input method makes one character of a dead key and a letter. */
  self->input_method = gtk_im_multicontext_new ();
  self->keys = gtk_event_controller_key_new ();
  gtk_im_context_set_use_preedit (self->input_method, FALSE);
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_object_set_data (G_OBJECT (self->page), "keypunch", self);
  g_signal_connect_swapped (self->input_method, "commit", G_CALLBACK (type), self);
  g_object_connect (self->keys, "swapped-signal::key-pressed", on_key_pressed, self,
                    "swapped-signal::key-released", offer_to_input_method, self, NULL);
  g_signal_connect_swapped (strays, "key-pressed", G_CALLBACK (on_stray_key), self);
  g_object_connect (focus, "swapped-signal::enter", on_focus_enter, self, "swapped-signal::leave",
                    on_focus_leave, self, NULL);
  g_object_connect (self->canvas, "swapped-signal::realize", on_realized, self,
                    "swapped-signal::unrealize", on_unrealized, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), self->keys);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), focus);
  gtk_widget_add_controller (GTK_WIDGET (self->page), strays);
}

void
keypunch_clear (Keypunch *self)
{
  g_clear_pointer (&self->mistake, g_free);
  g_clear_object (&self->input_method);
}
