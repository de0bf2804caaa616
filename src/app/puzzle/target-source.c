#include "target-source.h"

#include "punch/target-worksheet.h"
#include "puzzle/target-set.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  int first_level, last_level;
} stretches[] = {
  { N_ ("One or two folds"), 1, 8 },
  { N_ ("Three folds"), 9, 15 },
  { N_ ("Four folds or more"), 17, PLEAT_LADDER_LEVELS },
  { N_ ("From easy to hard"), 1, PLEAT_LADDER_LEVELS },
};

typedef struct {
  WorksheetSource source;
  SetTarget drawn;
  TargetSet *set;
} TargetSource;

static guint
deal (WorksheetSource *source, WorksheetWishes wishes, char **note)
{
  TargetSource *self = (TargetSource *) source;
  const guint stretch = gtk_drop_down_get_selected (GTK_DROP_DOWN (source->chooser));

  g_clear_pointer (&self->set, target_set_free);
  self->set =
      target_set_new (stretches[stretch].first_level, stretches[stretch].last_level, wishes.seed);
  if (wishes.starts_with_own && self->drawn.target.holes)
    g_array_append_val (self->set->targets, self->drawn);
  target_set_fill (self->set, wishes.count);
  *note = g_strdup (self->drawn.target.holes ? _ ("That of the Draw page")
                                             : _ ("The Draw page has no holes yet"));
  return self->set->targets->len;
}

static void
swap (WorksheetSource *source, guint place)
{
  target_set_swap (((TargetSource *) source)->set, place);
}

static Album *
make_album (const WorksheetSource *source, Worksheet form, Paper paper)
{
  const GArray *targets = ((const TargetSource *) source)->set->targets;
  g_autoptr (GArray) solved = solved_targets_new ();

  for (guint i = 0; i < targets->len; i++)
    solved_targets_add (solved, g_array_index (targets, SetTarget, i).target,
                        g_array_index (targets, SetTarget, i).lines);
  return album_of_targets (solved, form.title, form.part, paper);
}

static void
free_source (WorksheetSource *source)
{
  g_clear_pointer (&((TargetSource *) source)->set, target_set_free);
  g_free (source);
}

WorksheetSource *
target_source_new (PleatTarget drawn, PleatFoldLines lines)
{
  TargetSource *self = g_new (TargetSource, 1);
  const char *names[G_N_ELEMENTS (stretches) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (stretches); i++)
    names[i] = _ (stretches[i].name);
  *self = (TargetSource){ .source = { .chooser = gtk_drop_down_new_from_strings (names),
                                      .chooser_signal = "notify::selected",
                                      .own_title = _ ("Start with my drawing"),
                                      .on_a_page = TARGETS_ON_A_PAGE,
                                      .usual_count = 2 * TARGETS_ON_A_PAGE,
                                      .most = PLEAT_LADDER_LEVELS,
                                      .deal = deal,
                                      .swap = swap,
                                      .make_album = make_album,
                                      .free = free_source },
                          .drawn = { .target = drawn, .lines = lines } };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->source.chooser),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Difficulty"), -1);
  return &self->source;
}
