#include "card-album.h"

#include "card-paint.h"
#include "cutter.h"

/* One recording used twice on a page makes a faulty PDF in cairo 1.16, so neighbours take turns. */
enum {
  RECORDINGS = 4
};

typedef struct {
  cairo_surface_t *surface;
  PleatStock stock;
  int colour;
} Recording;

typedef struct {
  Album album;
  PageSetup setup;
  Recording blanks[RECORDINGS];
  guint turn;
} CardAlbum;

static CardLayout
get_layout (const Album *album, guint index)
{
  const PageSetup *setup = &((const CardAlbum *) album)->setup;
  CardLayout layout = card_layout (album->subjects->pdata[index], setup->paper);

  layout.is_torn_off = layout.perforation && setup->is_perforated;
  return layout;
}

static Size
measure (const Album *album, guint index)
{
  return get_layout (album, index).size;
}

static Stage
set_stage (cairo_t *cr, Medium medium, const CardLayout *layout)
{
  Stage stage = stage_for_diagram (cr, medium, layout->size);

  stage.camera.scale = VIEW_UNITS_PER_MM;
  return stage;
}

/* A deck's cards have hundreds of digits in common, which a PDF then holds only once. */
static void
paint_recorded_blank (const Stage *stage, const CardLayout *layout, Recording *blank)
{
  const Recording wanted = { .stock = pleat_card_get_stock (layout->card),
                             .colour = pleat_card_get_setting (layout->card, PLEAT_CARD_COLOUR) };

  if (blank->stock != wanted.stock || blank->colour != wanted.colour)
    g_clear_pointer (&blank->surface, cairo_surface_destroy);
  if (!blank->surface) {
    const cairo_rectangle_t extents = { .x = -1,
                                        .y = -1,
                                        .width = ceil (stage->view.right) + 2,
                                        .height = ceil (stage->view.bottom) + 2 };
    Stage recorder = *stage;

    *blank = wanted;
    blank->surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
    recorder.cr = cairo_create (blank->surface);
    card_paint_blank (&recorder, layout, FALSE);
    cairo_destroy (recorder.cr);
  }
  cairo_set_source_surface (stage->cr, blank->surface, 0, 0);
  cairo_paint (stage->cr);
}

static void
paint (Album *album, guint index, cairo_t *cr, Medium medium)
{
  CardAlbum *self = (CardAlbum *) album;
  const CardLayout layout = get_layout (album, index);
  const Stage stage = set_stage (cr, medium, &layout);

  if (layout.design->guide == PLEAT_GUIDE_DIGITS &&
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    paint_recorded_blank (&stage, &layout, &self->blanks[self->turn++ % RECORDINGS]);
  else
    card_paint_blank (&stage, &layout, self->setup.outlines);
  card_paint_own (&stage, &layout, self->setup.outlines);
}

static void
paint_cuts (Album *album, guint index, cairo_t *cr, Medium medium)
{
  const CardLayout layout = get_layout (album, index);

  cutter_paint (cr, &layout, &((CardAlbum *) album)->setup);
}

static char *
write_cuts (Album *album, guint index)
{
  const CardLayout layout = get_layout (album, index);

  return cutter_write_svg (&layout, &((CardAlbum *) album)->setup);
}

static void
clear (Album *album)
{
  for (int i = 0; i < RECORDINGS; i++)
    g_clear_pointer (&((CardAlbum *) album)->blanks[i].surface, cairo_surface_destroy);
}

/* Seams run between rows and columns, so that none cuts a place to punch. */
static Placing
get_placing (const Album *album, guint index)
{
  const CardLayout layout = get_layout (album, index);
  const Point origin = { fmod (layout.centres.left + layout.pitch.width / 2, layout.pitch.width),
                         fmod (layout.centres.top + layout.pitch.height / 2, layout.pitch.height) };

  return (Placing){ .is_true_size = TRUE,
                    .seam_origin = origin,
                    .seam_step = layout.pitch,
                    .perforation = layout.perforation,
                    .keeps_rows_whole = TRUE };
}

static Album *
make_album (const AlbumClass *class, GPtrArray *cards, const PageSetup *setup)
{
  CardAlbum *self = album_new (class, sizeof *self, cards);

  self->setup = *setup;
  return &self->album;
}

Album *
album_of_cards (GPtrArray *cards, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint,
    .clear = clear,
    .get_placing = get_placing,
    .has_inked_holes = TRUE,
  };

  return make_album (&class, cards, setup);
}

Album *
album_of_deck (GPtrArray *cards, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint,
    .clear = clear,
    .get_placing = get_placing,
    .data = ALBUM_DATA_DECK,
    .has_inked_holes = TRUE,
  };

  return make_album (&class, cards, setup);
}

Album *
album_of_card_cuts (GPtrArray *cards, const PageSetup *setup)
{
  static const AlbumClass class = {
    .measure = measure,
    .paint = paint_cuts,
    .get_placing = get_placing,
    .write_svg = write_cuts,
    .has_cut_holes = TRUE,
  };

  return make_album (&class, cards, setup);
}
