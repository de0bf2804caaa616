/* Folding instructions for a sheet. */
#include "diagrams.h"

#include "export/booklet.h"
#include "opened/pattern-album.h"
#include "sheet/motion.h"
#include "sheet/move-words.h"
#include "sheet/sheet-paint.h"

#include <glib/gi18n.h>

enum {
  ACROSS = 3,
  DOWN = 4,
  PER_PAGE = ACROSS * DOWN,
};

/* How a diagram's paper is fitted to its room. */
typedef struct {
  double largest_cell;
  double least_enlargement;
  double margin;
} Fitting;

static const Fitting grid_fitting = { .largest_cell = 56, .least_enlargement = 3 };

/* A model has finer detail than a grid, and arrows that curve out beyond the paper. */
static const Fitting plain_fitting = { .largest_cell = INFINITY,
                                       .least_enlargement = 1.3,
                                       .margin = 6 };

static const double legend_height = 44;

/* A diagram for each step, and one of the result. */
static guint
count_diagram_pages (const PleatModel *model)
{
  return (guint) pleat_model_count_moves (model) / PER_PAGE + 1;
}

static guint
count_pages (gconstpointer model, Box room)
{
  return count_diagram_pages (model) + 1;
}

/* Paper that grows between diagrams misleads, so it does that only once it has become small. */
static Camera
fit_steadily (Box paper, Box room, const Fitting *fitting, double last_scale)
{
  const Box inner = box_grown (room, -fitting->margin);
  const Camera largest = camera_fit (paper, inner, fitting->largest_cell);

  return largest.scale >= fitting->least_enlargement * last_scale
             ? largest
             : camera_fit (paper, inner, last_scale);
}

static void
paint_diagrams (const PleatModel *model, guint first, Stage stage, Box room)
{
  const guint count = (guint) pleat_model_count_moves (model);
  const Fitting *fitting = pleat_model_is_plain (model) ? &plain_fitting : &grid_fitting;
  g_autoptr (SheetScene) scene = sheet_scene_new_from_model (model, first);

  stage.camera.scale = 0;
  for (guint number = first; number < first + PER_PAGE && number <= count; number++) {
    const PleatMove *move = number < count ? pleat_model_get_move (model, number) : NULL;
    SheetScene *next = move ? sheet_scene_new_after (scene, move) : sheet_scene_ref (scene);
    const Box both = box_union (sheet_scene_get_bounds (scene), sheet_scene_get_bounds (next));
    const Box cell = booklet_get_cell (room, ACROSS, DOWN, number - first);
    g_autofree char *caption =
        move ? words_for_move (sheet_scene_get_paper (scene), move) : g_strdup (_ ("Done"));
    g_autoptr (Motion) motion = move ? motion_new (scene, move, NULL) : NULL;

    stage.camera = fit_steadily (both, booklet_frame_diagram (&stage, cell, number + 1, caption),
                                 fitting, stage.camera.scale);
    /* Signs need pale paper behind them, but the finished model gets its true colours. */
    stage.is_plain = motion && pleat_model_is_plain (model);
    sheet_paint (&stage, scene);
    if (motion)
      motion_paint_signs (&stage, motion);
    sheet_scene_unref (scene);
    scene = next;
  }
}

static void
paint_page (gconstpointer model, guint page, const Stage *stage, Box room)
{
  const gboolean is_pattern = page == count_diagram_pages (model);
  const char *name = pleat_model_get_name (model);
  g_autofree char *size =
      g_strdup_printf ("%d × %d", pleat_model_get_rows (model), pleat_model_get_columns (model));

  booklet_paint_heading (stage, room,
                         is_pattern ? _ ("Cut Out and Fold") : _ ("Folding Instructions"),
                         *name ? name : size);
  booklet_paint_legend (stage, (Point){ box_centre (room).x, room.bottom - legend_height / 4 });
  room.bottom -= legend_height;
  if (is_pattern) {
    Stage plain = *stage;

    plain.is_plain = TRUE; /* the paper's marks would pass for creases */
    pattern_paint (plain, model, room);
  } else {
    paint_diagrams (model, page * PER_PAGE, *stage, room);
  }
}

Album *
album_of_sheet_instructions (GPtrArray *models, Paper paper)
{
  static const BookletClass class = { count_pages, paint_page };

  return booklet_new (&class, models, paper);
}
