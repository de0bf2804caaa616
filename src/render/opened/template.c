#include "template.h"

#include "paper-shape.h"

/* In cells: far too little to see, and far more than the library's rounding. */
static const double hair = 1e-4;

gboolean
find_cut_run (const PleatModel *model, size_t from, CutRun *run)
{
  gboolean is_found = FALSE;

  for (size_t i = from; i < pleat_model_count_moves (model); i++) {
    switch (pleat_move_get_kind (pleat_model_get_move (model, i))) {
    case PLEAT_MOVE_CUT:
    case PLEAT_MOVE_PUNCH:
      *run = (CutRun){ .first = is_found ? run->first : i, .end = i + 1 };
      is_found = TRUE;
      break;
    case PLEAT_MOVE_GRID_FOLD:
    case PLEAT_MOVE_FREE_FOLD:
      if (is_found)
        return TRUE;
      break;
    case PLEAT_MOVE_TURN:
      break;
    }
  }
  return is_found;
}

/* Makes the run's moves, and lists its punches where they would be without its turns. */
static GArray *
make_run (PleatPaper *paper, const PleatModel *model, CutRun run)
{
  GArray *punches = g_array_new (FALSE, FALSE, sizeof (Point));
  cairo_matrix_t turn_back;

  cairo_matrix_init_identity (&turn_back);
  for (size_t i = run.first; i < run.end; i++) {
    const PleatMove *move = pleat_model_get_move (model, i);
    PleatStep step;

    if (pleat_move_get_step (move, &step)) {
      Point centre = point_of_spot (pleat_paper_get_grid_point (paper, step.punch));

      cairo_matrix_transform_point (&turn_back, &centre.x, &centre.y);
      g_array_append_val (punches, centre);
    } else if (pleat_move_get_kind (move) == PLEAT_MOVE_TURN) {
      const Point pivot = box_centre (box_from_frame (pleat_paper_get_frame (paper)));

      cairo_matrix_translate (&turn_back, pivot.x, pivot.y);
      cairo_matrix_rotate (&turn_back, -pleat_move_get_degrees (move) * G_PI / 180);
      cairo_matrix_translate (&turn_back, -pivot.x, -pivot.y);
    }
    require_ok (pleat_paper_make_move (paper, move));
  }
  return punches;
}

/* Most layers repeat the lines of others. Returns FALSE for a segment that has been seen. */
static gboolean
note_segment (GHashTable *seen, Segment segment)
{
  const Point middle = point_lerp (segment.from, segment.to, 0.5);
  const Point way = point_along (segment.to, segment.from, -1);
  const long key[] = { lround (middle.x / hair), lround (middle.y / hair),
                       lround (copysign (way.x, way.x * way.y) / hair),
                       lround (fabs (way.y) / hair) };

  return g_hash_table_add (seen, g_bytes_new (key, sizeof key));
}

static GHashTable *
segment_set_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static Segment
locate_edge (const PleatMesh *mesh, PleatEdge edge)
{
  return (Segment){ point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[0]).desk),
                    point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[1]).desk) };
}

/* The edges that the paper has gained. These leave out what a cut's outline does in the air, or in
 * paper that falls away. */
static GArray *
list_cuts (const Template *template)
{
  g_auto (Outline) uncut = outline_of_opened (template->before);
  g_autoptr (GHashTable) seen = segment_set_new ();
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (Segment));
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (sheet_scene_get_paper (template->after), &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const Segment cut = locate_edge (mesh, edge);
    const Point middle =
        point_lerp (point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[0]).flat),
                    point_of_spot (pleat_mesh_get_vertex (mesh, edge.vertices[1]).flat), 0.5);

    if (edge.kind == PLEAT_EDGE_BORDER && outline_surrounds (&uncut, middle, hair) &&
        note_segment (seen, cut))
      g_array_append_val (cuts, cut);
  }
  pleat_mesh_free (mesh);
  return cuts;
}

gboolean
template_covers (const Template *template, Point point)
{
  return stack_holds (sheet_scene_get_stack (template->before, PLEAT_FROM_ABOVE), point);
}

/* A flap may overhang a part of a fold, so this looks in several places. */
static gboolean
has_desk_on_left (const Template *template, Segment segment)
{
  const Point left = line_through (segment.from, segment.to).normal;

  for (int tenths = 1; tenths < 10; tenths += 4)
    if (!template_covers (
            template,
            point_along (point_lerp (segment.from, segment.to, tenths / 10.0), left, hair)))
      return TRUE;
  return FALSE;
}

/* Lengthens a segment by another, if that runs the same way along its line and touches it. */
static gboolean
absorb (Segment *segment, Segment other)
{
  const Line line = line_through (segment->from, segment->to);
  const Point way = { -line.normal.y, line.normal.x };

  if (fabs (line_distance (line, other.from)) > hair ||
      fabs (line_distance (line, other.to)) > hair ||
      point_dot (way, other.from) > point_dot (way, other.to) ||
      point_dot (way, other.from) > point_dot (way, segment->to) + hair ||
      point_dot (way, other.to) < point_dot (way, segment->from) - hair)
    return FALSE;
  if (point_dot (way, other.from) < point_dot (way, segment->from))
    segment->from = other.from;
  if (point_dot (way, other.to) > point_dot (way, segment->to))
    segment->to = other.to;
  return TRUE;
}

static void
add_fold (GArray *folds, Segment fold)
{
  for (guint i = folds->len; i-- > 0;)
    if (absorb (&fold, g_array_index (folds, Segment, i)))
      g_array_remove_index_fast (folds, i);
  g_array_append_val (folds, fold);
}

static GArray *
list_folds (const Template *template)
{
  g_autoptr (GHashTable) seen = segment_set_new ();
  GArray *folds = g_array_new (FALSE, FALSE, sizeof (Segment));
  PleatMesh *mesh = NULL;

  require_ok (pleat_mesh_new (sheet_scene_get_paper (template->before), &mesh));
  for (size_t i = 0; i < pleat_mesh_count_edges (mesh); i++) {
    const PleatEdge edge = pleat_mesh_get_edge (mesh, i);
    const Segment fold = locate_edge (mesh, edge);
    const Segment reversed = { fold.to, fold.from };

    if (edge.kind == PLEAT_EDGE_BORDER || edge.kind == PLEAT_EDGE_FLAT ||
        point_distance (fold.from, fold.to) < hair || !note_segment (seen, fold))
      continue;
    if (has_desk_on_left (template, fold))
      add_fold (folds, fold);
    else if (has_desk_on_left (template, reversed))
      add_fold (folds, reversed);
  }
  pleat_mesh_free (mesh);
  return folds;
}

Template
template_of_run (const PleatModel *model, CutRun run, const PleatPaper *paper)
{
  PleatPaper *before = NULL;
  PleatPaper *later = NULL;
  PleatPaper *after = NULL;

  require_ok (pleat_paper_copy (paper, &before));
  require_ok (pleat_paper_copy (paper, &later));
  require_ok (pleat_paper_copy (paper, &after));

  Template template = { .before = sheet_scene_new (model, before) };

  template.punches = make_run (later, model, run);
  require_ok (pleat_paper_copy_cuts (after, later));
  pleat_paper_free (later);
  template.after = sheet_scene_new (model, after);
  template.cuts = list_cuts (&template);
  template.folds = list_folds (&template);
  return template;
}

void
template_clear (Template *template)
{
  sheet_scene_unref (template->before);
  sheet_scene_unref (template->after);
  g_array_unref (template->cuts);
  g_array_unref (template->punches);
  g_array_unref (template->folds);
}
