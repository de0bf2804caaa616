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

static void
write_halved (GString *letters, gsize length, GRand *random)
{
  while (letters->len < length)
    open_out (letters, random_letter (random), letters->len);
}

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

const StripFamily strip_families[] = {
  { "random", write_random },
  { "pleats", write_pleats },
  { "double-pleats", write_double_pleats },
  { "halved", write_halved },
  { "opened-out", write_opened_out },
  { "joined", write_joined },
  { "one-long-mirror", write_one_long_mirror },
  { "rival-mirrors", write_rival_mirrors },
  { NULL, NULL },
};

char *
strip_family_make (const StripFamily *family, gsize length, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *letters = g_string_new (NULL);

  family->write (letters, length, random);
  return g_string_free (g_string_truncate (letters, length), FALSE);
}
