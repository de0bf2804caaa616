#include "template-album.h"

#include "sheet/replay.h"
#include "template-paint.h"
#include "text.h"
#include "true-size.h"

#include <glib/gi18n.h>

/* In view units. The heading holds a title, some advice and the legend. */
static const double least_width = 480;
static const double padding = 12;
static const double title_height = 28;
static const double advice_height = 38;

typedef struct {
  const PleatModel *model;
  CutRun run;
  guint number, count; /* among the model's own, from 1 */
  Box bounds;          /* of the paper and of any punch that reaches past it */
} TemplateEntry;

typedef struct {
  SizedAlbum sized;
  GArray *entries;
  Replay replay;
} TemplateAlbum;

static const TemplateEntry *
get_entry (const Album *album, guint index)
{
  return &g_array_index (((const TemplateAlbum *) album)->entries, TemplateEntry, index);
}

static double
get_heading_height (void)
{
  return padding + title_height + advice_height + TEMPLATE_LEGEND_HEIGHT;
}

/* In view units for each cell. */
static double
measure_scale (const Album *album, const TemplateEntry *entry)
{
  return model_measure_cell (entry->model, ((const SizedAlbum *) album)->sheet_side) *
         VIEW_UNITS_PER_MM;
}

static Size
measure (const Album *album, guint index)
{
  const TemplateEntry *entry = get_entry (album, index);
  const double scale = measure_scale (album, entry);
  const double width = MAX (box_width (entry->bounds) * scale + 2 * TEMPLATE_MARGIN, least_width);
  const double height =
      get_heading_height () + box_height (entry->bounds) * scale + 2 * TEMPLATE_MARGIN;

  return (Size){ ceil (width / VIEW_UNITS_PER_MM), ceil (height / VIEW_UNITS_PER_MM) };
}

static char *
write_title (const TemplateEntry *entry)
{
  const char *name = pleat_model_get_name (entry->model);
  g_autofree char *title =
      entry->count > 1 ? g_strdup_printf (_ ("Template %u of %u"), entry->number, entry->count)
                       : g_strdup (_ ("Template"));

  return g_strconcat (name, *name ? " · " : "", title, NULL);
}

static char *
write_advice (const TemplateEntry *entry, double sheet_side)
{
  g_autofree char *size = describe_size (model_measure_sheet (entry->model, sheet_side));

  if (entry->run.first == 0)
    return g_strdup_printf (_ ("Start from a sheet of %s. Lay this on it before you fold."), size);
  return g_strdup_printf (
      _ ("Start from a sheet of %s. After step %zu, lay this on it and cut through every layer."),
      size, entry->run.first);
}

static void
paint_heading (const Stage *stage, const TemplateEntry *entry, double sheet_side)
{
  g_autofree char *title = write_title (entry);
  g_autofree char *advice = write_advice (entry, sheet_side);
  const Box legend = { padding, get_heading_height () - TEMPLATE_LEGEND_HEIGHT,
                       least_width - padding, get_heading_height () };

  text_draw (stage->cr, title, (Point){ padding, padding + title_height / 2 },
             (TextStyle){ .size = 18,
                          .colour = stage->palette->ink,
                          .bold = TRUE,
                          .alignment = ALIGN_LEFT,
                          .width = box_width (legend),
                          .height = title_height });
  text_draw (stage->cr, advice, (Point){ padding, legend.top - advice_height / 2 },
             (TextStyle){ .size = 13,
                          .colour = stage->palette->ink,
                          .alignment = ALIGN_LEFT,
                          .width = box_width (legend),
                          .height = advice_height });
  template_paint_legend (stage, legend);
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const TemplateEntry *entry = get_entry (album, index);
  const PleatPaper *paper =
      replay_go_to (&((TemplateAlbum *) album)->replay, entry->model, entry->run.first);
  g_auto (Template) template = template_of_run (entry->model, entry->run, paper);
  Stage stage = stage_for_diagram (cr, medium, measure (album, index));
  Box room = stage.view;

  room.top = get_heading_height ();
  stage.camera = camera_fit (entry->bounds, room, measure_scale (album, entry));
  paint_heading (&stage, entry, ((const SizedAlbum *) album)->sheet_side);
  template_paint (&stage, &template);
}

static void
clear (Album *album)
{
  g_array_unref (((TemplateAlbum *) album)->entries);
  replay_clear (&((TemplateAlbum *) album)->replay);
}

static Box
measure_run (const PleatPaper *paper, const PleatModel *model, CutRun run)
{
  const Box bounds = box_from_frame (pleat_paper_get_bounds (paper));

  for (size_t i = run.first; i < run.end; i++)
    if (pleat_move_get_kind (pleat_model_get_move (model, i)) == PLEAT_MOVE_PUNCH)
      return box_grown (bounds, PLEAT_HOLE_RADIUS);
  return bounds;
}

static void
add_entries (GArray *entries, const PleatModel *model)
{
  const guint first = entries->len;
  g_auto (Replay) replay = { 0 };

  for (CutRun run = { 0 }; find_cut_run (model, run.end, &run);) {
    const TemplateEntry entry = { .model = model,
                                  .run = run,
                                  .number = entries->len - first + 1,
                                  .bounds = measure_run (replay_go_to (&replay, model, run.first),
                                                         model, run) };

    g_array_append_val (entries, entry);
  }
  for (guint i = first; i < entries->len; i++)
    g_array_index (entries, TemplateEntry, i).count = entries->len - first;
}

Album *
album_of_templates (GPtrArray *models, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint,
    .clear = clear,
    .get_placing = place_at_true_size,
    .has_sheet_size = TRUE,
  };
  TemplateAlbum *self = sized_album_new (&class, sizeof *self, models, setup->sheet_side);

  self->entries = g_array_new (FALSE, FALSE, sizeof (TemplateEntry));
  for (guint i = 0; i < models->len; i++)
    add_entries (self->entries, models->pdata[i]);
  self->sized.album.count = self->entries->len;
  return &self->sized.album;
}

gboolean
model_has_template (const PleatModel *model)
{
  return find_cut_run (model, 0, &(CutRun){ 0 });
}
