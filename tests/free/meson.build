# These need only the library, and reach it only through its public headers.
papers_dep = declare_dependency(
  link_with: static_library('papers',
    'laws.c', 'papers.c', 'plain-fold.c', 'polygon.c', 'random-moves.c', 'stack.c',
    dependencies: [core_dep, glib_dep, math_dep],
  ),
  include_directories: '.',
  dependencies: [core_dep, glib_dep, math_dep],
)

foreach name : ['engines', 'models', 'random-plans']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: papers_dep),
    suite: 'free', env: test_env, protocol: 'tap', timeout: 600,
  )
endforeach
