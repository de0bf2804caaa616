#include "document.h"
#include "fixtures.h"
#include "input.h"
#include "labels.h"
#include "pile-arranging.h"

static char *
list_strips (PleatPile *pile)
{
  const GPtrArray *items = pleat_pile_get_items (pile);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    g_autofree char *letters = NULL;

    assert_ok (pleat_strip_print_creases (pleat_item_get_strip (items->pdata[i]), &letters));
    g_string_append (all, letters);
  }
  return g_string_free (all, FALSE);
}

static void
assert_holds (PleatPile *pile, const char *expected)
{
  g_autofree char *strips = list_strips (pile);

  g_assert_cmpstr (strips, ==, expected);
}

static void
edit_at_random (PleatPile *pile, GRand *random)
{
  g_autofree char *letters = g_strnfill (g_rand_int_range (random, 1, 30), 'D');
  g_autoptr (PleatItem) item = pleat_item_new (PART_STRIPS, strip_of (letters));

  pleat_pile_select (pile, g_rand_int_range (random, 0, (int) pleat_pile_get_items (pile)->len));
  switch (g_rand_int_range (random, 0, 5)) {
  case 0:
    pleat_pile_replace (pile, strip_of (letters), NULL);
    break;
  case 1:
    pile_remove_chosen (pile);
    break;
  case 2:
    pile_move_chosen (pile, g_rand_boolean (random) ? 1 : -1);
    break;
  default:
    pleat_pile_insert (pile, item);
  }
}

static void
choose (PleatPile *pile, guint first, guint second)
{
  g_autoptr (GArray) chosen = pile_positions_new (first, 1);

  g_array_append_val (chosen, second);
  pleat_pile_choose (pile, chosen, second);
}

/* Each strip's length, with "*" after those that are chosen. */
static void
assert_lengths (PleatPile *pile, const char *expected)
{
  const GArray *chosen = pleat_pile_get_chosen (pile);
  g_autoptr (GString) lengths = g_string_new (NULL);

  for (guint i = 0, passed = 0; i < pleat_pile_get_items (pile)->len; i++) {
    const gboolean is_chosen = passed < chosen->len && g_array_index (chosen, guint, passed) == i;

    g_string_append_printf (
        lengths, "%zu%s",
        pleat_strip_count_creases (pleat_item_get_strip (pleat_pile_get_items (pile)->pdata[i])),
        is_chosen ? "*" : "");
    passed += is_chosen;
  }
  g_assert_cmpstr (lengths->str, ==, expected);
}

static void
test_several_are_arranged_together (void)
{
  const char text[] = "U\nUU\nUUU\nUUUU\n";
  g_autoptr (GPtrArray) items =
      input_read_items (&(Input){ .text = text, .length = strlen (text) }, PART_STRIPS, NULL);
  g_autoptr (PleatPile) pile = pleat_pile_new (items);

  choose (pile, 1, 3);
  pile_move_chosen (pile, 1);
  assert_lengths (pile, "12*34*");
  pile_move_chosen (pile, -1);
  assert_lengths (pile, "2*14*3");
  pile_duplicate_chosen (pile);
  assert_lengths (pile, "2142*4*3");
  choose (pile, 0, 1);
  pile_remove_chosen (pile);
  assert_lengths (pile, "4*243");
  pleat_pile_undo (pile);
  assert_lengths (pile, "2*1*4243");
  pleat_pile_undo (pile);
  pleat_pile_undo (pile);
  assert_lengths (pile, "12*34*");
  g_assert_false (pleat_pile_can_undo (pile));
}

static void
remember (PleatPile *pile, GPtrArray *states)
{
  g_ptr_array_add (states, list_strips (pile));
}

static void
test_any_series_of_edits_undoes (void)
{
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (PleatDocument) document = pleat_document_new ();
    g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
    PleatPile *pile = pleat_document_get_pile (document, PART_STRIPS);
    const gulong handler = g_signal_connect (pile, "edited", G_CALLBACK (remember), states);

    remember (pile, states);
    for (int i = 0; i < 40; i++)
      edit_at_random (pile, random);
    g_signal_handler_disconnect (pile, handler);

    for (guint i = states->len - 1; i > 0; i--) {
      pleat_pile_undo (pile);
      assert_holds (pile, states->pdata[i - 1]);
      g_assert_cmpuint (pleat_pile_get_selected (pile), <, pleat_pile_get_items (pile)->len);
    }
    g_assert_false (pleat_pile_can_undo (pile));
    for (guint i = 1; i < states->len; i++) {
      pleat_pile_redo (pile);
      assert_holds (pile, states->pdata[i]);
    }
    g_assert_false (pleat_pile_can_redo (pile));
  }
}

static void
test_a_run_undoes_as_one (void)
{
  g_autoptr (PleatDocument) document = pleat_document_new ();
  PleatPile *pile = pleat_document_get_pile (document, PART_STRIPS);

  pleat_pile_replace (pile, strip_of ("D"), pile);
  pleat_pile_replace (pile, strip_of ("DU"), pile);
  pleat_pile_undo (pile);
  assert_holds (pile, "UUDUUDD\n");
  pleat_pile_redo (pile);
  assert_holds (pile, "DU\n");
}

