/* Works something out from a scene: at once on ordinary paper, and in another thread on paper with
 * so many facets that the window would stop answering. */
#pragma once

#include "job.h"
#include "sheet/motion.h"

/* A rough measure of what making the move, or without one laying out the paper, costs. */
gsize work_measure (const PleatPaper *paper, const PleatMove *move);

/* Whether that is little enough to be done a few times over within one frame. */
gboolean work_is_quick (const PleatPaper *paper, const PleatMove *move);

typedef struct {
  const char *doing; /* not yet translated: the heading over its progress, or NULL */

  /* In another thread it gets a copy of the scene, which it is free to paint. */
  gpointer (*work) (SheetScene *scene, const PleatMove *move);

  /* Called in the main thread. It may take parts out of the result, which is then freed unless it
   * is NULL. */
  void (*take) (gpointer owner, SheetScene *scene, const PleatMove *move, gpointer result);
  GDestroyNotify free;
  gboolean is_never_quick;
} SceneJob;

/* It takes the place of any job that waits in the queue. The move may be NULL. The owner must
 * cancel the queue before it goes. */
void scene_job_start (PleatJobQueue *queue, const SceneJob *job, SheetScene *scene,
                      const PleatMove *move, gpointer owner);

/* Does ahead of time what the first frame would otherwise have to. */
void lay_out_scene (SheetScene *scene);
