# These need only the library, and reach it only through its public headers.
papers_dep = declare_dependency(
  link_with: static_library('papers',
    'laws.c', 'papers.c', 'plain-fold.c', 'polygon.c', 'random-moves.c', 'stack.c',
    dependencies: [core_dep, glib_dep, math_dep],
  ),
  include_directories: '.',
  dependencies: [core_dep, glib_dep, math_dep],
)

foreach name : ['cuts', 'engines', 'models', 'moves', 'notation', 'panels', 'random-plans',
                'sampled-cuts', 'views']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: papers_dep),
    suite: 'free', env: test_env, protocol: 'tap', timeout: 600,
  )
endforeach

# --wrap reaches only code that is linked in, so this has its own copy of the core.
test('paper-allocation',
  executable('test-paper-allocation', 'test-paper-allocation.c', 'papers.c', core_sources,
    include_directories: [core_include, '../core'],
    c_args: '-fno-builtin',
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free',
    override_options: 'b_lto=false',
    dependencies: [glib_dep, math_dep],
  ),
  suite: 'free', env: test_env, protocol: 'tap', timeout: 600,
)