/* Writes a line such as "undo of DU, step back". */
static void
log_change (GString *log, const PileChange *change)
{
  static const char *const causes[] = { [PILE_LOAD] = "load",
                                        [PILE_SELECT] = "select",
                                        [PILE_EDIT] = "edit",
                                        [PILE_UNDO] = "undo",
                                        [PILE_REDO] = "redo" };
  static const char *const steps[] = {
    [PILE_NO_STEP] = "", [PILE_STEP_TAKEN] = ", step", [PILE_STEP_TAKEN_BACK] = ", step back"
  };
  g_autofree char *replaced = change->replaced ? label_for_item (change->replaced) : NULL;

  g_string_append_printf (log, "%s%s%s%s\n", causes[change->cause], replaced ? " of " : "",
                          replaced ? replaced : "", steps[change->step]);
}

typedef struct {
  PleatPile *pile;
  GString *log;
} Watch;

static void
start_watching (Watch *watch, gconstpointer data)
{
  g_autoptr (GPtrArray) items = item_array_new ();

  g_ptr_array_add (items, pleat_item_new (PART_STRIPS, strip_of ("U")));
  g_ptr_array_add (items, pleat_item_new (PART_STRIPS, strip_of ("D")));
  *watch = (Watch){ .pile = pleat_pile_new (items), .log = g_string_new (NULL) };
  g_signal_connect_swapped (watch->pile, "changed", G_CALLBACK (log_change), watch->log);
}

static void
stop_watching (Watch *watch, gconstpointer data)
{
  g_object_unref (watch->pile);
  g_string_free (watch->log, TRUE);
}

static void
test_a_change_names_its_cause (Watch *watch, gconstpointer data)
{
  pleat_pile_replace (watch->pile, strip_of ("UU"), watch);
  pleat_pile_replace (watch->pile, strip_of ("UUU"), watch);
  pleat_pile_undo (watch->pile);
  pleat_pile_redo (watch->pile);
  pleat_pile_select (watch->pile, 1);
  pleat_pile_reset (watch->pile, pleat_pile_get_items (watch->pile), 1);
  g_assert_cmpstr (watch->log->str, ==,
                   "edit of U\nedit of UU\nundo of UUU\nredo of U\nselect\nload\n");
}

/* An import over a lone blank item keeps the count and the position, as an edit in place does. */
static void
test_edits_of_the_list_replace_nothing (Watch *watch, gconstpointer data)
{
  g_autoptr (GPtrArray) imported = item_array_new ();

  g_ptr_array_add (imported, pleat_item_new (PART_STRIPS, strip_of ("DD")));
  pleat_pile_splice (watch->pile, 0, 1, imported, 0);
  pile_move_chosen (watch->pile, 1);
  pile_remove_chosen (watch->pile);
  pleat_pile_undo (watch->pile);
  g_assert_cmpstr (watch->log->str, ==, "edit\nedit\nedit\nundo\n");
}

static void
take_step (PleatPile *pile, const char *letters, gboolean drops_steps)
{
  g_autoptr (PleatItem) item = pleat_item_new (PART_STRIPS, solved_strip_of (letters));

  pleat_pile_take_step (pile, item, drops_steps);
}

static void
test_a_step_is_taken_back (Watch *watch, gconstpointer data)
{
  take_step (watch->pile, "U", FALSE);
  pleat_pile_undo (watch->pile);
  pleat_pile_redo (watch->pile);
  g_assert_cmpstr (watch->log->str, ==, "edit of U, step\nundo of U, step back\nredo of U, step\n");
}

static void
test_undo_of_dropped_steps_is_no_step (Watch *watch, gconstpointer data)
{
  take_step (watch->pile, "U", TRUE);
  pleat_pile_undo (watch->pile);
  pleat_pile_redo (watch->pile);
  g_assert_cmpstr (watch->log->str, ==, "edit of U, step\nundo of U\nredo of U, step\n");
}

static void
test_undo_elsewhere_brings_another_into_hand (Watch *watch, gconstpointer data)
{
  take_step (watch->pile, "U", FALSE);
  pleat_pile_select (watch->pile, 1);
  pleat_pile_undo (watch->pile);
  g_assert_cmpuint (pleat_pile_get_selected (watch->pile), ==, 0);
  g_assert_cmpstr (watch->log->str, ==, "edit of U, step\nselect\nundo\n");
}

static void
add_watched (const char *path, void (*test) (Watch *watch, gconstpointer data))
{
  g_test_add (path, Watch, NULL, start_watching, test, stop_watching);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pile/any-series-of-edits-undoes", test_any_series_of_edits_undoes);
  g_test_add_func ("/pile/a-run-undoes-as-one", test_a_run_undoes_as_one);
  add_watched ("/pile/a-change-names-its-cause", test_a_change_names_its_cause);
  add_watched ("/pile/edits-of-the-list-replace-nothing", test_edits_of_the_list_replace_nothing);
  add_watched ("/pile/a-step-is-taken-back", test_a_step_is_taken_back);
  add_watched ("/pile/undo-of-dropped-steps-is-no-step", test_undo_of_dropped_steps_is_no_step);
  add_watched ("/pile/undo-elsewhere-brings-another-into-hand",
               test_undo_elsewhere_brings_another_into_hand);
  g_test_add_func ("/pile/several-are-arranged-together", test_several_are_arranged_together);
  return g_test_run ();
}
