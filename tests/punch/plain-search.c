#include "oracles.h"

enum {
  SIDE = 2 * PLEAT_MAX_TARGET_SIZE + 1, /* spots, half a cell apart */
  DESK = 3 * SIDE,                      /* holds the paper after any fold */
  SOLID = 1,
  HOLE = 2,
};

typedef struct {
  int x, y, kind;
} Spot;

typedef struct {
  int count, holes;
  Spot spots[SIDE * SIDE];
} Spots;

/* Two bits for each spot of a row. */
typedef struct {
  guint64 rows[SIDE];
} State;

static guint
hash_state (gconstpointer state)
{
  guint64 mixed = 0;

  for (int y = 0; y < SIDE; y++)
    mixed = (mixed ^ mixed >> 29 ^ ((const State *) state)->rows[y]) * 0xbf58476d1ce4e5b9U;
  return (guint) (mixed >> 32);
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (State)) == 0;
}

/* Of the eight ways in which the spots can be turned and mirrored, this packs the one that sorts
 * first. */
static State
pack (const Spots *spots)
{
  PleatPoint least = { DESK, DESK };
  PleatPoint most = { -DESK, -DESK };
  State best = { { 0 } };

  for (const Spot *spot = spots->spots; spot < spots->spots + spots->count; spot++) {
    least = (PleatPoint){ MIN (least.x, spot->x), MIN (least.y, spot->y) };
    most = (PleatPoint){ MAX (most.x, spot->x), MAX (most.y, spot->y) };
  }
  for (int way = 0; way < 8; way++) {
    State state = { { 0 } };

    for (const Spot *spot = spots->spots; spot < spots->spots + spots->count; spot++) {
      const int x = way & 1 ? most.x - spot->x : spot->x - least.x;
      const int y = way & 2 ? most.y - spot->y : spot->y - least.y;

      state.rows[way & 4 ? x : y] |= (guint64) spot->kind << 2 * (way & 4 ? y : x);
    }
    if (way == 0 || memcmp (&state, &best, sizeof state) < 0)
      best = state;
  }
  return best;
}

static void
unpack (const State *state, Spots *spots)
{
  spots->count = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; state->rows[y] >> 2 * x; x++)
      if (state->rows[y] >> 2 * x & 3)
        spots->spots[spots->count++] =
            (Spot){ .x = x, .y = y, .kind = (int) (state->rows[y] >> 2 * x & 3) };
}

/* False if a hole meets a solid. */
static gboolean
fold (const Spots *spots, PleatPoint normal, int offset, Spots *folded)
{
  const int stride = normal.x && normal.y ? 1 : 2;
  guint8 desk[DESK][DESK] = { { 0 } };

  folded->count = folded->holes = 0;
  for (int i = 0; i < spots->count; i++) {
    Spot spot = spots->spots[i];
    const int past = MAX (normal.x * spot.x + normal.y * spot.y - offset, 0);

    spot.x -= stride * past * normal.x;
    spot.y -= stride * past * normal.y;

    guint8 *there = &desk[spot.y + SIDE][spot.x + SIDE];

    if (*there && *there != spot.kind)
      return FALSE;
    if (!*there) {
      folded->spots[folded->count++] = spot;
      folded->holes += spot.kind == HOLE;
    }
    *there = (guint8) spot.kind;
  }
  return TRUE;
}

static void
add_if_new (const Spots *spots, GHashTable *seen, GPtrArray *queue)
{
  const State state = pack (spots);

  if (g_hash_table_contains (seen, &state))
    return;
  g_ptr_array_add (queue, g_memdup2 (&state, sizeof state));
  g_hash_table_add (seen, queue->pdata[queue->len - 1]);
}

/* True as soon as a fold leaves one hole. */
static gboolean
try_every_fold (const State *state, PleatFoldLines lines, GHashTable *seen, GPtrArray *queue)
{
  static const PleatPoint normals[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };
  Spots spots;
  Spots folded;

  unpack (state, &spots);
  for (const PleatPoint *normal = normals; normal < normals + G_N_ELEMENTS (normals); normal++) {
    int least = DESK;
    int most = -DESK;

    for (const Spot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
      least = MIN (least, normal->x * spot->x + normal->y * spot->y);
      most = MAX (most, normal->x * spot->x + normal->y * spot->y);
    }
    /* With whole lines the spots are centres: diagonals run through them, and the rest between. */
    for (int offset = least + 1; offset < most; offset++) {
      if ((lines == PLEAT_LINES_WHOLE && (offset - least) % 2 == (normal->x && normal->y)) ||
          !fold (&spots, *normal, offset, &folded))
        continue;
      if (folded.holes == 1)
        return TRUE;
      add_if_new (&folded, seen, queue);
    }
  }
  return FALSE;
}

int
fewest_folds_of_marks (PleatTarget target, PleatFoldLines lines)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_state, are_equal);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  Spots flat = { 0 };

  if ((target.holes & (target.holes - 1)) == 0)
    return 0;
  for (int y = 0; y <= 2 * target.rows; y++)
    for (int x = y % 2; x <= 2 * target.columns && (y % 2 || lines == PLEAT_LINES_ALL); x += 2)
      flat.spots[flat.count++] =
          (Spot){ .x = x,
                  .y = y,
                  .kind = y % 2 && target.holes & PLEAT_TARGET_HOLE (y / 2, x / 2) ? HOLE : SOLID };
  add_if_new (&flat, seen, queue);
  for (guint next = 0, folds = 1; next < queue->len; folds++)
    for (const guint end = queue->len; next < end; next++)
      if (try_every_fold (queue->pdata[next], lines, seen, queue))
        return (int) folds;
  return IMPOSSIBLE;
}
