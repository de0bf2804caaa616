#include "pagination.h"

enum {
  OVERLAP_STEPS = 2
};

static const double tolerance = 1e-6;

/* Pieces fill a page in rows, in their own order. */
typedef struct {
  GArray *pieces;
  Box room;
  guint page;
  guint on_page;
  Point next;
  double row_height;
  const Perforation *perforation; /* of this page */
  guint places_used;              /* to skip on the first perforated page, and 0 from then on */
} Packer;

/* How a picture is split in one direction: into `count` pieces, at whole steps from `origin`. */
typedef struct {
  double length, origin, step;
  guint count;
} Seams;

typedef struct {
  Seams across, down;
  gboolean is_turned;
} Split;

Box
printable_area (const PageSetup *setup)
{
  const Box area = box_grown (box_of_size (paper_get_size (setup->paper)), -PAGE_MARGIN);

  return box_around (box_centre (area),
                     (Size){ box_width (area) / setup->scale, box_height (area) / setup->scale });
}

Size
piece_get_size (const Piece *piece)
{
  return piece->is_turned ? (Size){ box_height (piece->part), box_width (piece->part) }
                          : (Size){ box_width (piece->part), box_height (piece->part) };
}

static double
piece_start (Seams seams, guint index)
{
  const double steps = (seams.length - seams.origin) / seams.step - OVERLAP_STEPS;

  return index == 0 ? 0 : seams.origin + seams.step * round (steps * index / seams.count);
}

static double
piece_end (Seams seams, guint index)
{
  return index + 1 == seams.count ? seams.length
                                  : piece_start (seams, index + 1) + OVERLAP_STEPS * seams.step;
}

static gboolean
pieces_fit (Seams seams, double room)
{
  for (guint i = 0; i < seams.count; i++)
    if (piece_end (seams, i) - piece_start (seams, i) > room + tolerance)
      return FALSE;
  return TRUE;
}

static Seams
find_seams (double length, double origin, double step, double room)
{
  /* Very coarse steps would leave no room beside the overlap. */
  Seams seams = { .length = length,
                  .origin = origin,
                  .step = step * (OVERLAP_STEPS + 3) > room ? step / 2 : step,
                  .count = 1 };

  while (!pieces_fit (seams, room))
    seams.count++;
  return seams;
}

static void
turn_page (Packer *packer)
{
  packer->page += packer->on_page > 0;
  packer->on_page = 0;
  packer->next = (Point){ packer->room.left, packer->room.top };
  packer->row_height = 0;
}

static void
add_piece (Packer *packer, Piece piece, Point at)
{
  piece.page = packer->page;
  piece.at = at;
  g_array_append_val (packer->pieces, piece);
  packer->on_page++;
}

static void
pack (Packer *packer, Piece piece)
{
  const double width = piece_get_size (&piece).width + 2 * MARK_ROOM;
  const double height = piece_get_size (&piece).height + 2 * MARK_ROOM;

  if (packer->next.x + width > packer->room.right + tolerance) {
    packer->next = (Point){ packer->room.left, packer->next.y + packer->row_height };
    packer->row_height = 0;
  }
  if (packer->next.y + height > packer->room.bottom + tolerance)
    turn_page (packer);
  add_piece (packer, piece, (Point){ packer->next.x + MARK_ROOM, packer->next.y + MARK_ROOM });
  packer->next.x += width;
  packer->row_height = MAX (packer->row_height, height);
}

static void
pack_perforated (Packer *packer, Piece piece)
{
  const Perforation *sheet = packer->perforation;

  packer->on_page += packer->places_used;
  packer->places_used = 0;
  if (packer->on_page == (guint) (sheet->across * sheet->down))
    turn_page (packer);

  const guint row = packer->on_page / sheet->across;
  const guint column = packer->on_page % sheet->across;

  add_piece (packer, piece,
             (Point){ sheet->first.x + column * sheet->pitch.width,
                      sheet->first.y + row * sheet->pitch.height });
}

static Split
find_split (Size size, Placing placing, Size room, gboolean is_turned)
{
  return (Split){ .across = find_seams (size.width, placing.seam_origin.x, placing.seam_step.width,
                                        is_turned ? room.height : room.width),
                  .down = find_seams (size.height, placing.seam_origin.y, placing.seam_step.height,
                                      is_turned ? room.width : room.height),
                  .is_turned = is_turned };
}

static guint
count_pieces (Split split)
{
  return split.across.count * split.down.count;
}

static Split
choose_split (Size size, Placing placing, Size room)
{
  const Split upright = find_split (size, placing, room, FALSE);
  const Split turned = find_split (size, placing, room, TRUE);
  const gboolean spares_all_seams = count_pieces (upright) > 1 && count_pieces (turned) == 1;
  const gboolean spares_long_seam = placing.keeps_rows_whole && upright.across.count > 1 &&
                                    turned.across.count == 1 &&
                                    count_pieces (turned) <= count_pieces (upright);

  return spares_all_seams || spares_long_seam ? turned : upright;
}

static Piece
make_piece (guint picture, Split split, guint index)
{
  const guint row = index / split.across.count;
  const guint column = index % split.across.count;

  return (Piece){ .picture = picture,
                  .part = { piece_start (split.across, column), piece_start (split.down, row),
                            piece_end (split.across, column), piece_end (split.down, row) },
                  .overlap = { OVERLAP_STEPS * split.across.step, OVERLAP_STEPS * split.down.step },
                  .number = index + 1,
                  .count = count_pieces (split),
                  .is_turned = split.is_turned };
}

static void
pack_picture (Packer *packer, const Album *album, guint picture)
{
  const Size size = album_measure (album, picture);
  const Placing placing = album_get_placing (album, picture);
  const Size room = { box_width (packer->room) - 2 * MARK_ROOM,
                      box_height (packer->room) - 2 * MARK_ROOM };
  const Split split = choose_split (size, placing, room);

  if (placing.perforation != packer->perforation)
    turn_page (packer);
  packer->perforation = placing.perforation;
  if (placing.perforation)
    pack_perforated (
        packer, (Piece){ .picture = picture, .part = box_of_size (size), .number = 1, .count = 1 });
  else
    for (guint i = 0; i < count_pieces (split); i++)
      pack (packer, make_piece (picture, split, i));
}

static void
centre_lone_pictures (const Packer *packer, const Album *album)
{
  Piece *pieces = &g_array_index (packer->pieces, Piece, 0);
  const guint count = packer->pieces->len;

  for (guint i = 0; i < count; i++) {
    const gboolean is_alone = (i == 0 || pieces[i - 1].page != pieces[i].page) &&
                              (i + 1 == count || pieces[i + 1].page != pieces[i].page);
    const Box place = box_around (box_centre (packer->room), piece_get_size (&pieces[i]));

    if (is_alone && album_get_placing (album, pieces[i].picture).is_centred)
      pieces[i].at = (Point){ place.left, place.top };
  }
}

GArray *
paginate (const Album *album, const PageSetup *setup)
{
  Packer packer = { .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)),
                    .room = printable_area (setup) };

  packer.places_used = setup->is_perforated ? setup->places_used : 0;
  packer.room.bottom -= FOOTER_ROOM;
  turn_page (&packer);
  for (guint picture = 0; picture < album->count; picture++)
    pack_picture (&packer, album, picture);
  centre_lone_pictures (&packer, album);
  return packer.pieces;
}
