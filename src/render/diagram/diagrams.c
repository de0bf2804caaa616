/* Lays out a sheet's folding instructions on pages. */
#include "diagrams.h"

#include "cover.h"
#include "export/booklet.h"
#include "opened/pattern-album.h"
#include "panel-paint.h"

#include <glib/gi18n.h>

enum {
  ACROSS = 2,
  DOWN = 3,
  PER_PAGE = ACROSS * DOWN,
  COVER_CELLS = 2 * ACROSS,
};

static const double legend_height = 44;

/* The pages of one model. */
typedef struct {
  GPtrArray *models; /* keeps the storyboard's model alive */
  Storyboard *board;
} Chapter;

static void
chapter_free (gpointer data)
{
  Chapter *chapter = data;

  storyboard_free (chapter->board);
  g_ptr_array_unref (chapter->models);
  g_free (chapter);
}

static guint
count_step_pages (const Storyboard *board)
{
  return (COVER_CELLS + storyboard_count_panels (board) + PER_PAGE - 1) / PER_PAGE;
}

static guint
count_pages (gconstpointer chapter, Box room)
{
  return count_step_pages (((const Chapter *) chapter)->board) + 1;
}

static void
paint_steps (const Stage *stage, Storyboard *board, guint page, Box room)
{
  const guint end = MIN ((page + 1) * PER_PAGE, COVER_CELLS + storyboard_count_panels (board));

  if (page == 0)
    cover_paint (stage, board,
                 box_union (booklet_get_cell (room, ACROSS, DOWN, 0),
                            booklet_get_cell (room, ACROSS, DOWN, COVER_CELLS - 1)));
  for (guint cell = MAX (page * PER_PAGE, COVER_CELLS); cell < end; cell++)
    panel_paint (stage, board, cell - COVER_CELLS,
                 booklet_get_cell (room, ACROSS, DOWN, cell % PER_PAGE));
}

static void
paint_pattern (Stage stage, const PleatModel *model, Box room)
{
  booklet_paint_legend (&stage, (Point){ box_centre (room).x, room.bottom - legend_height / 4 });
  room.bottom -= legend_height;
  stage.omits_marks = TRUE; /* the paper's marks would pass for creases */
  pattern_paint (stage, model, room);
}

static void
paint_page (gconstpointer chapter, guint page, const Stage *stage, Box room)
{
  Storyboard *board = ((const Chapter *) chapter)->board;
  const PleatModel *model = storyboard_get_model (board);
  const char *name = pleat_model_get_name (model);
  g_autofree char *size =
      g_strdup_printf ("%d × %d", pleat_model_get_rows (model), pleat_model_get_columns (model));

  if (page == count_step_pages (board)) {
    booklet_paint_heading (stage, room, _ ("Cut Out and Fold"), *name ? name : size);
    paint_pattern (*stage, model, room);
    return;
  }
  if (*name)
    booklet_paint_heading (stage, room, name, _ ("Folding Instructions"));
  else
    booklet_paint_heading (stage, room, _ ("Folding Instructions"), size);
  paint_steps (stage, board, page, room);
}

Album *
album_of_sheet_instructions (GPtrArray *models, Paper paper)
{
  static const BookletClass class = { .count_pages = count_pages, .paint_page = paint_page };
  g_autoptr (GPtrArray) chapters = g_ptr_array_new_full (models->len, chapter_free);

  for (guint i = 0; i < models->len; i++) {
    const Chapter chapter = { .models = g_ptr_array_ref (models),
                              .board = storyboard_new (models->pdata[i]) };

    g_ptr_array_add (chapters, g_memdup2 (&chapter, sizeof chapter));
  }
  return booklet_new (&class, chapters, paper);
}
