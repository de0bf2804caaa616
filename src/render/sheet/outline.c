#include "outline.h"

#include <pleat/pleat.h>

static const int most_pieces = 200;

static void
extend (Outline *outline, Point corner, SideKind side)
{
  if (outline->polygon.count == POLYGON_MAX_CORNERS)
    return;
  outline->sides[outline->polygon.count] = (guint8) side;
  outline->polygon.corners[outline->polygon.count++] = corner;
}

Outline
outline_clip (const Outline *outline, Line line)
{
  const Polygon *polygon = &outline->polygon;
  Outline part = { 0 };
  gboolean has_area = FALSE;

  for (guint i = 0; i < polygon->count; i++) {
    const Point from = polygon->corners[i];
    const Point to = polygon->corners[(i + 1) % polygon->count];
    const double here = line_distance (line, from);
    const double there = line_distance (line, to);
    const gboolean leaves = there < -PLEAT_TOLERANCE;
    const gboolean is_on_line = fabs (here) <= PLEAT_TOLERANCE;

    has_area |= here > PLEAT_TOLERANCE;
    if (here >= -PLEAT_TOLERANCE)
      extend (&part, from, is_on_line && there <= PLEAT_TOLERANCE ? SIDE_EDGE : outline->sides[i]);
    if (MIN (here, there) < -PLEAT_TOLERANCE && MAX (here, there) > PLEAT_TOLERANCE)
      extend (&part, point_lerp (from, to, here / (here - there)),
              leaves ? SIDE_EDGE : outline->sides[i]);
  }
  if (!has_area)
    part.polygon.count = 0;
  return part;
}

/* Whether one of the cover's sides has all of the polygon outside it. */
static gboolean
lies_outside (const Polygon *polygon, const Polygon *cover)
{
  for (guint side = 0; side < cover->count; side++) {
    const Line line =
        line_through (cover->corners[side], cover->corners[(side + 1) % cover->count]);
    guint corner = 0;

    while (corner < polygon->count &&
           line_distance (line, polygon->corners[corner]) >= -PLEAT_TOLERANCE)
      corner++;
    if (corner == polygon->count)
      return TRUE;
  }
  return FALSE;
}

/* What sticks out past each side of the first cover must be hidden by the others. */
static gboolean
is_hidden (Outline piece, const Outline *covers, guint count, int *pieces_left)
{
  while (count > 0 && lies_outside (&piece.polygon, &covers->polygon)) {
    covers++;
    count--;
  }
  if (count == 0 || --*pieces_left < 0)
    return FALSE;

  const Polygon *cover = &covers->polygon;

  for (guint side = 0; side < cover->count && piece.polygon.count > 0; side++) {
    const Line line =
        line_through (cover->corners[side], cover->corners[(side + 1) % cover->count]);
    const Outline beyond = outline_clip (&piece, line);

    if (piece.polygon.count + 1 >= POLYGON_MAX_CORNERS ||
        (beyond.polygon.count > 0 && !is_hidden (beyond, covers + 1, count - 1, pieces_left)))
      return FALSE;
    piece = outline_clip (&piece, line_reversed (line));
  }
  return TRUE;
}

gboolean
outline_is_hidden (const Outline *outline, const Outline *covers, guint count)
{
  int pieces_left = most_pieces;

  return is_hidden (*outline, covers, count, &pieces_left);
}
