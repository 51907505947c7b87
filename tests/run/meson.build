test(
  'run',
  executable('test-run', 'test-run.c', dependencies: runs_dep),
  suite: 'run',
  kwargs: test_options,
)
test(
  'steering',
  executable('test-steering', 'test-steering.c', dependencies: [runs_dep, checker_dep]),
  suite: 'run',
  kwargs: test_options,
)
test(
  'tree',
  executable('test-tree', 'test-tree.c', dependencies: runs_dep),
  suite: 'run',
  kwargs: test_options,
)
