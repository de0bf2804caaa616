bench_dep = declare_dependency(sources: 'timing.c', dependencies: [support_dep, document_dep])
unkind_sheets_dep = declare_dependency(
  link_with: static_library('unkind-sheets', 'unkind-sheets.c', dependencies: papers_dep),
)

alias_target('benchmarks', programs,
  executable('bench-cut', 'bench-cut.c', dependencies: bench_dep),
  executable('bench-deck', 'bench-deck.c', dependencies: bench_dep),
  executable('bench-fold', 'bench-fold.c', 'timing.c', dependencies: [papers_dep, unkind_sheets_dep],
    c_args: '-D_POSIX_C_SOURCE=200809L'),
  executable('bench-instructions', 'bench-instructions.c', dependencies: bench_dep),
  executable('bench-paint', 'bench-paint.c', 'frames.c', dependencies: bench_dep),
  executable('bench-picture', 'bench-picture.c', dependencies: bench_dep),
  executable('bench-punch', 'bench-punch.c', dependencies: [bench_dep, oracles_dep]),
  executable('bench-solver', 'bench-solver.c', dependencies: bench_dep),
  executable('bench-unkind', 'bench-unkind.c', 'frames.c', 'reverse-frames.c',
    dependencies: [bench_dep, app_dep, unkind_sheets_dep]),
  executable('bench-waits', 'bench-waits.c', 'window-driver.c', 'timing.c',
    dependencies: [app_dep, unkind_sheets_dep]),
  executable('bench-window', 'bench-window.c', dependencies: app_dep),
  executable('empty-window', 'empty-window.c', dependencies: toolkit_dep),
)
