oracles_dep = declare_dependency(
  link_with: static_library('punch-oracles', 'families.c', 'plain-search.c', 'real-search.c',
    dependencies: support_dep),
  include_directories: '.',
  dependencies: [support_dep, document_dep],
)

foreach name : ['command', 'puzzles', 'solver']
  test(name, executable('test-punch-' + name, 'test-@0@.c'.format(name), dependencies: oracles_dep),
    suite: 'punch', env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach

test('one-punch', python,
  args: [e2e_runner, 'test_one_punch'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)
