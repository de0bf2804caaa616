/* Folding instructions for a sheet. */
#include "sheet-album.h"

#include "export/booklet.h"
#include "sheet-paint.h"

#include <glib/gi18n.h>

enum {
  ACROSS = 3,
  DOWN = 4,
  PER_PAGE = ACROSS * DOWN,
};

static const double largest_cell = 56;
static const double least_enlargement = 3;
static const double legend_height = 44;

/* A diagram for each step, and one of the result. */
static guint
count_diagram_pages (const PleatPlan *plan)
{
  return (guint) pleat_plan_count_steps (plan) / PER_PAGE + 1;
}

static guint
count_pages (gconstpointer plan, Box room)
{
  return count_diagram_pages (plan) + 1;
}

/* Paper that grows between diagrams misleads, so it does that only once it has become small. */
static Camera
fit_steadily (Box paper, Box room, double last_scale)
{
  const Camera largest = camera_fit (paper, room, largest_cell);

  return largest.scale >= least_enlargement * last_scale ? largest
                                                         : camera_fit (paper, room, last_scale);
}

static void
paint_diagrams (const PleatPlan *plan, guint first, Stage stage, Box room)
{
  const guint count = (guint) pleat_plan_count_steps (plan);
  g_autoptr (SheetScene) scene = sheet_scene_new_from_plan (plan, first);

  stage.camera.scale = 0;
  for (guint number = first; number < first + PER_PAGE && number <= count; number++) {
    const PleatStep step = number < count ? pleat_plan_get_step (plan, number) : (PleatStep){ 0 };
    SheetScene *next = sheet_scene_new_after (scene, step);
    const Box landing = sheet_scene_locate_frame (scene, next);
    const Box both = box_including (
        box_including (sheet_scene_get_frame (scene), (Point){ landing.left, landing.top }),
        (Point){ landing.right, landing.bottom });
    char name[PLEAT_STEP_TEXT_SIZE];

    pleat_step_print (step, name);

    const Box cell = booklet_get_cell (room, ACROSS, DOWN, number - first);
    const char *caption = number < count ? name : _ ("Done");

    stage.camera = fit_steadily (both, booklet_frame_diagram (&stage, cell, number + 1, caption),
                                 stage.camera.scale);
    sheet_paint (&stage, scene);
    if (number < count)
      sheet_paint_signs (&stage, scene, step);
    sheet_scene_free (scene);
    scene = next;
  }
}

static void
paint_page (gconstpointer plan, guint page, const Stage *stage, Box room)
{
  const gboolean is_pattern = page == count_diagram_pages (plan);
  g_autofree char *size =
      g_strdup_printf ("%d × %d", pleat_plan_get_rows (plan), pleat_plan_get_columns (plan));

  booklet_paint_heading (stage, room,
                         is_pattern ? _ ("Cut Out and Fold") : _ ("Folding Instructions"), size);
  booklet_paint_legend (stage, (Point){ box_centre (room).x, room.bottom - legend_height / 4 });
  room.bottom -= legend_height;
  if (is_pattern) {
    Stage plain = *stage;

    plain.is_plain = TRUE; /* the paper's marks would pass for creases */
    pattern_paint (plain, plan, room);
  } else {
    paint_diagrams (plan, page * PER_PAGE, *stage, room);
  }
}

Album *
album_of_sheet_instructions (GPtrArray *plans, Paper paper)
{
  static const BookletClass class = { count_pages, paint_page };

  return booklet_new (&class, plans, paper);
}
