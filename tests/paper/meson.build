paper_helpers = static_library('paper-helpers', 'question-samples.c', 'random-sheets.c',
  dependencies: [support_dep, document_dep])

foreach name : ['questions', 'guessing', 'quiz', 'pattern', 'pattern-files', 'puzzle', 'curve', 'printed']
  test(name,
    executable('test-paper-' + name, 'test-@0@.c'.format(name), link_with: paper_helpers,
      dependencies: [support_dep, document_dep, random_models_dep]),
    suite: 'paper', env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach

test('practice', python,
  args: [e2e_runner, 'test_practice'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)
