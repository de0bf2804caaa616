# Every build compiles the entry points; only the one that `run` sets up links libFuzzer.
fuzz_entry = static_library('fuzz-entry', 'fuzzer.c', dependencies: round_trip_dep)
paper_checks_dep = declare_dependency(
  link_with: static_library('paper-checks', 'paper-checks.c', dependencies: papers_dep),
  dependencies: papers_dep,
)
paper_fuzz_entry = static_library('paper-fuzz-entry', 'paper-fuzzer.c', dependencies: papers_dep)

if cc.get_id() == 'clang'
  executable('paper-fuzzer',
    link_whole: paper_fuzz_entry,
    link_args: '-fsanitize=fuzzer',
    dependencies: paper_checks_dep,
    build_by_default: false,
  )
  executable('fuzzer',
    link_whole: fuzz_entry,
    link_args: '-fsanitize=fuzzer',
    dependencies: round_trip_dep,
    build_by_default: false,
  )
endif

test('seeds', executable('test-seeds', 'test-seeds.c', dependencies: round_trip_dep),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300,
)

test('paper-seeds', executable('test-paper-seeds', 'test-paper-seeds.c', dependencies: paper_checks_dep),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300,
)
