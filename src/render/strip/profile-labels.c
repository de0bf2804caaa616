/* What marks the creases of a strip seen from the side. */
#include "profile-paint.h"

#include "pen.h"
#include "ribbon.h"

static const double label_clearance = 22; /* in view units */

/* The upright line through the layers at a crease, in the view. */
static Box
locate_crease (const Stage *stage, const Profile *profile, size_t index)
{
  const Column *left = &profile->columns[index];
  const double x = (double) index + 1;

  return stage_place_box (stage, (Box){ x, -profile->gap * MAX (left[0].highest, left[1].highest),
                                        x, -profile->gap * MIN (left[0].lowest, left[1].lowest) });
}

void
profile_paint_ring (const Stage *stage, const Profile *profile, size_t index, Colour colour)
{
  const Box line = locate_crease (stage, profile, index);

  crease_paint_ring (stage, box_centre (line), box_height (line) + 3.2 * label_clearance, colour);
}

void
profile_paint_labels (const Stage *stage, const Profile *profile, gboolean with_letters)
{
  const PleatSpan shown = span_in_view (stage, profile->span);
  const size_t every = crease_space_numbers (stage, profile->span.count);

  for (size_t position = (shown.first - profile->span.first + every - 1) / every * every;
       profile->span.first + position < shown.first + shown.count; position += every) {
    const size_t index = profile->span.first + position;
    const Box line = locate_crease (stage, profile, index);

    pen_trace_line (stage->cr, (Point){ line.left, line.top - label_clearance / 2 },
                    (Point){ line.left, line.bottom + label_clearance / 2 });
    pen_stroke (stage->cr, stage->palette->faint_ink, 1);
    if (with_letters && every == 1)
      crease_paint_letter (stage, pleat_strip_get_crease (profile->strip, index),
                           (Point){ line.left, line.top - label_clearance });
    crease_paint_number (stage, position, (Point){ line.left, line.bottom + label_clearance });
  }
}
