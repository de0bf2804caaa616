/* One state of a sheet, ready to paint. Content units are cells on the desk.
 *
 * Painting a scene fills in its pictures, so only one thread may do that. Any thread may read its
 * paper and its stacks, or make other scenes from it. */
#pragma once

#include "picture-cache.h"
#include "stack.h"

typedef struct SheetScene SheetScene;

/* Takes the paper over, and gives it the model's looks. */
SheetScene *sheet_scene_new (const PleatModel *model, PleatPaper *paper);

/* The paper after the model's first `move_count` moves. */
SheetScene *sheet_scene_new_from_model (const PleatModel *model, size_t move_count);

/* The same for a window. Where it or a scene made from it has very many facets, the stacks hold
 * panels. Diagrams need the patches, so they cannot be made from those. */
SheetScene *sheet_scene_new_for_window (const PleatModel *model, size_t move_count);

/* The copy shares the paper. It has no creases that were given to the scene by opening. */
SheetScene *sheet_scene_copy (const SheetScene *scene);
SheetScene *sheet_scene_new_after (const SheetScene *scene, const PleatMove *move);

/* What a cut that fits the scene takes away, or NULL if there is none of that kind. */
SheetScene *sheet_scene_new_offcut (const SheetScene *scene, const PleatMove *cut,
                                    PleatOffcut which);

/* Both the scene after a cut that fits, and all that the cut takes away. */
void sheet_scene_cut_apart (const SheetScene *scene, const PleatMove *cut, SheetScene **after,
                            SheetScene **offcut);

/* The flat sheet, with all that has been done to `folded`. */
SheetScene *sheet_scene_new_opened (SheetScene *folded);

/* The flat sheet as a thing to show off: with the holes and cuts of `folded`, and no creases. If
 * `cut` is not NULL it is made first, and if it is refused this returns NULL and sets `refusal`. */
SheetScene *sheet_scene_new_result (const SheetScene *folded, const PleatMove *cut,
                                    PleatStatus *refusal);

/* An earlier state with the holes, cuts and creases of `folded`, as opening that would show it. */
SheetScene *sheet_scene_new_reopened (const SheetScene *earlier, SheetScene *folded);

SheetScene *sheet_scene_ref (SheetScene *scene);
void sheet_scene_unref (SheetScene *scene);

const PleatPaper *sheet_scene_get_paper (const SheetScene *scene);
PaperLook sheet_scene_get_look (const SheetScene *scene);
StackSource sheet_scene_get_source (SheetScene *scene);
const Stack *sheet_scene_get_stack (SheetScene *scene, PleatVantage vantage);
PictureCache *sheet_scene_get_pictures (SheetScene *scene, PleatVantage vantage);

/* What grid steps are measured from. */
Box sheet_scene_get_frame (const SheetScene *scene);

/* What a camera should hold: the frame of grid paper, and just the paper if it is plain. */
Box sheet_scene_get_bounds (const SheetScene *scene);
Line sheet_scene_get_fold_line (const SheetScene *scene, PleatFold fold);

/* The point of the flat sheet under a point, in each layer there. */
GArray *sheet_scene_probe (const SheetScene *scene, Point point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SheetScene, sheet_scene_unref)
