card_checks = static_library('card-checks', 'blueprint.c', 'scan.c', dependencies: support_dep)

foreach subject : ['charts', 'command', 'cutter', 'decks', 'designing', 'keypunch', 'pagination',
    'rewards', 'true-size']
  test(subject,
    executable('test-cards-' + subject, 'test-@0@.c'.format(subject),
      dependencies: [support_dep, document_dep], link_with: card_checks),
    suite: 'cards', env: test_env, protocol: 'tap', timeout: 300, depends: programs,
  )
endforeach

test('cards', python,
  args: [e2e_runner, 'test_cards'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('export-dialog', python,
  args: [e2e_runner, 'test_export'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('pictures-in',
  executable('test-cards-pictures', 'test-pictures.c', 'chart-pictures.c',
    dependencies: [support_dep, document_dep, dependency('libpng')]),
  suite: 'cards', env: test_env, protocol: 'tap', timeout: 300, depends: programs,
)

test('pictures-in', python,
  args: [e2e_runner, 'test_pictures'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('knitting', python,
  args: [e2e_runner, 'test_knitting'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('keypunch', python,
  args: [e2e_runner, 'test_keypunch'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)
