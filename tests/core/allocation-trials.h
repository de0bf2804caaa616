/* Makes a call again and again, failing each of its allocations in turn. A call that fails must say
 * so, change nothing, hand out nothing and leak nothing. */
#pragma once

#include "failing-allocator.h"

#include <glib.h>
#include <pleat/common.h>

/* The test that includes this defines these three. */
static char *describe_objects (void);
static void assert_nothing_made (void);
static void tear_down (void);

typedef struct {
  long failing; /* which allocation, from 1 */
  char *before;
} Trial;

static void
begin (Trial *trial)
{
  trial->before = describe_objects ();
  countdown = ++trial->failing;
}

/* Returns whether the call got as far as the failure, and so may have further allocations. */
static bool
judge (Trial *trial, const char *call, PleatStatus status)
{
  const bool has_failed = countdown == 0;

  countdown = 0;

  g_autofree char *before = trial->before;
  g_autofree char *after = describe_objects ();

  if (trial->failing == 1)
    g_test_message ("%s", call);
  g_assert_cmpint (status, ==, has_failed ? PLEAT_ERROR_NO_MEMORY : PLEAT_OK);
  if (has_failed) {
    g_assert_cmpstr (after, ==, before);
    assert_nothing_made ();
  } else {
    g_assert_cmpint (trial->failing, >, 1);
  }
  tear_down ();
  g_assert_cmpint (live_blocks, ==, 0);
  return has_failed;
}

#define FAIL_EACH_AFTER(set_up, call)                                                              \
  for (Trial trial = { 0 }; (set_up), begin (&trial), judge (&trial, #call, (call));)              \
  continue
