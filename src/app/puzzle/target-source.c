#include "target-source.h"

#include "puzzle/target-set.h"

#include <glib/gi18n.h>

/* The stretches of the ladder that a worksheet can be drawn from. */
static const struct {
  const char *name;
  int first_level, last_level;
} stretches[] = {
  { .name = N_ ("One or two folds"), .first_level = 1, .last_level = 8 },
  { .name = N_ ("Three folds"), .first_level = 9, .last_level = 15 },
  { .name = N_ ("Four folds or more"), .first_level = 17, .last_level = PLEAT_LADDER_LEVELS },
  { .name = N_ ("From easy to hard"), .first_level = 1, .last_level = PLEAT_LADDER_LEVELS },
};

typedef struct {
  WorksheetSource source;
  SolvedTarget drawn; /* its search may have been long, so it is not made again */
  guint stretch;
  TargetSet *set;
} TargetSource;

static SolvedTarget
copy_solved (SolvedTarget solved)
{
  if (solved.answer)
    expect_ok (
        pleat_model_copy (solved.answer, pleat_model_count_moves (solved.answer), &solved.answer));
  return solved;
}

static void
read_chooser (WorksheetSource *source)
{
  ((TargetSource *) source)->stretch = gtk_drop_down_get_selected (GTK_DROP_DOWN (source->chooser));
}

static guint
deal (WorksheetSource *source, WorksheetWishes wishes, char **note)
{
  TargetSource *self = (TargetSource *) source;
  const guint stretch = self->stretch;

  g_clear_pointer (&self->set, target_set_free);
  self->set =
      target_set_new (stretches[stretch].first_level, stretches[stretch].last_level, wishes.seed);
  if (wishes.starts_with_own && self->drawn.target.holes)
    g_array_append_vals (self->set->targets, &(SetTarget){ .target = self->drawn.target }, 1);
  target_set_fill (self->set, wishes.count);
  *note = g_strdup (self->drawn.target.holes ? _ ("The picture on the Draw page")
                                             : _ ("The Draw page has no holes yet"));
  return self->set->targets->len;
}

static void
swap (WorksheetSource *source, guint place)
{
  TargetSet *set = ((TargetSource *) source)->set;

  if (place < set->targets->len)
    target_set_swap (set, place);
}

static Album *
make_album (const WorksheetSource *source, Worksheet form, Paper paper)
{
  const TargetSource *self = (const TargetSource *) source;
  g_autoptr (GArray) solved = solved_targets_new ();

  for (guint i = 0; i < self->set->targets->len; i++) {
    const SetTarget *each = &g_array_index (self->set->targets, SetTarget, i);

    if (each->level > 0)
      solved_targets_add (solved, each->target, each->lines);
    else
      g_array_append_vals (solved, (SolvedTarget[]){ copy_solved (self->drawn) }, 1);
  }
  return album_of_targets (solved, form.title, form.part, paper);
}

static void
free_source (WorksheetSource *source)
{
  g_clear_pointer (&((TargetSource *) source)->set, target_set_free);
  pleat_model_free (((TargetSource *) source)->drawn.answer);
  g_free (source);
}

WorksheetSource *
target_source_new (SolvedTarget drawn)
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
                                      .read_chooser = read_chooser,
                                      .deal = deal,
                                      .swap = swap,
                                      .make_album = make_album,
                                      .free = free_source },
                          .drawn = copy_solved (drawn) };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->source.chooser),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Difficulty"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ ("Difficulty"), -1);
  return &self->source;
}
