#include "strip-oracles.h"

static int
search_all_folds (const char *letters, int count, GHashTable *known)
{
  g_autofree char *key = g_strndup (letters, count);
  const int *found = g_hash_table_lookup (known, key);
  int best = count;

  if (found)
    return *found;
  for (int at = 0; at < count; at++) {
    const int right = count - at - 1;
    int pair = 1;

    while (pair <= MIN (at, right) && letters[at - pair] != letters[at + pair])
      pair++;
    if (pair > MIN (at, right)) {
      const int rest =
          search_all_folds (at >= right ? letters : letters + at + 1, MAX (at, right), known);

      best = MIN (best, 1 + rest);
    }
  }
  g_hash_table_insert (known, g_steal_pointer (&key), g_memdup2 (&best, sizeof best));
  return best;
}

int
fewest_folds_by_exhaustion (const char *letters)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return search_all_folds (letters, (int) strlen (letters), known);
}

/* For each crease, how many pairs of opposite creases surround it. */
static int *
find_radii (const char *letters, int count)
{
  int *radii = g_new0 (int, count);

  for (int at = 0; at < count; at++)
    while (radii[at] < at && letters[at + radii[at] + 1] &&
           letters[at - radii[at] - 1] != letters[at + radii[at] + 1])
      radii[at]++;
  return radii;
}

int
fewest_folds_by_intervals (const char *letters)
{
  const int count = (int) strlen (letters);
  const gsize stride = count + 1;
  g_autofree int *radii = find_radii (letters, count);
  g_autofree int *best = g_new0 (int, stride *stride); /* by length, then by first crease */

  for (int length = 1; length <= count; length++)
    for (int first = 0; first + length <= count; first++) {
      int fewest = length;

      for (int left = 0, right = length - 1; right >= 0; left++, right--)
        if (radii[first + left] >= MIN (left, right))
          fewest = MIN (
              fewest,
              1 + best[left >= right ? left * stride + first : right * stride + first + left + 1]);
      best[length * stride + first] = fewest;
    }
  return best[count * stride];
}

typedef struct {
  int first, last;
} Interval;

/* The first of a list from list_reaching() that is not past the middle of the interval. */
static int
deepest_fold (const GSList *creases, int middle, int inward)
{
  while (creases->next && inward * GPOINTER_TO_INT (creases->data) > inward * middle)
    creases = creases->next;
  return GPOINTER_TO_INT (creases->data);
}

/* For each crease that could be an interval's end, lists the creases further in whose mirrors reach
 * it, deepest first. `inward` is 1 for left ends and -1 for right ends. */
static GPtrArray *
list_reaching (const int *radii, int count, int inward)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_slist_free);

  g_ptr_array_set_size (lists, count);
  for (int at = inward > 0 ? 0 : count - 1; at >= 0 && at < count; at += inward)
    for (int i = 0; i <= radii[at]; i++)
      lists->pdata[at - inward * i] =
          g_slist_prepend (lists->pdata[at - inward * i], GINT_TO_POINTER (at));
  return lists;
}

static void
add_interval (GArray *frontier, Interval interval)
{
  guint at = frontier->len;

  while (at > 0 && g_array_index (frontier, Interval, at - 1).first < interval.first)
    at--;
  g_array_insert_val (frontier, at, interval);
}

/* Keeps the intervals that hold no other. `all` is sorted by first crease, from the right. */
static void
keep_innermost (GArray *all, GArray *kept)
{
  g_array_set_size (kept, 0);
  for (guint i = 0; i < all->len; i++) {
    const Interval interval = g_array_index (all, Interval, i);
    Interval *previous = kept->len > 0 ? &g_array_index (kept, Interval, kept->len - 1) : NULL;

    if (previous && previous->first == interval.first)
      previous->last = MIN (previous->last, interval.last);
    else if (!previous || interval.last < previous->last)
      g_array_append_val (kept, interval);
  }
}

int
fewest_folds_by_frontier (const char *letters)
{
  const int count = (int) strlen (letters);
  g_autofree int *radii = find_radii (letters, count);
  g_autoptr (GPtrArray) from_left = list_reaching (radii, count, 1);
  g_autoptr (GPtrArray) from_right = list_reaching (radii, count, -1);
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (Interval));
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (Interval));

  add_interval (frontier, (Interval){ .first = 0, .last = count - 1 });
  for (int folds = 1;; folds++) {
    g_array_set_size (next, 0);
    for (guint i = 0; i < frontier->len; i++) {
      const Interval now = g_array_index (frontier, Interval, i);
      const int twice_middle = now.first + now.last;

      if (now.first == now.last)
        return folds;

      const int left_fold = deepest_fold (from_left->pdata[now.first], twice_middle / 2, 1);
      const int right_fold = deepest_fold (from_right->pdata[now.last], (twice_middle + 1) / 2, -1);

      add_interval (next, (Interval){ .first = left_fold + 1, .last = now.last });
      add_interval (next, (Interval){ .first = now.first, .last = right_fold - 1 });
    }
    keep_innermost (next, frontier);
  }
}

/* A pile holds panel numbers. Panel n is written -n - 1 when it is upside down. */
static int
panel_of (int layer)
{
  return layer < 0 ? -layer - 1 : layer;
}

static void
assert_layers_bend_with_creases (const char *letters, const GArray *left_pile, gboolean as_valley,
                                 gboolean *folded)
{
  for (guint i = 0; i < left_pile->len; i++) {
    const int layer = g_array_index (left_pile, int, i);
    const int crease = layer < 0 ? panel_of (layer) - 1 : layer;

    if (crease < 0 || !letters[crease] || folded[crease])
      continue;
    folded[crease] = TRUE;
    g_assert_true ((letters[crease] == 'U') == (as_valley == (layer >= 0)));
  }
}

static void
lay_pile (const GArray *flap, GArray *still, gboolean over)
{
  for (guint i = 0; i < flap->len; i++) {
    const int turned = -g_array_index (flap, int, over ? flap->len - 1 - i : i) - 1;

    g_array_insert_val (still, over ? still->len : 0, turned);
  }
}

GArray *
replay_on_layers (const char *letters, const char *answer)
{
  int width = (int) strlen (letters) + 1;
  int first = 0;
  g_auto (GStrv) positions = g_strsplit (answer, ",", -1);
  g_autofree gboolean *folded = g_new0 (gboolean, width);
  g_autoptr (GPtrArray) piles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (int panel = 0; panel < width; panel++)
    g_ptr_array_add (piles, g_array_append_val (g_array_new (FALSE, FALSE, sizeof (int)), panel));

  for (char **word = positions; *word; word++) {
    const int left = (int) g_ascii_strtoll (*word, NULL, 10) + 1;
    const int moving = MIN (left, width - left);
    const int crease = first + left - 1;
    const gboolean left_moves = left < width - left;

    g_assert_cmpint (moving, >, 0);
    assert_layers_bend_with_creases (letters, piles->pdata[crease], letters[crease] == 'U', folded);
    for (int i = 0; i < moving; i++)
      lay_pile (piles->pdata[left_moves ? crease - i : crease + 1 + i],
                piles->pdata[left_moves ? crease + 1 + i : crease - i], letters[crease] == 'U');
    first += left_moves ? moving : 0;
    width -= moving;
  }
  g_assert_cmpint (width, ==, 1);

  GArray *pile = g_array_ref (piles->pdata[first]);

  for (guint i = 0; i < pile->len; i++)
    g_array_index (pile, int, i) = panel_of (g_array_index (pile, int, i));
  return pile;
}
