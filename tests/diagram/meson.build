foreach name : ['sentences', 'storyboard', 'pictures']
  test('diagram-' + name,
    executable('test-diagram-' + name, 'test-@0@.c'.format(name),
      '../support/random-models.c', dependencies: [support_dep, document_dep]),
    suite: 'diagram', env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach
