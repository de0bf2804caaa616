core_headers = files(
  'include/pleat/card.h',
  'include/pleat/common.h',
  'include/pleat/pattern.h',
  'include/pleat/plan.h',
  'include/pleat/pleat.h',
  'include/pleat/quiz.h',
  'include/pleat/reader.h',
  'include/pleat/sheet.h',
  'include/pleat/strip.h',
  'include/pleat/survey.h',
)

core_sources = files(
  'card/card.c',
  'card/card-edit.c',
  'card/card-print.c',
  'card/card-read.c',
  'card/keypunch.c',
  'card/motif-read.c',
  'card/stock.c',
  'quiz/choices.c',
  'quiz/question.c',
  'quiz/quiz.c',
  'sheet/geometry.c',
  'sheet/pattern.c',
  'sheet/plan.c',
  'sheet/sheet.c',
  'sheet/sheet-print.c',
  'sheet/sheet-read.c',
  'sheet/survey.c',
  'status.c',
  'strip/layers.c',
  'strip/mirrors.c',
  'strip/puzzle.c',
  'strip/solver.c',
  'strip/strip.c',
  'strip/strip-text.c',
  'text/buffer.c',
  'text/reader.c',
  'text/scan.c',
)

core_include = include_directories('include')

libpleat = shared_library('pleat', core_sources,
  include_directories: core_include,
  c_args: ['-Wpedantic', '-Wsign-conversion', '-Wcast-qual'],
  gnu_symbol_visibility: 'hidden',
  version: '0.1.0',
  install: true,
)

core_dep = declare_dependency(link_with: libpleat, include_directories: core_include)

install_headers(core_headers, subdir: 'pleat')
import('pkgconfig').generate(libpleat,
  name: 'Pleat',
  filebase: 'pleat',
  description: 'Folds sheets, solves strips of creases and punches cards',
)
