foreach name : ['cutter', 'sizes', 'templates']
  test(name,
    executable('test-opened-' + name, 'test-@0@.c'.format(name),
      dependencies: [support_dep, document_dep, random_models_dep]),
    suite: 'opened', env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach
