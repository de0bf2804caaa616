/* An edit that may take long, such as numbering a large deck. It is made on a snapshot in one of
 * the window's jobs, and so gets progress and Cancel. */
#pragma once

#include "page.h"

enum {
  MOST_ITEMS_EDITED_AT_ONCE = 500 /* for `is_quick` */
};

typedef struct {
  const char *doing; /* the heading over its progress */
  gboolean is_quick; /* it is then made at once, with no job */

  /* In any thread. */
  void (*change) (PageSnapshot *snapshot, gpointer data);

  /* Puts the change in the pile. It is not called after Cancel, nor if the user has changed the
   * pile or chosen other items in the meantime; the page's controls are then set back. */
  void (*apply) (PleatPage *page, const PageSnapshot *snapshot, gpointer data);
  GDestroyNotify free;
} PageEdit;

void page_edit_start (PleatPage *page, PageEdit edit, gpointer data);
