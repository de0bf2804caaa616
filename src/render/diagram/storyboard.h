/* A model's moves, sorted into the pictures that tell them. */
#pragma once

#include "panel.h"

typedef struct Storyboard Storyboard;

/* The model must outlive it, and its moves must fit. */
Storyboard *storyboard_new (const PleatModel *model);
void storyboard_free (Storyboard *board);

const PleatModel *storyboard_get_model (const Storyboard *board);
guint storyboard_count_panels (const Storyboard *board);
const Panel *storyboard_get_panel (const Storyboard *board, guint index);

/* All that its panels use. */
SignSet storyboard_get_signs (const Storyboard *board);

/* The paper after its last move, and what the folder ends with. They differ if it is opened. */
SheetScene *storyboard_get_folded (const Storyboard *board);
SheetScene *storyboard_get_finished (const Storyboard *board);

/* The paper after some of the moves. It goes on from the last call where it can, so that pages in
 * their order make each move once. In a long plan with very many holes, only the last state has
 * them. */
SheetScene *storyboard_new_scene (Storyboard *board, size_t move_count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Storyboard, storyboard_free)
