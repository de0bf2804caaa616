round_trip_dep = declare_dependency(
  link_with: static_library('round-trip', 'round-trip.c', dependencies: document_dep),
  include_directories: '.',
  dependencies: document_dep,
)

random_models_dep = declare_dependency(
  link_with: static_library('random-models', '../support/random-models.c', dependencies: support_dep),
)

foreach name : ['drafts', 'files', 'format', 'jobs', 'practice', 'round-trip', 'storage']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, random_models_dep, round_trip_dep]),
    suite: 'document', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach

foreach name : ['input', 'free-steps']
  test(name, executable('test-' + name, '../cli/test-@0@.c'.format(name), dependencies: support_dep),
    suite: 'cli', env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach

# --wrap reaches only code that is linked in, so this has its own copy of the core. Without
# -fno-builtin, the compiler may assume that malloc leaves the test's counters alone.
test('allocation',
  executable('test-allocation', '../core/test-allocation.c', '../support/fixtures.c', core_sources,
    include_directories: [core_include, '../support'],
    c_args: '-fno-builtin',
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free',
    override_options: 'b_lto=false',
    dependencies: [glib_dep, math_dep],
  ),
  suite: 'core', env: test_env, protocol: 'tap', timeout: 300,
)

foreach name : ['comfort', 'documents', 'keyboard', 'mishaps', 'monkey', 'windows']
  test(name, python,
    args: [e2e_runner, 'test_' + name],
    suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
  )
endforeach
