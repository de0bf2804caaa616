#include "profile.h"

/* In panels. */
static const double widest_turn = 0.3;
static const double widest_clearance = 0.1;
static const double natural_gap = 0.13;
static const double gaps_in_a_width = 90; /* a long strip's layers are spread, to stay apart */
static const double tallest_shape = 0.3;  /* height over width, of a long strip */
static const double tallest_pile = 1.4;

/* The first panel of the span has never moved, so it is not reversed. From there on both ways, a
 * panel is reversed from its neighbour wherever the two lie in one column. */
static void
find_headings (Profile *profile)
{
  const guint unmoved = (guint) profile->span.first;
  const PleatPanel *panels = profile->panels;

  for (guint i = unmoved + 1; i < profile->panel_count; i++)
    profile->reversed[i] = profile->reversed[i - 1] != (panels[i].column == panels[i - 1].column);
  for (guint i = unmoved; i > 0; i--)
    profile->reversed[i - 1] = profile->reversed[i] != (panels[i].column == panels[i - 1].column);
}

/* Returns the highest level of all. */
static guint
measure_columns (Profile *profile)
{
  guint top = 0;

  for (size_t i = 0; i <= profile->span.count; i++)
    profile->columns[profile->span.first + i].lowest = G_MAXUINT;
  for (guint i = 0; i < profile->panel_count; i++) {
    Column *column = &profile->columns[profile->panels[i].column];
    const guint level = (guint) profile->panels[i].level;

    column->lowest = MIN (column->lowest, level);
    column->highest = MAX (column->highest, level);
    top = MAX (top, level);
  }
  return top;
}

static void
fit_turns (Profile *profile)
{
  for (guint i = 0; i < profile->panel_count; i++) {
    if (!profile_turns_after (profile, i))
      continue;

    Turns *turns = &profile->columns[profile->panels[i].column].sides[!profile->reversed[i]];
    const double radius = fabs (profile_get_y (profile, i) - profile_get_y (profile, i + 1)) / 2;
    const double inset = MIN (radius, widest_turn);

    if (inset > turns->inset || inset / radius < turns->squeeze)
      *turns = (Turns){ .inset = (float) inset, .squeeze = (float) (inset / radius) };
  }
}

/* A turn or a tip that reached the end of its column could touch one that comes the other way. */
static void
keep_columns_apart (Profile *profile)
{
  const float clearance = (float) MIN (profile->gap / 2, widest_clearance);

  for (size_t i = profile->span.first; i < profile->span.first + profile->span.count; i++) {
    profile->columns[i].sides[1].inset += clearance;
    profile->columns[i + 1].sides[0].inset += clearance;
  }
}

Profile *
profile_new (const PleatStrip *strip, size_t fold_count)
{
  const guint count = (guint) pleat_strip_count_creases (strip) + 1;
  Profile *profile = g_new (Profile, 1);

  *profile = (Profile){ .panel_count = count,
                        .panels = g_new (PleatPanel, count),
                        .reversed = g_new0 (gboolean, count),
                        .columns = g_new0 (Column, count) };
  require_ok (pleat_strip_copy (strip, fold_count, &profile->strip));
  require_ok (pleat_strip_place_panels (profile->strip, profile->panels));
  profile->span = pleat_strip_get_span (profile->strip);
  find_headings (profile);

  const guint top = measure_columns (profile);
  const double left = (double) profile->span.first;
  const double width = (double) profile->span.count + 1;

  profile->gap = MIN (MAX (natural_gap, width / gaps_in_a_width),
                      MAX (tallest_pile, width * tallest_shape) / MAX (top, 1));
  profile->bounds = (Box){ left, -profile->gap * top, left + width, 0 };
  fit_turns (profile);
  keep_columns_apart (profile);
  return profile;
}

void
profile_free (Profile *profile)
{
  pleat_strip_free (profile->strip);
  g_free (profile->panels);
  g_free (profile->reversed);
  g_free (profile->columns);
  g_free (profile);
}

Turns
profile_get_turns (const Profile *profile, guint panel, int end)
{
  return profile->columns[profile->panels[panel].column]
      .sides[profile->reversed[panel] ? 1 - end : end];
}
