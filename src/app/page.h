/* What the window needs of each of its pages. A page shows the current item of one pile, and makes
 * every edit through that pile.
 *
 * Signal: "notice" (const char *text) for a toast. */
#pragma once

#include "export/export.h"
#include "page-snapshot.h"
#include "widgets/canvas.h"
#include "widgets/item-list.h"
#include "widgets/row-list.h"
#include "widgets/timeline.h"

#define PLEAT_TYPE_PAGE (pleat_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PleatPage, pleat_page, PLEAT, PAGE, AdwBin)

/* Something that a page can export. */
typedef struct {
  const char *label;     /* not yet translated */
  const char *file_name; /* likewise; unique on its page, since the choice is stored under it */
  Album *(*make_album) (const PageSnapshot *snapshot, const PageSetup *setup); /* in any thread */
  ExportFormat format; /* the one offered first */
  gboolean is_unprintable;
  gboolean (*applies) (PleatPage *page); /* whether to list it just now; NULL for always */

  /* Only for a subject whose album can have no pictures. The reason is not yet translated. */
  gboolean (*is_empty) (PleatPage *page);
  const char *if_empty;
} ExportSubject;

struct _PleatPageClass {
  AdwBinClass parent_class;
  const ExportSubject *subjects; /* the last has no label */

  /* The pile's current item is now `item`. */
  void (*show) (PleatPage *self, PleatItem *item, const PileChange *change);

  /* The subject to offer first. It may be NULL. */
  guint (*suggest_subject) (PleatPage *self);

  /* How many copies to offer of each item. It may be NULL, for one. */
  guint (*suggest_copies) (PleatPage *self);

  /* Adds what only this kind of page knows. It may be NULL. */
  void (*fill_snapshot) (PleatPage *self, PageSnapshot *snapshot);

  /* The result, as pleat-cli prints it, or NULL past PLEAT_MAX_TEXT_BYTES. In any thread. */
  char *(*print) (const PageSnapshot *snapshot);

  /* Why there is nothing to copy, export or print just now, or NULL if there is something. The
   * function may be NULL too. */
  const char *(*explain_no_result) (PleatPage *self);

  /* Hides the controls and answers that a class of pupils should not see, or shows them again. It
   * may be NULL. */
  void (*present) (PleatPage *self, gboolean presents);

  /* Takes back a change that was no edit of the pile, and says if there was one. It may be NULL. */
  gboolean (*undo) (PleatPage *self);
};

/* Called once by each kind of page, with its parts. */
void pleat_page_adopt (PleatPage *self, PleatCanvas *canvas, PleatItemList *list);

/* For a page with steps: keeps the list, whose first row is the start, in step with the timeline.
 */
void pleat_page_adopt_steps (PleatPage *self, PleatTimeline *timeline, PleatRowList *steps,
                             RowTextFunc describe_row);

void pleat_page_set_pile (PleatPage *self, PleatPile *pile);
PleatPile *pleat_page_get_pile (PleatPage *self);
PleatItem *pleat_page_get_item (PleatPage *self);
PageSnapshot *pleat_page_take_snapshot (PleatPage *self);

/* Shows the current item again, as if it had replaced itself. */
void pleat_page_refresh (PleatPage *self);

/* Puts the playhead at the last of `count` steps, with a swing if one was taken or taken back. */
void pleat_page_go_to_end (PleatPage *self, guint count, PileStep step);

/* Plays the steps of a page that has them, from the first. */
void pleat_page_play (PleatPage *self);

/* Whether the page is busy setting its controls, whose signals then mean nothing. */
gboolean pleat_page_is_showing (PleatPage *self);

/* The canvas with the focus, or else the main one. */
PleatCanvas *pleat_page_get_canvas (PleatPage *self);

/* An edit dismisses the toast, so one about an edit comes after it. */
void pleat_page_notify (PleatPage *self, const char *text);

/* Typing in the entry undoes as one edit, until the focus leaves it. */
void pleat_page_watch_entry (PleatPage *self, GtkWidget *entry);

/* Marks an entry as mistaken and explains it in the label. A NULL message clears both. */
void show_mistake (GtkWidget *entry, GtkLabel *label, const char *message);

/* Shows each cause that is not NULL as a sentence, and frees it. Without any, the label hides. */
void show_causes (GtkLabel *label, char **causes, gsize count);
