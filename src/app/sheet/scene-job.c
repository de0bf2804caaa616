#include "scene-job.h"

#include "item.h"

#include <glib/gi18n.h>

enum {
  /* Finding what shows of a fan takes time that grows with the square of its facets. */
  MOST_QUICK_WORK = 300,
  HOLES_FOR_A_FACET = 8, /* that many cost about as much */
};

typedef struct {
  const SceneJob *job;
  SheetScene *scene;
  PleatMove *move;
  gpointer owner, result;
  gboolean is_in_thread;
} Request;

gsize
work_measure (const PleatPaper *paper, const PleatMove *move)
{
  const gboolean cuts = move && pleat_move_get_kind (move) == PLEAT_MOVE_CUT;

  return pleat_paper_count_facets (paper) * (cuts ? pleat_move_count_spots (move) : 1) +
         pleat_paper_count_holes (paper) / HOLES_FOR_A_FACET;
}

gboolean
work_is_quick (const PleatPaper *paper, const PleatMove *move)
{
  return work_measure (paper, move) <= MOST_QUICK_WORK;
}

static gboolean
work (Job *job, gpointer data, GError **error)
{
  Request *request = data;
  g_autoptr (SheetScene) scene =
      request->is_in_thread ? sheet_scene_copy (request->scene) : sheet_scene_ref (request->scene);

  request->result = request->job->work (scene, request->move);
  return TRUE;
}

static void
hand_over (gpointer data)
{
  const Request *request = data;

  request->job->take (request->owner, request->scene, request->move, request->result);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  if (request->result)
    request->job->free (request->result);
  sheet_scene_unref (request->scene);
  pleat_move_free (request->move);
  g_free (request);
}

void
scene_job_start (PleatJobQueue *queue, const SceneJob *job, SheetScene *scene,
                 const PleatMove *move, gpointer owner)
{
  const JobPlan plan = { .doing = job->doing ? _ (job->doing) : NULL,
                         .work = work,
                         .done = hand_over,
                         .free = free_request,
                         .is_disposable = TRUE };
  Request *request = g_new (Request, 1);

  *request = (Request){ .job = job,
                        .scene = sheet_scene_ref (scene),
                        .owner = owner,
                        .is_in_thread = job->is_never_quick ||
                                        !work_is_quick (sheet_scene_get_paper (scene), move) };
  if (move)
    expect_ok (pleat_move_copy (move, &request->move));
  if (request->is_in_thread)
    pleat_job_queue_add_newest (queue, plan, request, NULL);
  else
    pleat_job_queue_run_now (queue, plan, request);
}

void
lay_out_scene (SheetScene *scene)
{
  sheet_scene_get_stack (scene, PLEAT_FROM_ABOVE);
}
