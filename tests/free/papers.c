#include "papers.h"

#include <math.h>
#include <stdlib.h>

double
distance_between (PleatSpot a, PleatSpot b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

PleatModel *
read_model (const char *text)
{
  g_autoptr (PleatReader) reader = NULL;
  PleatModel *model = NULL;

  assert_succeeds (pleat_reader_new (text, strlen (text), &reader));
  assert_succeeds (pleat_reader_next_model (reader, &model));
  return model;
}

PleatPaper *
follow_model (const PleatModel *model)
{
  PleatPaper *paper = NULL;

  assert_succeeds (pleat_model_follow (model, pleat_model_count_moves (model), &paper));
  return paper;
}

PleatMove *
read_move (const PleatPaper *paper, const char *text)
{
  g_autoptr (PleatReader) reader = NULL;
  PleatMove *move = NULL;

  assert_succeeds (pleat_reader_new (text, strlen (text), &reader));

  const PleatStatus status = pleat_reader_read_move (reader, paper, &move);

  if (status != PLEAT_OK)
    g_error ("%s: %s", text, pleat_status_describe (status));
  return move;
}

void
take_steps (PleatPaper *paper, const char *steps)
{
  g_auto (GStrv) lines = g_strsplit (steps, "\n", -1);

  for (char **line = lines; *line; line++) {
    g_autoptr (PleatMove) move = read_move (paper, *line);

    assert_succeeds (pleat_paper_make_move (paper, move));
  }
}

PleatPaper *
fold_paper (int rows, int columns, const char *steps)
{
  PleatPaper *paper = NULL;

  assert_succeeds (pleat_paper_new (rows, columns, &paper));
  take_steps (paper, steps);
  return paper;
}

char *
print_view (const PleatPaper *paper, PleatView view)
{
  char *text = NULL;

  assert_succeeds (pleat_paper_print (paper, view, &text));

  char *copy = g_strdup (text);

  free (text);
  return copy;
}

static void
add_spots (GString *text, const PleatSpot *spots, size_t count)
{
  for (size_t i = 0; i < count; i++)
    g_string_append_printf (text, " %a,%a", spots[i].x, spots[i].y);
  g_string_append_c (text, '\n');
}

char *
describe_paper (const PleatPaper *paper)
{
  GString *text = g_string_new (NULL);
  PleatSpot *holes = NULL;

  for (size_t facet = 0; facet < pleat_paper_count_facets (paper); facet++) {
    const PleatPose pose = pleat_paper_get_pose (paper, facet);
    const size_t count = pleat_paper_get_corners (paper, facet, NULL, 0);
    g_autofree PleatSpot *corners = g_new (PleatSpot, count);

    pleat_paper_get_corners (paper, facet, corners, count);
    add_spots (text, corners, count);
    add_spots (text, (const PleatSpot[]){ pose.origin, pose.across, pose.down }, 3);
  }
  assert_succeeds (pleat_paper_list_holes (paper, &holes));
  add_spots (text, holes, pleat_paper_count_holes (paper));
  free (holes);
  return g_string_free (text, FALSE);
}
