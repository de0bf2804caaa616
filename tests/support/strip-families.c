#include "strip-families.h"

static char
random_letter (GRand *random)
{
  return g_rand_boolean (random) ? 'U' : 'D';
}

/* Opens out a fold at the right end, whose flap had `count` creases. */
static void
open_out (GString *letters, char crease, gsize count)
{
  const gsize centre = letters->len;

  g_string_append_c (letters, crease);
  for (gsize i = 1; i <= count; i++)
    g_string_append_c (letters, letters->str[centre - i] == 'U' ? 'D' : 'U');
}

static gsize
random_up_to (GRand *random, gsize most)
{
  return g_rand_int_range (random, 0, (int) most + 1);
}

static void
write_random (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length)
    g_string_append_c (letters, random_letter (random));
}

static void
write_pleats (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length)
    g_string_append (letters, "UD");
}

static void
write_double_pleats (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length)
    g_string_append (letters, "UUDD");
}

/* The paperfolding words: a strip folded in half again and again, each time either way. */
static void
write_halved (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length)
    open_out (letters, random_letter (random), letters->len);
}

/* Opens out flaps of every size, at either end. */
static void
write_opened_out (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length) {
    const gsize room = MIN (letters->len, length - letters->len - 1);
    const gsize scale = (gsize) 1 << random_up_to (random, g_bit_storage (room));

    if (g_rand_boolean (random))
      g_strreverse (letters->str);
    open_out (letters, random_letter (random), random_up_to (random, MIN (room, scale)));
  }
}

/* Many short opened-out strips, end to end. */
static void
write_joined (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length) {
    g_autoptr (GString) piece = g_string_new (NULL);

    write_opened_out (piece, 8 + random_up_to (random, 120), random);
    g_string_append (letters, piece->str);
  }
}

static void
write_one_long_mirror (GString *letters, gsize length, GRand *random)
{
  write_random (letters, length / 2, random);
  open_out (letters, 'U', length / 4);
  write_random (letters, length, random);
}

/* Two long mirrors that cover each other's centre, so that using one spoils the other. */
static void
write_rival_mirrors (GString *letters, gsize length, GRand *random)
{
  const gsize gap =
      1 + random_up_to (random, (gsize) 1 << random_up_to (random, g_bit_storage (length / 8)));
  const gsize pairs = MAX (1, length * 3 / 16 / gap);

  write_random (letters, length / 8 + gap - 1, random);
  for (gsize i = 0; i < 4 * pairs; i++)
    open_out (letters, i < 2 * pairs ? 'U' : 'D', gap - 1);
  write_random (letters, length, random);
}

/* Rewrites a word of the digits from 0 by putting `rules[digit]` for each digit. */
static void
substitute (GString *word, const char *const *rules)
{
  g_autofree char *before = g_strdup (word->str);

  g_string_truncate (word, 0);
  for (const char *digit = before; *digit; digit++)
    g_string_append (word, rules[*digit - '0']);
}

/* Writes runs of U and of D in turn, one for each digit of `order`, which is added to `shortest` to
 * give the run's length. After each letter of a run come `spacing` more, which mirror those before
 * it. With no spacing, the order 101 and runs from 3 give UUUUDDDUUUU. */
static void
write_runs (GString *letters, gsize length, const char *order, int shortest, gsize spacing)
{
  for (gsize run = 0; letters->len < length; run++)
    for (int i = 0; i < shortest + order[run] - '0'; i++)
      open_out (letters, run % 2 == 0 ? 'U' : 'D', spacing);
}

/* Runs of three and four in the order of the Fibonacci word. Such a strip has rival mirrors of
 * every size all along it, and no part of it is much better to fold towards than another. */
static void
write_fibonacci (GString *letters, gsize length, GRand *random)
{
  static const char *const rules[] = { "1", "10" };
  const gsize skipped = random_up_to (random, length);
  g_autoptr (GString) order = g_string_new ("1");

  while (order->len < skipped + length)
    substitute (order, rules);
  write_runs (letters, length, order->str + skipped, 3, 0);
}

