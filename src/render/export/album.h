/* A series of pictures of known physical size. Every export format, the printer and the preview
 * take an album, so a new subject needs no new export code, and a new format no new painter. */
#pragma once

#include "page-setup.h"
#include "stage.h"

#define POINTS_PER_INCH 72.0

/* This makes a diagram's lines and letters about as large on paper as they are on a screen. */
#define VIEW_UNITS_PER_MM 4.0

typedef struct Album Album;

/* A bought sheet that tears into cards. */
typedef struct {
  Size card;
  int across, down;
  Point first;
  Size pitch;
} Perforation;

/* How a picture goes on paper. */
typedef struct {
  gboolean is_true_size; /* it gets crop marks, and its page a ruler */
  Point seam_origin;     /* if it must be split, that is at whole steps from here */
  Size seam_step;
  const Perforation *perforation; /* its layout is used even if the sheet is not perforated */
  gboolean is_centred;            /* where it has a page to itself */
  gboolean keeps_rows_whole;      /* its pieces are turned, if that spares a seam down its length */
} Placing;

/* What a format that holds data, not pictures, may take an album's subjects for. */
typedef enum {
  ALBUM_DATA_NONE,
  ALBUM_DATA_MODELS, /* PleatModel */
  ALBUM_DATA_STRIPS, /* PleatStrip, folded down to one panel */
  ALBUM_DATA_DECK,   /* PleatCard, all of them IBM cards */
} AlbumData;

typedef struct {
  /* The size is in millimetres, and so is the context that `paint` gets, on a white ground. */
  Size (*measure) (const Album *album, guint index);
  void (*paint) (Album *album, guint index, cairo_t *cr, Medium medium);
  void (*clear) (Album *album); /* may be NULL, like those below */

  /* If this is NULL, the pictures are whole pages already. */
  Placing (*get_placing) (const Album *album, guint index);

  /* For an SVG that other programs read as data. If this is NULL, the picture is painted. */
  char *(*write_svg) (Album *album, guint index);

  AlbumData data;
  gboolean has_inked_holes; /* which the page setup can turn into outlines */
  gboolean has_sheet_size;  /* which the page setup gives */
  gboolean has_cut_holes;   /* which the page setup can pick from, and make small */
  gboolean is_in_pixels;    /* and not in millimetres, so it can only be a PNG, with no dpi */
} AlbumClass;

/* The first member of each kind of album. */
struct Album {
  const AlbumClass *class;
  guint count; /* of pictures, with their copies */
  GPtrArray *subjects;
  guint copies;
  guint uncopied; /* how many pages at the end are wanted only once, like an answer key */
};

/* Allocates `size` bytes, and takes a reference to the subjects. There is one picture for each,
 * unless the caller changes `count`. */
gpointer album_new (const AlbumClass *class, gsize size, GPtrArray *subjects);
void album_free (Album *album);

/* Makes this many of each picture. Whole pages repeat as sets, ready to hand out. */
void album_repeat (Album *album, guint copies);

/* Which of the class's own pictures this one is a copy of. */
guint album_find_original (const Album *album, guint index);

Size album_measure (const Album *album, guint index);
Placing album_get_placing (const Album *album, guint index);

void album_paint (Album *album, guint index, cairo_t *cr); /* on MEDIUM_PAPER */
void album_paint_on (Album *album, guint index, cairo_t *cr, Medium medium);

/* A `get_placing` for pictures that need no true size. */
Placing place_as_diagram (const Album *album, guint index);

/* Rescales a context in millimetres to view units, for a picture of this size. */
Stage stage_for_diagram (cairo_t *cr, Medium medium, Size size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Album, album_free)
