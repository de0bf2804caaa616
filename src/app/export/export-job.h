/* Makes the pictures of what a page exports. That can take seconds, so it is always a job. */
#pragma once

#include "job.h"
#include "page.h"

typedef struct ExportJob ExportJob;

struct ExportJob {
  const ExportSubject *subject;
  const PageSnapshot *snapshot; /* the dialog must keep it until its end */
  PageSetup setup;
  ExportFormat format; /* the one wanted; the job falls back to the subject's if it does not suit */
  gboolean arranges;   /* the pictures on pages, as the format has them */
  void (*done) (gpointer dialog, ExportJob *job);
  gpointer dialog;

  /* What it finds. `done` may take the album; the rest tells of it as it was before arranging. */
  Album *album;
  const AlbumClass *class;
  gboolean suits[EXPORT_FORMAT_COUNT];
  gboolean has_business_cards;
  gboolean has_ruler; /* once it is on pages */
};

/* Its data is a copy of the wishes, from export_job_new. */
JobPlan export_job_get_plan (void);
ExportJob *export_job_new (ExportJob wishes);