/* A relative of the Fibonacci word, whose rules are drawn anew for each round. */
static char *
make_sturmian_order (gsize length, GRand *random)
{
  static const char *const rules[][2] = { { "1", "10" }, { "1", "01" }, { "10", "110" } };
  GString *order = g_string_new ("1");

  while (order->len < length)
    substitute (order, rules[random_up_to (random, G_N_ELEMENTS (rules) - 1)]);
  return g_string_free (order, FALSE);
}

static void
write_sturmian (GString *letters, gsize length, GRand *random)
{
  g_autofree char *order = make_sturmian_order (length, random);

  write_runs (letters, length, order, g_rand_int_range (random, 1, 6), 0);
}

/* Runs of one and two, spaced out. These are the slowest strips known for the solver. */
static void
write_spaced_sturmian (GString *letters, gsize length, GRand *random)
{
  g_autofree char *order = make_sturmian_order (length, random);
  const gsize spacing = 1 + random_up_to (random, 1);

  write_random (letters, spacing, random);
  write_runs (letters, length, order, 1, spacing);
}

/* Runs in the order that random rules give, for two or three lengths of run. */
static void
write_morphic (GString *letters, gsize length, GRand *random)
{
  const int digits = g_rand_int_range (random, 2, 4);
  char rules[3][4] = { "" };
  g_autoptr (GString) order = g_string_new ("0");

  for (int digit = 0; digit < digits; digit++)
    for (int i = g_rand_int_range (random, 2, 4); i-- > 0;)
      rules[digit][i] = (char) ('0' + g_rand_int_range (random, 0, digits));
  while (order->len < length)
    substitute (order, (const char *const[]){ rules[0], rules[1], rules[2] });
  write_runs (letters, length, order->str, g_rand_int_range (random, 1, 5), 0);
}

static gboolean
mirror_reaches_right_end (const GString *letters, gsize centre)
{
  for (gsize i = 1; centre + i < letters->len; i++)
    if (letters->str[centre - i] == letters->str[centre + i])
      return FALSE;
  return TRUE;
}

/* Adds a letter and then the fewest more that make the whole strip one mirror, again and again. */
static void
write_completed_mirrors (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length) {
    g_string_append_c (letters, random_up_to (random, 7) == 0 ? 'U' : 'D');

    gsize centre = letters->len / 2;

    while (!mirror_reaches_right_end (letters, centre))
      centre++;

    const char crease = letters->str[centre];

    open_out (g_string_truncate (letters, centre), crease, centre);
  }
}

/* One piece with many mirrors, repeated, and then a few letters drawn anew. */
static void
write_flawed_repeats (GString *letters, gsize length, GRand *random)
{
  g_autoptr (GString) piece = g_string_new (NULL);

  write_sturmian (piece, 1 + random_up_to (random, length / 2), random);
  while (letters->len < length)
    g_string_append (letters, piece->str);
  for (gsize flaws = 1 + random_up_to (random, 7); flaws > 0; flaws--)
    letters->str[random_up_to (random, length - 1)] = random_letter (random);
}

const StripFamily strip_families[] = {
  { .name = "random", .write = write_random },
  { .name = "pleats", .write = write_pleats },
  { .name = "double-pleats", .write = write_double_pleats },
  { .name = "halved", .write = write_halved },
  { .name = "opened-out", .write = write_opened_out },
  { .name = "joined", .write = write_joined },
  { .name = "one-long-mirror", .write = write_one_long_mirror },
  { .name = "rival-mirrors", .write = write_rival_mirrors },
  { .name = "fibonacci", .write = write_fibonacci },
  { .name = "sturmian", .write = write_sturmian },
  { .name = "spaced-sturmian", .write = write_spaced_sturmian },
  { .name = "morphic", .write = write_morphic },
  { .name = "completed-mirrors", .write = write_completed_mirrors },
  { .name = "flawed-repeats", .write = write_flawed_repeats },
  { .name = NULL },
};

const StripFamily *
strip_family_find (const char *name)
{
  const StripFamily *family = strip_families;

  while (!g_str_equal (family->name, name))
    family++;
  return family;
}

char *
strip_family_make (const StripFamily *family, gsize length, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *letters = g_string_new (NULL);

  family->write (letters, length, random);
  return g_string_free (g_string_truncate (letters, length), FALSE);
}
