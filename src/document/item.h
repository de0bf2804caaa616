/* One sheet, strip or card. An item never changes: an edit makes a new one, so undo and other
 * threads can keep the old. */
#pragma once

#include <glib-object.h>
#include <pleat/pleat.h>

typedef enum {
  PART_SHEETS,
  PART_STRIPS,
  PART_CARDS,
  PART_COUNT,
} Part;

#define PLEAT_TYPE_ITEM (pleat_item_get_type ())
G_DECLARE_FINAL_TYPE (PleatItem, pleat_item, PLEAT, ITEM, GObject)

/* Takes over a PleatModel, a PleatStrip or a PleatCard, by the part. */
PleatItem *pleat_item_new (Part part, gpointer content);

Part pleat_item_get_part (PleatItem *self);
const PleatModel *pleat_item_get_model (PleatItem *self);
const PleatStrip *pleat_item_get_strip (PleatItem *self);
const PleatCard *pleat_item_get_card (PleatItem *self);

/* A copy of the model, strip or card, to edit or to hand to a painter. */
gpointer pleat_item_copy_content (PleatItem *self);

/* Empty arrays that own what is put in them: items, and one part's contents. */
GPtrArray *item_array_new (void);
GPtrArray *content_array_new (Part part);
GPtrArray *item_array_copy (const GPtrArray *items);
GPtrArray *item_array_copy_contents (const GPtrArray *items);

/* Of the stock's usual size. */
PleatCard *blank_card_new (PleatStock stock);

/* For calls to the core that only a lack of memory can fail. Like GLib, it then aborts. */
void expect_ok (PleatStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatModel, pleat_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatMove, pleat_move_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatPaper, pleat_paper_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatPlan, pleat_plan_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatStrip, pleat_strip_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatCard, pleat_card_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatMotif, pleat_motif_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatQuestion, pleat_question_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatQuizMaker, pleat_quiz_maker_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PleatReader, pleat_reader_free)
