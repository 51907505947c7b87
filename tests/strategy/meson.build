runs_deps = [support_dep, run_dep]
runs_lib = static_library('nf-test-runs', 'plain-strategies.c', 'runs.c', dependencies: runs_deps)
runs_dep = declare_dependency(link_with: runs_lib, dependencies: runs_deps)

test(
  'strategies',
  executable('test-strategies', 'test-strategies.c', dependencies: runs_dep),
  suite: 'strategy',
  kwargs: test_options,
)
test(
  'code',
  executable('test-code', 'test-code.c', dependencies: runs_dep),
  suite: 'strategy',
  kwargs: test_options,
)
