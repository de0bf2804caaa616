#include "document.h"
#include "fixtures.h"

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
    pleat_pile_remove (pile);
    break;
  case 2:
    pleat_pile_move (pile, g_rand_int_range (random, -3, 4));
    break;
  default:
    pleat_pile_insert (pile, item);
  }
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pile/any-series-of-edits-undoes", test_any_series_of_edits_undoes);
  g_test_add_func ("/pile/a-run-undoes-as-one", test_a_run_undoes_as_one);
  return g_test_run ();
}
