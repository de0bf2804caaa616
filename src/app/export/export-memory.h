/* What Export was last used for on each page, in this run or an earlier one. */
#pragma once

#include "page.h"

const ExportSubject *export_suggest_subject (PleatPage *page);

/* The subject last chosen over the page's suggestion, if it applies and has pictures now. Otherwise
 * the suggestion, so that for somebody who takes it, Export keeps following what the page shows. */
const ExportSubject *export_recall_subject (PleatPage *page);

/* Subjects that are first offered in the same format share one memory: a PNG of one card leads to
 * a PNG of every card, but a cutter still gets its SVG. */
ExportFormat export_recall_format (PleatPage *page, ExportFormat usual);

void export_remember (PleatPage *page, const ExportSubject *subject, ExportFormat format);
