#include "contents.h"

Contents *
contents_new (void)
{
  Contents *contents = g_new0 (Contents, 1);

  for (Part part = 0; part < PART_COUNT; part++)
    contents->items[part] = item_array_new ();
  return contents;
}

void
contents_free (Contents *contents)
{
  for (Part part = 0; part < PART_COUNT; part++)
    g_ptr_array_unref (contents->items[part]);
  g_free (contents->origin);
  g_free (contents->etag);
  g_free (contents);
}
